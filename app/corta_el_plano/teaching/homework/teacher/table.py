"""The marks as a spreadsheet. It has no «2/3», which Excel would take for a date."""

from collections.abc import Sequence

from corta_el_plano.common.spreadsheet import as_plain_text, spreadsheet
from corta_el_plano.language import Catalog, Text, Words, sentences
from corta_el_plano.language.numbers import decimal
from corta_el_plano.teaching.homework.assignment import CHALLENGE_PARTS, Assignment
from corta_el_plano.teaching.homework.marks import Mark
from corta_el_plano.teaching.homework.teacher.marking import Row
from corta_el_plano.teaching.homework.teacher.pile import Problem

say = Catalog(__name__)


def as_csv(assignment: Assignment, rows: Sequence[Row], problems: Sequence[Problem]) -> str:
    """The files that went unmarked follow, so that nobody is taken not to have handed in."""
    header: list[Words] = [say("column-name"), say("column-file")]
    header += [say("column-grade"), say("column-warning")]
    header += [column for part in assignment.parts for column in _cells(assignment, part, Mark())]
    lines: list[list[Words]] = [[*map(as_plain_text, header)]]
    for row in rows:
        grade = "" if row.out_of_ten is None else decimal(row.out_of_ten, 1)
        cells = [cell for pair in row.marks.items() for cell in _cells(assignment, *pair).values()]
        name, file = as_plain_text(row.work.name), as_plain_text(row.file)
        lines.append([name, file, grade, sentences(*row.warnings), *cells])
    for file, words in problems:
        lines.append(["", as_plain_text(file), "", words, *[""] * (len(header) - 4)])
    return spreadsheet(lines)


def _cells(task: Assignment, part: str, mark: Mark) -> dict[Text, Words]:
    """By their columns' headers."""
    title = task.titles[part]
    status = mark.words if part in CHALLENGE_PARTS else mark.status_words
    cells = {say("column-status", part=title): status}
    if part in task.written:
        written = "\n".join(text for _, text in mark.written)
        cells[say("column-written", part=title)] = as_plain_text(written)
    elif part not in CHALLENGE_PARTS:
        # A zero would read as a miss.
        cells[say("column-right", part=title)] = str(mark.right) if mark.tried else ""
        cells[say("column-questions", part=title)] = str(mark.questions or "")
    return cells
