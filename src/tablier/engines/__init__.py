"""Opponents and analysis."""
