"""Shortcuts for the tests of the file reader."""

import io
from contextlib import contextmanager
from pathlib import Path

import pytest
from openpyxl import Workbook

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.own_data.reading import read_sheet

INPUTS = Path(__file__).parent / "inputs"
CLEAN = (INPUTS / "same" / "clean.csv").read_bytes()


def read(text, marks=None):
    return read_sheet(text.encode(), marks)


def cells(sheet):
    return [[column.name for column in sheet.columns], *sheet.head(sheet.rows)]


def told(remarks, id, **values):
    """Whether one of them is that message, with those values among its own."""
    texts = (text for each in remarks for text in getattr(each, "items", [each]))
    return any(
        str(text) and text.id == id and values.items() <= text.values.items() for text in texts
    )


@contextmanager
def refused(id, **values):
    with pytest.raises(RefusalError) as refusal:
        yield
    assert told([refusal.value.words], id, **values), repr(refusal.value.words)


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
