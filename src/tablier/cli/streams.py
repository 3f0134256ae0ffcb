"""Standard streams that fail in one clear line, whichever command uses them."""

import errno
import io
import os
import sys
from typing import Any, TextIO

import click

from tablier.cli.cases import BAD_INPUT


class StreamError(click.ClickException):
    """Not an OSError, which would not say which stream failed."""

    exit_code = BAD_INPUT

    def __init__(self, attempt: str, error: OSError) -> None:
        reason = "it is closed" if error.errno in {errno.EBADF, errno.EPIPE} else error.strerror
        super().__init__(f"cannot {attempt}: {reason}")


class ReaderLeftError(StreamError):
    """As `| head` does on purpose, so a command ends without a word."""

    exit_code = 1


class _Input(io.FileIO):
    readall = io.RawIOBase.readall  # This one goes through `readinto`.

    def readinto(self, buffer: Any) -> int | None:
        try:
            return super().readinto(buffer)
        except OSError as error:
            raise StreamError("read stdin", error) from error


class _Output(io.FileIO):
    """It fails once. What is left is then dropped, or Python's last flush would complain of it again."""

    quiet = False

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if self.quiet:
                return len(data)
            self.quiet = True
            kind = ReaderLeftError if isinstance(error, BrokenPipeError) else StreamError
            raise kind("write to stdout", error) from error


def guard_streams() -> None:
    # In this order, so that each closed stream gets its own number back.
    if not (sys.stdin and sys.stdin.isatty()):
        reading = _Input(_number_of(sys.stdin, os.O_WRONLY), "r", closefd=False)
        sys.stdin = io.TextIOWrapper(io.BufferedReader(reading))
    sys.stdout = _guarded(sys.stdout, quiet=False)
    sys.stderr = _guarded(sys.stderr, quiet=True)


def _guarded(stream: TextIO | None, *, quiet: bool) -> TextIO:
    if stream and stream.isatty():
        return stream  # A console on Windows is more than a file.
    writing = _Output(_number_of(stream, os.O_RDONLY), "w", closefd=False)
    writing.quiet = quiet
    encoding = stream.encoding if stream else None
    # A player's name may have letters that the encoding lacks.
    return io.TextIOWrapper(io.BufferedWriter(writing), encoding, "backslashreplace", line_buffering=True)


def _number_of(stream: TextIO | None, wrong_way: int) -> int:
    """A closed stream gets a file that refuses it, so that no socket or database takes its number."""
    if stream:
        return stream.fileno()
    number = os.open(os.devnull, wrong_way)
    os.set_inheritable(number, True)
    return number
