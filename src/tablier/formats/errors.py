"""How a file is refused."""

from tablier.games.errors import Fault, InputError, MalformedError


class FileError(MalformedError):
    """A file that cannot be read or written. `game` and `line` count from 1, where they are known."""

    def __init__(self, cause: InputError, game: int | None = None, line: int | None = None) -> None:
        place = ", ".join(f"{name} {at}" for name, at in (("game", game), ("line", line)) if at)
        code = "unreadable" if cause.code == "malformed" else cause.code
        super().__init__(f"{place}: {cause}" if place else cause.message, code)
        self.args = (cause, game, line)
        self.reason, self.values = cause.reason, cause.values
        self.cause = cause
        self.game = game
        self.line = line


class FileFault(Fault):
    """A list of what can be wrong with a file. The page has a sentence for each fault."""

    def at(self, game: int | None = None, line: int | None = None, **values: str | int) -> FileError:
        return FileError(self.error(**values), game, line)
