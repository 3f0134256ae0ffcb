"""How a match file is refused."""

from tablier.games.errors import MalformedError


class FileError(MalformedError):
    """A match file that cannot be read or written. `game` and `line` count from 1, where they are known."""

    def __init__(self, code: str, cause: str, game: int | None = None, line: int | None = None) -> None:
        place = ", ".join(f"{name} {at}" for name, at in (("game", game), ("line", line)) if at)
        super().__init__(f"{place}: {cause}" if place else cause, code)
        self.args = (code, cause, game, line)
        self.cause = cause
        self.game = game
        self.line = line
