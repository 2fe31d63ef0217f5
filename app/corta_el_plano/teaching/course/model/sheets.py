"""The gradebook as files, in the list's own order."""

import csv
import io
from collections import Counter
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

from corta_el_plano.common.spreadsheet import as_plain_text
from corta_el_plano.language import Catalog, locale, numbers
from corta_el_plano.teaching.course.model.grades import Column, Row, on_scale
from corta_el_plano.teaching.course.model.records import CourseRecord

say = Catalog(__name__)

Table = list[list[str | float | None]]


def table(course: CourseRecord, columns: Sequence[Column], rows: Sequence[Row]) -> Table:
    def grade(share: float | None) -> float | None:
        if share is None:
            return None
        return float(locale.within("en", numbers.decimal, *on_scale(share, course.scale)))

    titles = _told_apart([str(column.title) for column in columns])
    held = [at for at, column in enumerate(columns) if column.is_class and column.counts]
    header = [course.id_title or say("column-id"), say("column-name"), *titles]
    header += [say("column-total", scale=course.scale), say("column-attended")]
    header += [say("column-present", title=titles[at]) for at in held]
    found: Table = [[*map(str, header)]]
    for row in rows:
        grades = [grade(cell.share) for cell in row.cells]
        attendance = [row.attended, *(int(not row.cells[at].is_absent) for at in held)]
        found.append([row.student.id, row.student.name, *grades, grade(row.total), *attendance])
    return found


def as_xlsx(lines: Table) -> bytes:
    book = Workbook(write_only=True)
    sheet = book.create_sheet(str(say("sheet-name")))
    sheet.freeze_panes, sheet.column_dimensions["B"].width = "C2", 32

    def as_text(text: str) -> object:
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", text))
        cell.data_type, cell.number_format = "s", "@"  # never a formula, and it keeps its zeros
        return cell

    for line in lines:
        sheet.append([as_text(each) if isinstance(each, str) else each for each in line])
    book.save(file := io.BytesIO())
    return file.getvalue()


def as_moodle_csv(lines: Table) -> str:
    """Commas and decimal points, which Moodle's import takes in any language. It would give a row
    with no id to the student above, so those are left out, unless nobody has an id."""
    with_id = [line for line in lines[1:] if line[0]]
    file = io.StringIO()
    for line in (lines[0], *(with_id or lines[1:])):
        cells = (as_plain_text(each) if isinstance(each, str) else each for each in line)
        csv.writer(file).writerow(cells)
    return "\ufeff" + file.getvalue()


def _told_apart(titles: list[str]) -> list[str]:
    seen: Counter[str] = Counter()
    found = []
    for title in titles:
        seen[title] += 1
        found.append(title if seen[title] == 1 else f"{title} ({seen[title]})")
    return found
