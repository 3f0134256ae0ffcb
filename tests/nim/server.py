from pathlib import Path

from tests.serving import Server


def nim_server(*arguments):
    """A real server that also hosts Nim. With `"--bundle", folder` it serves that build of the page."""
    root = Path(__file__).parents[2]
    return Server(*arguments, module="tests.nim.command", env={"PYTHONPATH": str(root)})
