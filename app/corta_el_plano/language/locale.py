"""The language in which words and numbers are being written."""

from collections.abc import Callable
from contextvars import ContextVar, copy_context
from typing import Any

DEFAULT = "es"

current: ContextVar[str] = ContextVar("locale", default=DEFAULT)


def within(language: str, function: Callable[..., Any], *args: object) -> Any:
    """For a worker's task that must read or write words. The language is then part of its key."""
    context = copy_context()
    context.run(current.set, language)
    return context.run(function, *args)
