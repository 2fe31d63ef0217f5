"""What `corta-el-plano --check` prints: a file's table as it was understood."""

import csv
import io
import math
import sys
from typing import TextIO

from corta_el_plano.own_data.reading import Sheet, SheetColumn


def print_sheet(sheet: Sheet) -> None:
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(column.name for column in sheet.columns)
    writer.writerows(zip(*map(_cells, sheet.columns), strict=True))
    write(sys.stderr, "".join(f"{remark}\n" for remark in sheet.remarks))
    write(sys.stdout, table.getvalue())


def write(stream: TextIO, text: str) -> None:
    """As UTF-8 with bare line feeds, whatever the platform and the locale."""
    stream.flush()
    stream.buffer.write(text.encode(errors="replace"))
    stream.buffer.flush()


def _cells(column: SheetColumn) -> list[str]:
    values = column.values.tolist()
    if not column.is_numeric:
        return [column.text(value) for value in values]
    return ["" if math.isnan(value) else repr(value).removesuffix(".0") for value in values]
