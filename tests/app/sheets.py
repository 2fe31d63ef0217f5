"""Shortcuts for the tests of the file reader."""

import io
from pathlib import Path

from openpyxl import Workbook

from corta_el_plano.own_data.reading import read_sheet

INPUTS = Path(__file__).parent / "inputs"
CLEAN = (INPUTS / "same" / "clean.csv").read_bytes()


def read(text, marks=None):
    return read_sheet(text.encode(), marks)


def cells(sheet):
    return [[column.name for column in sheet.columns], *sheet.head(sheet.rows)]


def said(sheet):
    return " ".join(sheet.remarks)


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
