"""Cram boards to copy and paste."""
