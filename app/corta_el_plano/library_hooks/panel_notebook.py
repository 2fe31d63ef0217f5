"""Shows a Panel object in a notebook with no `pn.extension()` or internet, and leaves no trace."""

import sys
from typing import Any

import panel as pn
from panel.io.notebook import LOAD_MIME

_refs: dict[str, list[str]] = {}  # of the outputs that show us, by cell
_tab: str | None = None  # the browser tab that we last gave Panel's scripts
_outputs: list[Any] = []  # those that still hold them


def load_scripts() -> None:
    """Unless the user has, or this tab has them already."""
    global _tab
    if pn.extension._loaded and _tab is None:
        return
    if "google.colab" in sys.modules:  # it is online, and Panel loads them in each output there
        pn.extension()
        return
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
        if handle := display(  # type: ignore[no-untyped-call]
            output.data, metadata=output.metadata, raw=True, display_id=holds_scripts or None
        ):
            _outputs.append(handle)


def drop_scripts() -> None:
    """Once they have run. They would add 6 MB to the saved notebook."""
    while _outputs:
        _outputs.pop().update({}, raw=True)


def note_output(ref: str) -> None:
    """Have this output let go when its cell is run again. Panel would keep it for good, since its
    JupyterLab extension (pyviz_comms 3.0.6) never says that an output was deleted."""
    from IPython import get_ipython

    shell = get_ipython()
    if cell := getattr(shell, "parent_header", {}).get("metadata", {}).get("cellId"):
        _refs.setdefault(cell, []).append(ref)
        shell.events.register("pre_run_cell", _release)  # it is registered only once


def _release(run: Any) -> None:
    for ref in _refs.pop(run.cell_id, ()):
        if found := pn.state._views.pop(ref, None):
            viewable, root, document, _ = found
            for comm in viewable._comms[ref]:  # the kernel keeps them, and they would keep us
                comm._on_msg = comm._on_error = comm._on_stdout = None
            viewable._cleanup(root)
            pn.state._stylesheets.pop(document, False)  # so would these, through the document
