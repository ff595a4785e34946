"""What every table of settings has in common."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    HttpUrl,
    StringConstraints,
    TypeAdapter,
    ValidationInfo,
    field_validator,
    model_validator,
)

AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
Trimmed = Annotated[str, StringConstraints(strip_whitespace=True)]
Folder = Annotated[Path, AfterValidator(Path.expanduser)]


def _web_address(value: str) -> str:
    if value := value.strip():
        try:
            TypeAdapter(HttpUrl).validate_python(value)
        except ValueError:
            raise ValueError("should be an address that starts with http:// or https://") from None
    return value


WebAddress = Annotated[str, AfterValidator(_web_address)]  # or empty


@dataclass(frozen=True)
class OnPage:
    """Marks a setting that the page may change: never one that runs code or opens access.

    Its label is in each language's settings.yaml or, for a skill, under `settings` in its words.
    """

    key: str = ""  # for a server's address, the secret that is sent there


def _is_numeric(annotation: object) -> bool:
    return annotation in (int, float) or any(map(_is_numeric, get_args(annotation)))


class Section(BaseModel):
    """A field's docstring is its note in `config.toml`."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, use_attribute_docstrings=True
    )

    @model_validator(mode="before")
    @classmethod
    def _keys_in_any_case(cls, table: Any) -> Any:
        return {k.lower(): v for k, v in table.items()} if isinstance(table, dict) else table

    @field_validator("*", mode="before")
    @classmethod
    def _true_is_no_number(cls, value: Any, field: ValidationInfo) -> Any:
        values = value if isinstance(value, list) else [value]
        annotation = cls.model_fields[field.field_name or ""].annotation
        if any(isinstance(each, bool) for each in values) and _is_numeric(annotation):
            raise ValueError("should be a number, not true or false")
        return value
