"""Backgammon's position ids and match files."""
