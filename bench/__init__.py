"""Benchmarks: `python -m bench --help` lists them, and docs/benchmarks.md has their figures."""
