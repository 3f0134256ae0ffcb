"""The stored form of a night."""

import logging
from typing import Literal

import msgspec

from tablier.events.errors import DamagedEventError
from tablier.events.rules.night import Night

log = logging.getLogger(__name__)


class StoredNight(msgspec.Struct):
    version: Literal[1]
    night: Night


def write_night(night: Night) -> str:
    return msgspec.json.encode(StoredNight(1, night)).decode()


def read_night(text: str) -> Night:
    try:
        return msgspec.json.decode(text, type=StoredNight).night
    except msgspec.DecodeError as error:
        # Its text may quote an invite.
        log.error("A stored club night is damaged, or is from a newer release: %s", type(error).__name__)
        raise DamagedEventError from error
