"""Puts Panel's scripts in a notebook, for a user who has not called `pn.extension()`."""

import sys

import panel as pn

# The browser tab that has the scripts from us, and the cell whose output holds them.
_loaded_in: dict[str, str | None] = {}


def load_if_needed() -> None:
    """They take some megabytes, so they go in one output. A reloaded tab needs them again, and so
    does that cell when it runs again, since that clears its output."""
    if pn.extension._loaded and not _loaded_in:
        return
    request = getattr(sys.modules["IPython"].get_ipython(), "parent_header", {})
    tab, cell = request.get("header", {}).get("session"), request.get("metadata", {}).get("cellId")
    if not _loaded_in or tab != _loaded_in["tab"] or cell == _loaded_in["cell"]:
        _loaded_in.update(tab=tab, cell=cell)
        pn.extension(inline=True)  # so that it needs no internet
