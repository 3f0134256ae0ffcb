"""The two ways in which input can be wrong."""

from enum import Enum


class InputError(ValueError):
    """Input that was refused. `code` is stable, so that a page can word it; the message is English.

    Where one code has many causes, `reason` says which, and `values` are what its sentence needs.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.reason = code
        self.values: dict[str, str | int] = {}

    def __str__(self) -> str:
        return self.message

    def recoded(self, code: str) -> "MalformedError":
        """The same fault under another code."""
        error = MalformedError(self.message, code)
        error.reason, error.values = self.reason, self.values
        return error


class MalformedError(InputError):
    """Input that does not have the right shape, or describes something that cannot exist."""

    def __init__(self, message: str, code: str = "malformed") -> None:
        super().__init__(code, message)
        self.args = (message, code)  # Pickling calls the constructor with these.


class IllegalError(InputError):
    """A well-formed action that the rules forbid at this moment."""


class Fault(Enum):
    """A list of what can be wrong with text that a player brings. Each name, in lower case, is a reason.

    >>> class DiceFault(Fault):
    ...     NO_SUCH_FACE = "a die has no {face}"
    >>> error = DiceFault.NO_SUCH_FACE.error(face=7)
    >>> error.code, error.message, error.reason, error.values
    ('malformed', 'a die has no 7', 'no_such_face', {'face': 7})
    """

    def __init__(self, template: str, code: str = "malformed") -> None:
        self.template = template
        self.code = code

    def error(self, **values: str | int) -> MalformedError:
        error = MalformedError(self.template.format(**values), self.code)
        error.reason, error.values = self.name.lower(), values
        return error
