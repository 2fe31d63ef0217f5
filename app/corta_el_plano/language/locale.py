"""The language in which words and numbers are being written."""

from contextvars import ContextVar

DEFAULT = "es"

current: ContextVar[str] = ContextVar("locale", default=DEFAULT)
