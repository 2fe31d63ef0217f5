"""The notebook of docs/embedding.md, in real JupyterLab."""

import json
import re
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from tornado.netutil import bind_sockets

from tests.browser.course import Embedded
from tests.serving import ROOT, Server

LAB = (
    *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
    "--expose-app-in-browser",
    "--ServerApp.jpserver_extensions=jupyter_lsp=False",
    # These three would call other hosts.
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
)
# IPython itself keeps every cell's value, and the last three once more.
PLANES_ALIVE = """import gc
%reset -f out
get_ipython().user_ns_hidden.update(dict.fromkeys(["_", "__", "___"]))
gc.collect()
print(sum(type(each) is Plane for each in gc.get_objects()), "planes")"""


def recipe():
    doc = (ROOT / "docs" / "embedding.md").read_text(encoding="utf-8")
    return re.findall(r"(?s)```python\n(.*?)\n```", doc.split("## In a notebook")[1])


@pytest.fixture
def lab(tmp_path):
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    server = Server(LAB, tmp_path, {name: str(tmp_path / name) for name in folders})
    with bind_sockets(0, "127.0.0.1")[0] as free:  # given port 0, JupyterLab would print 0
        server.port = free.getsockname()[1]
    with server:
        yield server


class Notebook:
    def __init__(self, page, lab, sources):
        self.page, self.file = page, lab.cwd / "class.ipynb"
        empty = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
        cells = [{**empty, "source": source} for source in sources]
        metadata = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        content = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4}
        self.file.write_text(json.dumps(content), encoding="utf-8")
        page.goto(lab.url.replace("/lab", "/lab/tree/class.ipynb"))
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        page.wait_for_function(f"{kernel}?.status === 'idle'")

    def cell(self, index):
        return self.page.locator(f".jp-Cell[data-windowed-list-index='{index}']")

    def do(self, command, index=0):
        script = """async ([command, index]) => {
            jupyterapp.shell.currentWidget.content.activeCellIndex = index
            const late = new Promise((_, fail) => setTimeout(fail, 15_000, `${command} hangs`))
            await Promise.race([jupyterapp.commands.execute(command), late])
        }"""
        self.page.evaluate(script, [command, index])

    def run(self, index):
        self.do("notebook:run-cell", index)
        return self.cell(index).locator(".jp-OutputArea")

    def plane(self, index):
        plane = Embedded(self.cell(index).locator("iframe"))
        plane.ready()
        return plane


def test_cuts_reach_the_next_cell_and_a_cell_run_again_leaves_nothing(browser, lab):
    other = 'other = Plane("plano")\nother', "print(other.tree.get_n_leaves(), 'in the other')"
    problems, hosts = [], set()
    with browser.new_context(viewport={"width": 1366, "height": 2000}) as context:
        context.on("weberror", lambda found: problems.append(found.error))
        context.on("request", lambda asked: hosts.add(urlsplit(asked.url).netloc))
        notebook = Notebook(context.new_page(), lab, [*recipe(), *other, PLANES_ALIVE])
        notebook.run(0)
        notebook.run(2)
        notebook.plane(0).click(3.6, 5)
        expect(notebook.run(1)).to_have_text("2 leaves, 67.5% right on new points")
        expect(notebook.run(3)).to_have_text("1 in the other")

        notebook.do("notebook:move-cell-down", 2)
        notebook.run(0)
        expect(notebook.run(1)).to_have_text("1 leaves, 61.0% right on new points")
        expect(notebook.run(4)).to_contain_text("2 planes")
        notebook.plane(3).click(3.6, 5)
        expect(notebook.run(2)).to_have_text("2 in the other")

        notebook.do("docmanager:save")
        assert 5_000 < notebook.file.stat().st_size < 200_000
    assert problems == []
    assert hosts - {""} == {urlsplit(lab.url).netloc}
