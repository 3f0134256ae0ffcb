"""Rooms in a database: SQLite or PostgreSQL."""
