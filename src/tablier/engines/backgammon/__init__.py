"""Backgammon opponents: evaluators judge positions, the search ranks plays, and the levels pick one."""
