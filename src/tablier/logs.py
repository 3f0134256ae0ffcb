"""Logs on stderr, as JSON lines or as text, with anything that looks like a secret taken out."""

import json
import logging
import os
import re
import sys
from datetime import UTC, datetime

_FORMAT_VARIABLE = "TABLIER_LOG_FORMAT"
# Nothing logs these on purpose, but a library's error may quote them.
_SECRETS = re.compile(
    r"""(?<=://)[^\s/]*(?=@)                  # A URL's user and password
    | (?<=password=)[^\s&]+
    | (?<=/room/)[\w-]+ | (?<=/v1/rooms/)[\w-]+ | (?<=/watch/)[\w-]+
    | (?<=/club/)[\w-]+ | (?<=/v1/events/)[\w-]+
    | (?<![\w-])(?=[a-z_-]*[A-Z0-9])(?![A-Za-z]+(?:Error|Exception)\b)[\w-]{22,}  # An invite or a token
    """,
    re.VERBOSE | re.ASCII,
)


def without_secrets(text: str) -> str:
    """
    >>> without_secrets("postgresql://me:p@ss@db/rooms failed at /room/abc for " + "0f" * 32)
    'postgresql://***@db/rooms failed at /room/*** for ***'
    """
    return _SECRETS.sub("***", text)


def _masked(text: str, record: logging.LogRecord) -> str:
    """`extra={"unmasked": name}` spares a name that could pass for a token, as a long file name does."""
    name: str = getattr(record, "unmasked", "")
    return name.join(map(without_secrets, text.split(name) if name else [text]))


class _Text(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _masked(super().format(record), record)


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": _masked(record.getMessage().strip(), record),
        }
        if record.exc_info:
            line["exception"] = without_secrets(self.formatException(record.exc_info))
        return json.dumps(line)


def set_up_logs(chosen: str | None = None) -> None:
    """With no format, a child process takes its parent's."""
    chosen = os.environ[_FORMAT_VARIABLE] = chosen or os.environ.get(_FORMAT_VARIABLE) or "auto"
    as_json = chosen == "json" or (chosen == "auto" and not sys.stderr.isatty())
    handler = logging.StreamHandler()
    handler.setFormatter(_Json() if as_json else _Text("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    # A person at a terminal sees for themselves that the server starts and stops.
    logging.getLogger("tablier").setLevel(logging.INFO if as_json else logging.WARNING)
