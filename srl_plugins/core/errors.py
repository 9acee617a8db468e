"""The error for input that the user can correct."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from srl_plugins.core.controls import harmless


class _Flags(dict[str, str]):
    def __missing__(self, option: str) -> str:
        return f"--{option.replace('_', '-')}"


class InputError(ValueError):
    """Bad input. The message starts with the `file` and the `line`, where they are known.

    `file` may also name some other place, such as an item of a list. `cause` says what is wrong.
    Each sentence of `advice` names the options that would mend it in braces, as in
    `Choose one with {sheet}`, because the command and the server spell them differently. It is a
    template, so it never holds the user's text. A `cause` that is an `InputError` keeps its parts.
    """

    file: str | None = None
    line: int | None = None
    cause = ""
    advice: tuple[str, ...] = ()
    # For an option that the input needs, such as `sheet`, the values that it could have.
    choices: Mapping[str, list[str]] = {}
    # The places that the message starts with, from the outermost in.
    places: tuple[str, ...] = ()

    def __init__(
        self,
        cause: object = "",
        file: object = None,
        line: int | None = None,
        advice: str | tuple[str, ...] = (),
        choices: Mapping[str, list[str]] | None = None,
    ) -> None:
        self.file, self.line = None if file is None else str(file), line
        self.cause, self.advice = str(cause), (advice,) if isinstance(advice, str) else advice
        self.choices = choices or (cause.choices if isinstance(cause, InputError) else {})
        if file is not None:
            self.places = (str(file) if line is None else f"{file}, line {line}",)
        if isinstance(cause, InputError):
            self.cause, self.advice = cause.cause, cause.advice + self.advice
            self.places += cause.places
            # The innermost line is the one to mend.
            if cause.line is not None or file is None:
                self.file, self.line = cause.file, cause.line
        super().__init__(self.worded(_Flags()))

    def worded(self, options: Mapping[str, str]) -> str:
        """The message, with these names for the options. Advice on any other is left out."""
        message = ": ".join([*self.places, self.cause])
        for sentence in filter(None, self.advice):
            with suppress(KeyError):
                message += f". {sentence.format_map(options)}"
        # It may quote a document, or the name of a file.
        return harmless(message)


@contextmanager
def located(place: object, line: int | None = None) -> Iterator[None]:
    """Put `place` and `line` before the message of an `InputError` raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(error, place, line) from None


class FatalInputError(SystemExit, InputError):
    """If nothing catches it, Python prints its message, with no traceback, and ends with 1."""

    def __init__(self, cause: object) -> None:
        InputError.__init__(self, cause)
        self.code = str(self)


@contextmanager
def as_one_message() -> Iterator[None]:
    """For code that runs under AllenNLP's commands, which catch no error."""
    try:
        yield
    except InputError as error:
        raise FatalInputError(error) from None
