"""`@tool`: a typed function's hints and docstring become its schema."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from types import UnionType
from typing import Any, get_args, get_type_hints, overload

import docstring_parser
from pydantic import Field, create_model
from pydantic.json_schema import GenerateJsonSchema

from robot.core.answers import Json
from robot.core.schema import slim
from robot.core.services import Service, Services

Function = Callable[..., Any]
Sentences = Mapping[str, Sequence[str]]

BUILT_IN = "built in"


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    schema: Json
    function: Function
    check: Callable[[Json], Json] = dict  # arguments in, keywords out; or a ValidationError
    needs: Mapping[str, type] = field(default_factory=dict)  # parameter name to service
    wants: Mapping[str, type] = field(default_factory=dict)  # the same, or None where absent
    skill: str | None = None
    source: str = BUILT_IN
    confirm: bool = False
    sentences: Sentences = field(default_factory=dict)
    announce: bool = False  # its sentence is the whole reply, so it need not wait for the model
    private: bool = False  # a turn that calls it is kept in no history or record
    trivial: bool = False  # a turn that calls only such tools is never recalled
    stores: bool = False  # it changes a store: it is waited for to the end, and a failure is told
    harmless: bool = False  # it `stores`, but loses nothing, so a mishearing may be mended into it
    harmful_arguments: tuple[str, ...] = ()  # with any of these, it is not `harmless`
    undoable: bool = False  # though not `harmless`, a very near mishearing may be mended into it
    takes_names: bool = False  # though not `harmless`, a misheard name in its request may be mended
    repeatable: bool = False  # "again" calls it once more
    for_model: bool = True  # False for offline commands alone: each tool lengthens every request
    needs_daemon: bool = False  # what it sets up happens only while `robot run` runs

    def may_harm(self, arguments: Json) -> bool:
        unsafe = self.confirm or (self.stores and not self.harmless)
        return unsafe or any(map(arguments.get, self.harmful_arguments))

    @cached_property
    def parameters(self) -> Json:
        """The schema as a model is given it."""
        return slim(self.schema)

    def can_run_with(self, services: Services) -> bool:
        return all(need in services for need in self.needs.values())

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.function(*args, **kwargs)


@overload
def tool(function: Function, /) -> Tool: ...
@overload
def tool(*, confirm: bool = False, sentences: Sentences = ...) -> Callable[[Function], Tool]: ...
def tool(
    function: Function | None = None,
    /,
    *,
    confirm: bool = False,
    sentences: Sentences | None = None,
) -> Tool | Callable[[Function], Tool]:
    """Make a function a tool.

    Args:
        confirm: Run it only after the person has said yes.
        sentences: For each language, the sentences that call it with no model.
    """
    make = built_in(confirm=confirm, sentences=sentences or {})
    return make(function) if function else make


def built_in(**traits: Any) -> Callable[[Function], Tool]:
    """`@tool` with any of `Tool`'s traits, which are not part of the public surface."""
    return lambda function: _describe(function, traits)


class _PlainSchema(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False  # they only repeat the names


def _describe(function: Function, traits: Json) -> Tool:
    doc = docstring_parser.parse(inspect.getdoc(function) or "")
    notes = {param.arg_name: param.description for param in doc.params}
    hints = get_type_hints(function, include_extras=True)
    needs: dict[str, type] = {}
    wants: dict[str, type] = {}
    fields: Json = {}
    optional: set[str] = set()
    for name, parameter in inspect.signature(function).parameters.items():
        if name not in hints:
            raise TypeError(f"{function.__name__}: give `{name}` a type, such as `{name}: str`")
        service, *or_none = (
            get_args(hints[name]) if isinstance(hints[name], UnionType) else [hints[name]]
        )
        if Service in getattr(service, "__mro__", ()):
            (wants if or_none else needs)[name] = service
            continue
        default = ... if parameter.default is parameter.empty else parameter.default
        if default is not ...:
            optional.add(name)
        # Aliased, so that a parameter may be called `schema`, `json` or `model_name`.
        fields[f"p_{name}"] = hints[name], Field(default, alias=name, description=notes.get(name))
    config: Any = {"allow_inf_nan": False, "coerce_numbers_to_str": True}
    model = create_model(function.__name__, __config__=config, **fields)

    def check(arguments: Json) -> Json:
        # Models send null for "not given", and arguments that the tool never had.
        given = {k: v for k, v in arguments.items() if v is not None or k not in optional}
        return {name.removeprefix("p_"): value for name, value in model.model_validate(given)}

    schema = model.model_json_schema(schema_generator=_PlainSchema)
    del schema["title"]
    description = " ".join((doc.description or "").split())
    return Tool(function.__name__, description, schema, function, check, needs, wants, **traits)
