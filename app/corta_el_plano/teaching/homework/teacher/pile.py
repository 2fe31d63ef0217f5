"""The files that a teacher has brought. One that cannot be used is named, and stops no other."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Words
from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.teaching.exercises.short_test import change
from corta_el_plano.teaching.exercises.short_test.scene import Rights, taken
from corta_el_plano.teaching.homework import handin
from corta_el_plano.teaching.homework.assignment import Assignment
from corta_el_plano.teaching.homework.teacher.unzipping import Reading, Zip
from corta_el_plano.teaching.homework.work import Homework

say = Catalog(__name__)


MOST_FILES = 600
_LONGEST_NAME = 120

# Among the hand-ins of one name.
Standing = Literal["only", "latest", "earlier", "apart"]


class Sheet(NamedTuple):
    file: str
    work: Homework
    place: Standing = "only"


class Problem(NamedTuple):
    file: str
    words: Words


class Pile:
    def __init__(self) -> None:
        self.read: list[tuple[str, handin.HandIn]] = []
        self._refused: list[Problem] = []
        self._overflowed = False
        self._unzipping: Reading[None]
        self.wanted: tuple[int, int] | None = None  # the next piece of the last zip added

    def __len__(self) -> int:
        return len(self.read) + len(self._refused)

    def add(self, name: str, size: int, content: bytes | None) -> None:
        """A zip, which is what an LMS makes of a class's files, comes without its content."""
        if not self._has_room():
            return
        name = name[-_LONGEST_NAME:]
        if name.lower().endswith(".zip"):
            self._unzipping = self._add_members(name, Zip(name, size))
            self.wanted = next(self._unzipping, None)
            return
        try:
            if content is None or len(content) > handin.LARGEST_FILE:
                raise handin.not_a_handin(name)
            self.read.append((name, handin.read(content, name)))
        except RefusalError as refusal:
            self._refused.append(Problem(name, refusal.words))

    def add_piece(self, start: int, content: bytes) -> None:
        if self.wanted and self.wanted[0] == start:
            try:
                self.wanted = self._unzipping.send(content[: self.wanted[1] - start])
            except StopIteration:
                self.wanted = None

    @property
    def problems(self) -> list[Problem]:
        too_many = Problem("", say("too-many-files", most=MOST_FILES))
        return [too_many] * self._overflowed + self._refused

    def assignments(self) -> list[tuple[Assignment, int]]:
        """With how many files each has, the commonest first."""
        return Counter(each.assignment for _, each in self.read).most_common()

    def test_report(self) -> change.Report | None:
        """The two forms may have been two tasks, done under one name."""
        names = {each.work.student: each.work.name for _, each in self.read}
        tests: dict[str, dict[str, Rights]] = {student: {} for student in sorted(names)}
        for _, each in self.read:
            tests[each.work.student] = taken(each.work.answers) | tests[each.work.student]
        return change.report((names[student], forms) for student, forms in tests.items())

    def sorted_for(self, assignment: Assignment | None) -> tuple[list[Sheet], list[Problem]]:
        """That task's work by name, and what there is to say of the files that go unmarked."""
        sheets: dict[str, list[Sheet]] = {}
        said, written = self.problems, assignment.written if assignment else []
        for file, each in self.read:
            work = each.work
            namesakes = sheets.setdefault(work.student, [])
            if each.assignment != assignment:
                said.append(
                    Problem(file, handin.of_another_task(file, each.assignment, assignment))
                )
            elif copy := next((sheet for sheet in namesakes if sheet.work == work), None):
                said.append(Problem(file, say("file-is-copy", file=file, first=copy.file)))
            else:
                namesakes.append(Sheet(file, work))
        return [sheet for name in sorted(sheets) for sheet in _placed(sheets[name], written)], said

    def _has_room(self) -> bool:
        self._overflowed = len(self) >= MOST_FILES
        return not self._overflowed

    def _add_members(self, name: str, archive: Zip) -> Reading[None]:
        try:
            if not (members := (yield from archive.members())):
                raise handin.empty(name)
        except RefusalError as refusal:
            self._refused.append(Problem(name, refusal.words))
            return
        for member in members:
            if not self._has_room():
                break
            file = member.filename[-_LONGEST_NAME:]
            try:
                self.add(file, member.file_size, (yield from archive.unpacked(member, file)))
            except RefusalError as refusal:
                self._refused.append(Problem(file, refusal.words))


def _placed(namesakes: Sequence[Sheet], written: Sequence[str]) -> list[Sheet]:
    """The latest first. A hand-in has no date, and a file's own changes whenever it is copied."""
    if len(namesakes) < 2:
        return list(namesakes)
    ends: list[Sheet] = []
    earlier: list[Sheet] = []
    for sheet in sorted(namesakes, key=lambda sheet: -sheet.work.revision):
        is_earlier = any(_continues(end.work, sheet.work, written) for end in ends)
        (earlier if is_earlier else ends).append(sheet)
    place: Standing = "latest" if len(ends) == 1 else "apart"
    return [
        *(sheet._replace(place=place) for sheet in ends),
        *(sheet._replace(place="earlier") for sheet in earlier),
    ]


def _continues(work: Homework, before: Homework, written: Sequence[str]) -> bool:
    """Tries and met challenges are never taken back. Only a written answer can be."""
    met = {proof.challenge for proof in work.proofs}
    return (
        work.revision > before.revision
        and all(proof.challenge in met for proof in before.proofs)
        and all(
            (later := work.answers.get(scene, Answer()).tries.get(step))
            and (scene in written or later[0] == tries[0])
            for scene, answer in before.answers.items()
            for step, tries in answer.tries.items()
            if tries
        )
    )
