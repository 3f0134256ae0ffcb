"""Checks that an install needs no compiler on any platform that the README names. It needs uv on PATH.

Asking only for wheels would prove too little: the resolver would fall back to an old release, while a user's
install takes the newest and builds it. So the versions are chosen as a user gets them, and the lock that
results says which have a wheel. A second look at the index could miss a release that the first had just seen.
"""

import subprocess
import sys
import tempfile
import tomllib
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


def chosen(target: Target) -> dict[str, bool]:
    """Each package that an install takes, and whether it has a wheel for the target."""
    with tempfile.TemporaryDirectory() as folder:
        left_out = Path(folder, "left-out.txt")
        left_out.write_text("\n".join(target.left_out))
        command = ["uv", "pip", "compile", "--quiet", str(PROJECT), "--all-extras"]
        command += ["--excludes", str(left_out), "--format", "pylock.toml"]
        command += ["--python-platform", target.platform, "--python-version", target.python]
        command += ["--python", sys.executable, "--no-python-downloads"]
        lock = subprocess.run(command, capture_output=True, text=True, timeout=300, check=True).stdout
    return {package["name"]: bool(package.get("wheels")) for package in tomllib.loads(lock)["packages"]}


def fault(target: Target) -> str | None:
    try:
        packages = chosen(target)
    except subprocess.CalledProcessError as error:
        return str(error.stderr)
    if to_build := [name for name, has_wheel in packages.items() if not has_wheel]:
        return f"no wheel for {', '.join(to_build)}"
    missing = target.engines - packages.keys()
    return f"the markers leave out {', '.join(sorted(missing))}" if missing else None


def main() -> None:
    # An older uv lists every platform's wheels in a lock, and then nothing below could fail.
    if not fault(Target("x86_64-unknown-linux-musl", PYTHONS[0], BOTH)):
        sys.exit("The engines seem to have wheels for musl. Update uv or, if they do, docs/hosting.md.")
    wanted = list(targets())
    with ThreadPoolExecutor(4) as threads:
        faults = list(threads.map(fault, wanted))
    for target, found in zip(wanted, faults, strict=True):
        print(f"{target.platform}, Python {target.python}: {found or 'wheels'}")
    sys.exit(any(faults))


if __name__ == "__main__":
    main()
