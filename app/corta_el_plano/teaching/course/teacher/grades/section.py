"""«Notas»: a row for each student and a column for each class and task."""

from collections import Counter
from contextlib import suppress
from functools import lru_cache
from typing import Any, Literal

from markupsafe import Markup

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, locale, numbers
from corta_el_plano.lesson.engine.scene import NotReadyError
from corta_el_plano.lesson.engine.steps import read_number
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.view import View
from corta_el_plano.teaching.classroom.model.store import Key
from corta_el_plano.teaching.course.model import grades, sheets
from corta_el_plano.teaching.course.model.course import Course
from corta_el_plano.teaching.course.model.grades import NEEDS_HELP, Cell, Column, Row
from corta_el_plano.teaching.course.teacher.grades import work
from corta_el_plano.teaching.course.teacher.grades.book import Book
from corta_el_plano.teaching.course.teacher.section import Section
from corta_el_plano.teaching.homework.handin import plain_name

say = Catalog(__name__)

_LARGEST_SCALE = 1000
_ROWS_AT_ONCE = 60  # a browser takes a second to lay out 400


class Grades(Section):
    name, title = "notas", say("title")

    def __init__(self, page: Page[Any], course: Course, secrets: list[str]) -> None:
        super().__init__(page, course, secrets)
        self._book = Book(course, page.jobs, page.visit.refresh)
        self._picked = (0, "")  # a student and a column
        self._refused: RefusalError | None = None  # the last grade typed, if it was not saved
        self._first = 0  # of the rows on show

    def actions(self) -> Actions:
        return offer(self.set_scale, self.pick, self.give, self.excuse, self.download, self.turn)

    def set_scale(self, value: str) -> None:
        if not 1 <= (scale := read_number(value[:20]) or 0) <= _LARGEST_SCALE:
            raise RefusalError(say("bad-scale", most=_LARGEST_SCALE))
        self.course.change(scale=scale)

    def pick(self, student: int, column: str) -> None:
        """A grade is sent on leaving its field, so that same press must not hide its refusal."""
        refused, self._refused = self._refused, None
        if refused:
            raise refused
        self._picked = student, column

    def turn(self, first: int) -> None:
        self._first = first

    def give(self, student: int, key: str, grade: str) -> None:
        """With no grade, the app's own comes back."""
        marks, scale = dict(self.course.student(student).marks), self.course.record.scale
        marks.pop(key[:80], None)
        self._refused = None
        if grade.strip():
            value = None if {"/", "%"} & set(grade) else read_number(grade[:20])
            if value is None or not 0 <= value <= scale:
                self._refused = RefusalError(say("bad-grade", scale=scale))
                raise self._refused
            marks[key[:80]] = value / scale
        read = self.course.student(student).read | self._writing_at(student, key)
        self.course.change_student(student, marks=marks, read=read)

    def excuse(self, student: int, key: str) -> None:
        self.course.change_student(
            student, marks=self.course.student(student).marks | {key[:80]: None}
        )

    def download(self, kind: Literal["xlsx", "csv"]) -> None:
        self._book.read_all()
        if not self._book.is_marked:
            raise RefusalError(say("still-marking"))
        record, columns = self.course.record, self._book.columns() or []
        lines = sheets.table(record, columns, grades.rows(record.students, columns))
        name = f"{plain_name(say('grades-file', name=record.name))}.{kind}"
        write = sheets.as_xlsx if kind == "xlsx" else sheets.as_moodle_csv
        self.page.visit.send_file(name, write(lines))
        unnamed = [line[1] for line in lines[1:] if not line[0]]
        if kind == "csv" and 0 < len(unnamed) < len(lines) - 1:
            self.page.notice = say("left-out", names=unnamed)

    def stored(self, key: Key) -> bool:
        return self._book.stored(key)

    def catch_up(self) -> None:
        self._book.mark_overdue()
        self._book.refresh()

    def close(self) -> None:
        self._book.close()

    def view(self) -> View:
        self._book.ask_for_marks()
        columns, scale = self._book.columns(), self.course.record.scale
        if columns is None:
            return View({"columns": None})
        rows = grades.rows(self.course.students, columns)
        starts = range(0, len(rows), _ROWS_AT_ONCE)
        first = self._first if self._first in starts else 0
        context = {
            "columns": columns,
            "rows": rows[first : first + _ROWS_AT_ONCE],
            "pages": [(at, min(at + _ROWS_AT_ONCE, len(rows)), at == first) for at in starts],
            "held": grades.classes_held(columns),
            "hardest": Counter(topic for row in rows for topic in row.struggles).most_common(3),
            "test": grades.test_report(self.course.students, columns),
            "needs_help": NEEDS_HELP,
            "scale": numbers.exact(scale),
            "grade": lambda share: _written(share, scale),
            "cells": lambda row: _cells(row, columns, scale),
        }
        return View(context | self._opened(columns, rows))

    def _writing_at(self, student: int, key: str) -> dict[str, int]:
        """Its checksum, so that the cell asks for another look if it is rewritten."""
        return {
            f"{column.key}/{part}": checksum
            for column in self._book.columns() or ()
            if (result := column.results.get(student))
            for part, checksum in result.written.items()
            if key == f"{column.key}/{part}"
        }

    def _opened(self, columns: list[Column], rows: list[Row]) -> dict[str, Any]:
        student, key = self._picked
        row = next((each for each in rows if each.number == student), None)
        at = next((at for at, each in enumerate(columns) if each.key == key), None)
        if row is None or at is None:
            return {"opened": None, "done": None}
        column, compute, done = columns[at], self.page.jobs.result, None
        with suppress(NotReadyError, ValueError):
            if student in column.results and not column.is_class:
                done = work.in_task(self.course, int(key), student, compute)
            elif student in column.results and (room := self.course.rooms.find(key)):
                done = work.in_class(room, student, compute)
        place = rows.index(row)
        following = rows[place + 1].number if place + 1 < len(rows) else 0
        return {"opened": (row, column, row.cells[at], following), "done": done}


def _written(share: float | None, scale: float) -> str:
    return "—" if share is None else numbers.decimal(*grades.on_scale(share, scale))


def _cells(row: Row, columns: list[Column], scale: float) -> Markup:
    """Not in the template, which is too slow for the thousands of a large course."""
    tag = locale.current.get()
    both = zip(row.cells, columns, strict=True)
    return Markup("".join([_cell(cell, column.is_class, scale, tag) for cell, column in both]))


@lru_cache(4096)
def _cell(cell: Cell, is_class: bool, scale: float, _locale: str) -> str:
    text: object = _written(cell.share, scale)
    if cell.is_overruled:
        text = say("excused") if cell.share is None else f"{text} ✎"
    elif cell.is_absent and cell.counts:
        text = say("absent") if is_class else say("not-done")
    elif is_class and cell.share is None and not cell.is_absent:
        text = say("present")
    is_low = cell.counts and cell.share is not None and cell.share < NEEDS_HELP
    look = Markup(' class="low"') if is_low else ""
    flag = Markup(" <i>{}</i>").format(say("to-read")) if cell.is_to_read else ""
    return str(Markup("<td{}><button>{}{}</button></td>").format(look, text, flag))
