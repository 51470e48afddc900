"""The engine's refusals: an English message for programs, a code for the page to translate."""


class Refusal(ValueError):
    """Input that cannot be used. `code` and `details` name the cause as data."""

    def __init__(self, code: str, message: str, **details: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.details = details

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.code, str(self)), self.__dict__


class IllegalMove(Refusal):
    """A well-formed move that the rules forbid in this position."""


def brief(value: object) -> str:
    """A value as a message quotes it, cut short because it may come from a huge file."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
