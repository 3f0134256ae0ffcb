"""Nights in the database that rooms use."""
