"""The shape of the code: which part may import which."""

import ast
import re
import subprocess
import sys
from pathlib import Path

from tablier.games.registry import GAMES

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "src" / "tablier"


def python(code):
    return subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=False)


def imported_by(folder):
    """The top-level names of all that a folder's modules import."""
    nodes = [node for file in folder.rglob("*.py") for node in ast.walk(ast.parse(file.read_bytes()))]
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level]
    return {name.partition(".")[0] for name in names}


def test_imports_point_toward_the_rules():
    linted = python("from importlinter.cli import lint_imports; exit(lint_imports(no_cache=True))")
    assert linted.returncode == 0, linted.stdout + linted.stderr
    assert "KEPT" in linted.stdout


def test_the_rules_use_the_standard_library_alone():
    assert imported_by(PACKAGE / "games") - sys.stdlib_module_names == {"tablier"}


def test_the_rules_have_no_clock_randomness_or_io():
    impure = {"asyncio", "datetime", "io", "os", "pathlib", "random", "secrets", "socket", "sys", "time"}
    assert not imported_by(PACKAGE / "games") & impure


def test_the_server_names_no_game():
    names = re.compile("|".join(rf"\b{game}" for game in GAMES), re.IGNORECASE)
    files = list((PACKAGE / "server").rglob("*.py"))
    assert files
    assert [file.name for file in files if names.search(file.read_text(encoding="utf-8"))] == []


def test_the_command_and_the_server_load_no_numerical_library():
    """Workers import both too, and must limit these libraries' threads before loading them."""
    loaded = python(
        "import sys, tablier.cli, tablier.server.process.running; print(*sys.modules)"
    ).stdout.split()
    assert "uvicorn" in loaded
    assert not {"bgsage", "numba", "numpy"} & set(loaded)
