"""What each hook assumes of its library. hosts/server/test_sockets.py runs Tornado's whole."""

import inspect
import io
import zipfile

import msgspec
import numpy as np
import openpyxl
import pytest
import tornado.platform.asyncio
from bokeh.core.serialization import Deserializer
from bokeh.server.urls import per_app_patterns
from bokeh.server.views.ws import WSHandler

from corta_el_plano.library_hooks import openpyxl_reader
from corta_el_plano.library_hooks.bokeh_arrays import as_bokeh_array
from corta_el_plano.library_hooks.bokeh_server import UnlockedSocket


def test_tornado_calls_select_through_the_name_that_we_replace():
    assert "select.select(" in inspect.getsource(tornado.platform.asyncio.SelectorThread)


def test_bokeh_has_the_routes_that_we_replace():
    assert {"/ws", "/?"} <= {route[0] for route in per_app_patterns}


def test_bokeh_writes_with_the_arguments_that_we_take():
    ours, theirs = (inspect.signature(each.write_message) for each in (UnlockedSocket, WSHandler))
    assert list(ours.parameters) == list(theirs.parameters)


@pytest.mark.parametrize("dtype", [np.uint8, np.float32, np.float64, np.int64])
def test_bokeh_reads_our_arrays(dtype):
    array = np.arange(6, dtype=dtype).reshape(2, 3)
    sent = msgspec.json.decode(msgspec.json.encode(as_bokeh_array(array)))
    assert Deserializer().deserialize(sent).tolist() == array.tolist()


def test_openpyxl_reads_its_cells_from_the_archive_that_we_give_it():
    def workbook(value):
        book = openpyxl.Workbook()
        book.active["A1"] = value
        book.save(file := io.BytesIO())
        return file

    ours = zipfile.ZipFile(workbook(2))
    [sheet] = openpyxl_reader.worksheets(workbook(1).getvalue(), ours)
    assert sheet["A1"].value == 2
    assert b"<v>2</v>" in ours.read(openpyxl_reader.path_in_archive(sheet))
