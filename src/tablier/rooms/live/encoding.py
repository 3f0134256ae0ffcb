"""JSON on the path of a move, where pydantic's encoder would take a tenth of the time."""

from msgspec.json import Encoder

_encode = Encoder().encode


def json_text(value: object) -> str:
    return _encode(value).decode()
