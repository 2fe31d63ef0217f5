"""What the hook assumes of Panel, with no browser. browser/test_jupyterlab.py runs it whole."""

import gc
import weakref
from pathlib import Path
from types import SimpleNamespace

import panel as pn
from bokeh.document import Document
from IPython.core.events import EventManager, available_events
from pyviz_comms import Comm

from corta_el_plano.library_hooks import panel_notebook


class Shown(pn.custom.JSComponent):
    _esm = "export function render() {}"


def test_an_output_is_let_go_when_its_own_cell_is_run_again(monkeypatch):
    shell = SimpleNamespace(parent_header={"metadata": {"cellId": "a"}})
    shell.events = EventManager(shell, available_events)
    monkeypatch.setattr("IPython.get_ipython", lambda: shell)
    shown, document, comm = Shown(), Document(), Comm()
    root = shown.get_root(document, comm)
    shown._render_mimebundle(root, document, comm)
    panel_notebook.note_output(root.ref["id"])
    left, kept_by_the_kernel = weakref.ref(shown), shown._comms[root.ref["id"]]
    assert kept_by_the_kernel[1]._on_msg
    del shown, document, root

    for cell, is_gone in (("b", False), ("a", True)):
        shell.events.trigger("pre_run_cell", SimpleNamespace(cell_id=cell))
        gc.collect()
        assert (left() is None) == is_gone


def test_panel_has_the_comm_manager_that_the_view_hurries():
    script = (Path(pn.__file__).parent / "models/comm_manager.ts").read_text(encoding="utf-8")
    for part in ("Date.now()+this.timeout", "this.debounce)", "on_ack(msg"):
        assert part in script
