"""The «Corta el plano» web app. `Plane` and `Scene` put it in a Panel app or a notebook."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from corta_el_plano.hosts.component.parameters.plane import Plane
    from corta_el_plano.hosts.component.parameters.scene import Scene

__all__ = ["Plane", "Scene"]


def __getattr__(name: str) -> object:
    """They import Panel, which is slow to load and which the static site lacks."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.hosts.component.parameters.{name.lower()}"), name)
