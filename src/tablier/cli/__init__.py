"""The `tablier` command."""

from tablier.cli.app import main

__all__ = ["main"]
