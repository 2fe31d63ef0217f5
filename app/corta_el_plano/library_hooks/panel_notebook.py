"""Shows a Panel object in a notebook with no `pn.extension()` or internet, and leaves no trace."""

import sys
from typing import Any

import panel as pn
from panel.io.notebook import LOAD_MIME

_tab: str | None = None  # the browser tab that we last gave Panel's scripts
_outputs: list[Any] = []  # those that still hold them


def load_scripts() -> None:
    """Unless the user has, or this tab has them already."""
    global _tab
    if pn.extension._loaded and _tab is None:
        return
    if "google.colab" in sys.modules:  # it is online, and Panel loads them in each output there
        return pn.extension()
    from IPython import get_ipython
    from IPython.display import display
    from IPython.utils.capture import capture_output

    tab = getattr(get_ipython(), "parent_header", {}).get("header", {}).get("session", "")
    if tab == _tab:
        return
    _tab = tab
    with capture_output(stdout=False, stderr=False) as captured:
        pn.extension(inline=True)
    for output in captured.outputs:
        holds_scripts = LOAD_MIME in output.data
        if handle := display(
            output.data, metadata=output.metadata, raw=True, display_id=holds_scripts or None
        ):
            _outputs.append(handle)


def drop_scripts() -> None:
    """Once they have run. They would add 6 MB to the saved notebook."""
    while _outputs:
        _outputs.pop().update({}, raw=True)


def release(viewable: pn.viewable.Viewable, ref: str) -> None:
    """Panel keeps the comms of an output that is gone, and through them what it showed."""
    for comm in viewable._comms.get(ref, ()):
        comm._on_msg = comm._on_error = comm._on_stdout = None
