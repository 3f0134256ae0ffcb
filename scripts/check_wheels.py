"""Checks that an install needs no compiler on any platform that the README names. It needs uv on PATH.

Asking only for wheels would prove too little: the resolver would fall back to an old release, while a user's
install takes the newest and builds it. So the versions are chosen as a user gets them, and then checked.
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).parent.parent / "pyproject.toml"
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
BOTH = frozenset({"bgsage", "numba"})


class Target(NamedTuple):
    """`engines` must be among what is installed. `left_out` is what the README's command leaves out."""

    platform: str
    python: str
    engines: frozenset[str]
    left_out: frozenset[str] = frozenset()


def targets() -> Iterator[Target]:
    for python in PYTHONS:
        yield Target("x86_64-manylinux_2_28", python, BOTH)
        yield Target("aarch64-manylinux_2_28", python, BOTH - {"bgsage"})
        yield Target("aarch64-apple-darwin", python, BOTH)
        yield Target("x86_64-apple-darwin", python, BOTH - {"numba"} if python == "3.14" else BOTH)
        yield Target("x86_64-pc-windows-msvc", python, BOTH)
        # No marker tells musl from glibc.
        yield Target("x86_64-unknown-linux-musl", python, frozenset(), left_out=BOTH)
    yield Target("x86_64-manylinux_2_28", "3.15", BOTH - {"bgsage"})


def fault(target: Target) -> str | None:
    def resolve(*arguments: object) -> None:
        command = ["uv", "pip", "compile", "--quiet", "--no-header", "--no-annotate", *map(str, arguments)]
        command += ["--python-platform", target.platform, "--python-version", target.python]
        command += ["--python", sys.executable, "--no-python-downloads"]
        subprocess.run(command, capture_output=True, text=True, timeout=300, check=True)

    with tempfile.TemporaryDirectory() as folder:
        left_out, chosen = Path(folder, "left-out.txt"), Path(folder, "chosen.txt")
        left_out.write_text("\n".join(target.left_out))
        try:
            resolve(PROJECT, "--all-extras", "--excludes", left_out, "--output-file", chosen)
            resolve(chosen, "--no-deps", "--only-binary", ":all:")
        except subprocess.CalledProcessError as error:
            return str(error.stderr)
        missing = target.engines - {line.partition("==")[0] for line in chosen.read_text().split()}
    return f"the markers leave out {', '.join(sorted(missing))}" if missing else None


def main() -> None:
    wanted = list(targets())
    with ThreadPoolExecutor(4) as threads:
        faults = list(threads.map(fault, wanted))
    for target, found in zip(wanted, faults, strict=True):
        print(f"{target.platform}, Python {target.python}: {found or 'wheels'}")
    sys.exit(any(faults))


if __name__ == "__main__":
    main()
