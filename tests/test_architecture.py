"""The shape of the code: which part may import which."""

import ast
import re
import subprocess
import sys
from pathlib import Path

from tablier.games.registry import GAMES

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "src" / "tablier"
REGISTRIES = {"games/registry.py", "engines/registry.py", "formats/registry.py", "cli/app.py"}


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


def test_shared_code_names_no_game_and_a_game_names_no_other():
    files = [file.relative_to(PACKAGE) for file in PACKAGE.rglob("*.py")]
    assert files
    named = [
        (game, file.as_posix())
        for file in files
        for game in GAMES
        if file.as_posix() not in REGISTRIES
        and game not in file.with_suffix("").parts
        and re.search(rf"(?<![a-z])(?i:{game})(?![a-z])", (PACKAGE / file).read_text(encoding="utf-8"))
    ]
    assert named == []


def test_the_command_and_the_server_load_no_numerical_library():
    """Workers import both too, and must limit these libraries' threads before loading them."""
    loaded = python(
        "import sys, tablier.cli, tablier.server.process.running; print(*sys.modules)"
    ).stdout.split()
    assert "uvicorn" in loaded
    assert not {"bgsage", "numba", "numpy"} & set(loaded)
