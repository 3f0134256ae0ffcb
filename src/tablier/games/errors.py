"""The two ways in which input can be wrong."""


class InputError(ValueError):
    """Input that was refused. `code` is stable, so that a page can word it; the message is English."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class MalformedError(InputError):
    """Input that does not have the right shape, or describes something that cannot exist."""

    def __init__(self, message: str, code: str = "malformed") -> None:
        super().__init__(code, message)
        self.args = (message, code)  # Pickling calls the constructor with these.


class IllegalError(InputError):
    """A well-formed action that the rules forbid at this moment."""
