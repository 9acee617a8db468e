"""What a request may say. None of it names a path, a model or a package."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Annotated, Any, Literal, NamedTuple

from srl_plugins.formats.documents.paragraphs import LINE_MODES
from srl_plugins.meaning.dates.stated import checked_day

MOST_FILES = 20


def _option(default: Any, description: str, **bounds: float) -> Any:
    return field(default=default, metadata={"description": description, **bounds})


@dataclass(frozen=True)
class Options:
    """Those of one request. The server's `--options` may change their defaults."""

    min_confidence: float = _option(
        0.0, "Leave out the frames, arguments and facts that are less sure.", ge=0, le=1
    )
    auxiliaries: bool = _option(True, "Label auxiliaries, such as `has` in `has left`.")
    nouns: bool = _option(True, "Label nouns, such as `sale` in `the sale of the van`.")
    adjectives: bool = _option(True, "Label adjectives, such as `proud` in `proud of Bo`.")
    lines: str = _option("auto", "What a line's end means, as for `srl label --lines`.")
    language: str = _option("", "The texts' language, such as `de`. By default `xx` finds it.")
    date: str = _option("", "The day on which the texts were written, which fixes `yesterday`.")
    any_language: bool = _option(False, "Label text in any language, with no check.")
    tags: bool = _option(True, "Give each frame its `tags` and `description`.")

    @classmethod
    def among(cls, values: dict[str, Any]) -> "Options":
        return cls(**{name: values[name] for name in _NAMES if name in values})


_NAMES = [option.name for option in fields(Options)]
# The fields of an upload that say how to read it. Each is a flag of `srl label` too.
FILE_FIELDS = {
    "text_column": "For a table or JSON, the column or key that has the texts.",
    "keep": "Other columns to copy into `kept`, with commas between their names.",
    "date_column": "For a table or JSON, the column or key that has each text's own `date`.",
    "sheet": "For a workbook, the sheet to read.",
    "encoding": "For text that is not UTF-8, its encoding, such as `cp1252`.",
}
_EXAMPLE = "Ann sold her van to Bo."


class Bodies(NamedTuple):
    """As FastAPI's annotations."""

    texts: Any
    upload: Any
    sentence: Any
    sentences: Any


def bodies(defaults: Options, most_texts: int, languages: Sequence[str]) -> Bodies:
    from fastapi import Body, File, UploadFile
    from pydantic import AfterValidator, ConfigDict, Field, WithJsonSchema, create_model

    kinds: dict[str, Any] = {option.name: option.type for option in fields(Options)}
    kinds["lines"] = Literal[LINE_MODES]
    # The service refuses any other code, with better advice than pydantic's.
    kinds["language"] = Annotated[str, WithJsonSchema({"type": "string", "enum": ["", *languages]})]
    day = {"anyOf": [{"const": ""}, {"type": "string", "format": "date", "pattern": "^[1-9]"}]}
    checked = AfterValidator(lambda given: checked_day(given, "it") or "")
    kinds["date"] = Annotated[str, checked, WithJsonSchema(day)]
    options: dict[str, Any] = {
        option.name: (kinds[option.name], Field(getattr(defaults, option.name), **option.metadata))
        for option in fields(Options)
    }
    # The service refuses a longer list with 413, where pydantic would with 422.
    bounded: dict[str, Any] = {"maxItems": most_texts}
    listed = Field(
        description="Raw texts, of any number of sentences. A value that is no string gets an "
        "error in its place.",
        examples=[[_EXAMPLE]],
        json_schema_extra=bounded,
    )
    texts = create_model(
        "Texts",
        __config__=ConfigDict(extra="forbid", strict=True),
        texts=(list[str | Any], listed),
        **options,
    )
    document = Field(
        description="A document, a table or a corpus. Each file gets a result.",
        min_length=1,
        json_schema_extra={"maxItems": MOST_FILES},
    )
    reading: dict[str, Any] = {
        name: (str, Field("", description=meaning)) for name, meaning in FILE_FIELDS.items()
    }
    upload = create_model(
        "Upload",
        __config__=ConfigDict(extra="forbid"),
        file=(list[UploadFile], document),
        **reading,
        **options,
    )
    # AllenNLP's server ignores other keys.
    whole = Field(description="It is taken as one sentence.", examples=[_EXAMPLE])
    sentence = create_model("Input", sentence=(str, whole))
    sentences = Annotated[list[sentence], Body(json_schema_extra=bounded)]  # type: ignore[valid-type]
    return Bodies(texts, Annotated[upload, File()], sentence, sentences)
