"""Has openpyxl read a workbook through an archive of ours, which can refuse too much work."""

import io
from typing import Any
from zipfile import ZipFile


def worksheets(content: bytes, archive: ZipFile) -> list[Any]:
    from openpyxl.reader.excel import ExcelReader

    reader = ExcelReader(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    reader.archive = archive
    reader.read()
    return reader.wb.worksheets


def path_in_archive(sheet: Any) -> str:
    return str(sheet._worksheet_path)
