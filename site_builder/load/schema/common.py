"""The kinds of value that every YAML file is made of."""

from typing import Annotated, Any, Generic, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetPydanticSchema,
    PlainValidator,
    RootModel,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
)
from pydantic_core import PydanticCustomError, core_schema

from calculators.kit.words import fold, shorten, suggest, whole_number, yes_or_no

from ...problems import Located, Problems

FORMAT = 1
Entries = TypeVar("Entries")
# An editor reads `No` and `3` as a switch and a number.
_SCALAR = {"type": ["string", "number", "boolean", "null"]}

_KEEP_PLACE = GetPydanticSchema(lambda _, __: core_schema.is_instance_schema(Located))

Scalar = Annotated[Located, _KEEP_PLACE, WithJsonSchema(_SCALAR)]


def wrong(message: str) -> PydanticCustomError:
    return PydanticCustomError("tableside", "{message}", {"message": message})


def _typed(value: Any) -> Located:
    if not isinstance(value, Located):
        raise PydanticCustomError("is_instance_of", "")
    return value


def _switch(value: Any) -> bool:
    on = yes_or_no(_typed(value))
    if on is None:
        raise wrong(f"write yes or no, not {shorten(value)}.")
    return on


def _number(value: Any) -> int:
    number = whole_number(_typed(value))
    if number is None:
        raise wrong(f"write a whole number, not {shorten(value)}.")
    return number


def one_of(*words: str) -> PlainValidator:
    def check(value: Any) -> Located:
        if fold(_typed(value)) not in words:
            raise wrong(f"{shorten(value)} is not a choice here. {suggest(value, words)}")
        return _typed(value).part(fold(value))

    return PlainValidator(check)


def offered(*words: str) -> WithJsonSchema:
    return WithJsonSchema({"enum": [*words, *([True, False] if "yes" in words else [])]})


def short_for(key: str, full: type[BaseModel]) -> BeforeValidator:
    """Returns a validator that lets text alone stand for a mapping with this one key."""

    def expand(value: Any) -> Any:
        if not isinstance(value, Located):
            return value
        # An id with nothing after it asks for the title that is made from the id.
        return {} if key == "title" and not value else {key: value}

    return BeforeValidator(expand, json_schema_input_type=Scalar | full)


def listed(value: Any) -> Any:
    if isinstance(value, Located):
        return [value.part(part.strip()) for part in value.split(",") if part.strip()]
    return value


def _figure(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _typed(entry) for key, entry in value.items()}
    return _typed(value)


def _headings(value: Any) -> list[tuple[str, Located]]:
    groups = value if isinstance(value, dict) else {"": value}
    if not all(isinstance(names, list) and names for names in groups.values()):
        raise wrong("write a list such as [1-3, 4-7, 8+], or groups that each have such a list.")
    headings = []
    for group, names in groups.items():
        headings += [(group, _typed(name)) for name in names]
    return headings


Switch = Annotated[bool, PlainValidator(_switch), offered("yes", "no")]
Number = Annotated[int, PlainValidator(_number), WithJsonSchema({"type": "integer"})]
#: A list, or text with commas.
Names = Annotated[list[Scalar], BeforeValidator(listed, json_schema_input_type=Scalar | list[Scalar])]
#: A list, or one result alone.
Outcomes = Annotated[
    list[Scalar],
    BeforeValidator(
        lambda value: [value] if isinstance(value, Located) else value,
        json_schema_input_type=Scalar | list[Scalar],
    ),
]
Figures = dict[
    Annotated[str, _KEEP_PLACE, WithJsonSchema(_SCALAR)],
    Annotated[Any, PlainValidator(_figure, json_schema_input_type=Scalar | dict[str, Scalar])],
]
Headings = Annotated[
    list[tuple[str, Located]],
    PlainValidator(_headings, json_schema_input_type=list[Scalar] | dict[str, list[Scalar]]),
]


class Shape(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        alias_generator=lambda name: name.rstrip("_").replace("_", "-"),
        arbitrary_types_allowed=True,
        defer_build=True,
    )

    @field_validator("title", check_fields=False)
    @classmethod
    def _check_title(cls, title: Located | None, info: ValidationInfo) -> Located | None:
        """Returns the title, or None for an empty one.

        That is an error where one is needed, and a warning where a default stands in.
        """
        if title is None or title.strip():
            return title
        if cls.model_fields["title"].is_required():
            raise wrong("this is empty. Write a title, in quotes if it starts with #.")
        if isinstance(info.context, Problems):
            info.context.warn(title, "'title' is empty, so a default is shown. Write one, or remove the key.")
        return None


class ListingShape(RootModel[Entries], Generic[Entries]):
    model_config = ConfigDict(defer_build=True)


class Named(Shape):
    title: Scalar | None = None
    group: Scalar | None = None
    aliases: Names = []
    figures: Figures = {}
