"""Position ids and match files."""
