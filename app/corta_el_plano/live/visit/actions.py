"""Actions: methods that the browser may call. Their annotations validate its arguments."""

from collections.abc import Callable, Mapping
from functools import cache
from inspect import Parameter, signature
from typing import Any, TypeVar

import msgspec

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import shared

Actions = dict[str, Callable[..., None]]
Checked = TypeVar("Checked", bound=msgspec.Struct)


def offer(*methods: Callable[..., None], prefix: str = "") -> Actions:
    """`prefix` tells apart two parts of one kind on a screen."""
    return {prefix + method.__name__: method for method in methods}


def call(method: Any, args: Mapping[str, object]) -> None:
    method(**msgspec.structs.asdict(checked(args, _arguments_of(method.__func__))))


def checked(values: object, kind: type[Checked]) -> Checked:
    try:
        return msgspec.convert(values, kind, strict=False)  # inputs give their numbers as text
    except msgspec.ValidationError as error:
        raise RefusalError(shared("bad-request")) from error


@cache
def _arguments_of(function: Callable[..., None]) -> type[msgspec.Struct]:
    _self, *parameters = signature(function).parameters.values()
    return msgspec.defstruct(
        function.__name__,
        [
            (each.name, each.annotation)
            if each.default is Parameter.empty
            else (each.name, each.annotation, each.default)
            for each in parameters
        ],
    )
