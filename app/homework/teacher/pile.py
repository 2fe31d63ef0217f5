"""The files that a teacher has brought. One that cannot be used is named, and stops no other."""

import io
import zipfile
from collections import Counter
from typing import NamedTuple

from app.common.errors import RefusalError
from app.homework import handin, texts
from app.homework.assignment import Assignment
from app.homework.work import Homework

MOST_FILES = 600
_LARGEST_MEMBER = 100_000
_LONGEST_NAME = 120


class Sheet(NamedTuple):
    file: str
    work: Homework


class Pile:
    def __init__(self) -> None:
        self._read: list[tuple[str, handin.HandIn]] = []
        self._problems: list[str] = []
        self._overflowed = False

    def __len__(self) -> int:
        return len(self._read) + len(self._problems)

    def add(self, name: str, content: bytes | None) -> None:
        """Without content, it was too large to send. A zip is what an LMS makes of a class's."""
        if not self._has_room():
            return
        name = name[-_LONGEST_NAME:]
        try:
            if content is None or len(content) > handin.LARGEST_FILE:
                raise RefusalError(texts.TOO_LARGE)
            if name.lower().endswith(".zip"):
                self._add_members(name, content)
            else:
                self._read.append((name, handin.read(content)))
        except RefusalError as refusal:
            self._problems.append(texts.about_file(name, str(refusal)))

    def assignments(self) -> list[tuple[Assignment, int]]:
        """With how many files each has, the commonest first."""
        return Counter(each.assignment for _, each in self._read).most_common()

    def sorted_for(self, assignment: Assignment | None) -> tuple[list[Sheet], list[str]]:
        """That task's work by name, and what there is to say of the other files."""
        sheets: dict[str, list[Sheet]] = {}
        said = [texts.too_many_files(MOST_FILES)] * self._overflowed + self._problems
        for file, each in self._read:
            work, title, problem = each.work, each.assignment.heading, ""
            namesakes = sheets.setdefault(work.student, [])
            if each.assignment != assignment:
                problem = texts.other_task(title, bool(assignment and assignment.heading == title))
            elif copy := next((sheet for sheet in namesakes if sheet.work == work), None):
                problem = texts.copy_of(copy.file)
            else:
                problem = texts.same_name(work.name, namesakes[0].file) if namesakes else ""
                namesakes.append(Sheet(file, work))
            if problem:
                said.append(texts.about_file(file, problem))
        return [sheet for student in sorted(sheets) for sheet in sheets[student]], said

    def _has_room(self) -> bool:
        self._overflowed = len(self) >= MOST_FILES
        return not self._overflowed

    def _add_members(self, name: str, content: bytes) -> None:
        before = len(self)
        try:
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                for member in archive.infolist():
                    path = member.filename
                    if member.is_dir() or path.startswith("__MACOSX/") or ".DS_Store" in path:
                        continue
                    if not self._has_room():
                        break
                    if (unpacked := _unpacked(archive, member)) is None:
                        self._problems.append(texts.about_file(path, texts.DAMAGED_ZIP))
                    else:
                        self.add(path, unpacked)
        except Exception as error:  # zipfile has no one class for a damaged or locked archive
            raise RefusalError(texts.DAMAGED_ZIP) from error
        if len(self) == before:
            raise RefusalError(texts.EMPTY_FILE)


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes | None:
    # Other methods cannot be stopped once they have unpacked too much.
    is_plain = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if not is_plain or member.filename.lower().endswith(".zip"):
        return None
    try:
        with archive.open(member) as file:
            return file.read(_LARGEST_MEMBER)
    except Exception:  # damaged or locked, which must not stop the members after it
        return None
