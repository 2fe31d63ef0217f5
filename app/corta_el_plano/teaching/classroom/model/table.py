"""The table that the teacher downloads: a row for each student, and columns for each stop."""

from collections.abc import Sequence

from corta_el_plano.common.spreadsheet import as_plain_text, spreadsheet
from corta_el_plano.language.numbers import decimal
from corta_el_plano.lesson.scenes.summary.scene import WRITING, SummaryScene
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.plane.scores import Scores
from corta_el_plano.teaching.classroom import texts
from corta_el_plano.teaching.classroom.model import results
from corta_el_plano.teaching.classroom.model.plan import CHAIN, ROUNDS, STOPS, Round
from corta_el_plano.teaching.classroom.model.room import Room
from corta_el_plano.teaching.classroom.model.seat import Entry, Seat


def as_csv(room: Room) -> str:
    plan = room.record.plan
    has_rounds = any(name in ROUNDS for name in plan)
    header = ["alias", *texts.ROUND_COLUMNS * has_rounds]
    for name in (name for name in plan if name not in ROUNDS):
        columns = texts.CHAIN_COLUMNS if name == CHAIN else texts.SCENE_COLUMNS
        columns += (texts.WRITING_COLUMN,) * (name == SummaryScene.name)
        header += [f"{STOPS[name].title}: {column}" for column in columns]
    rows: list[Sequence[str]] = [header]
    for seat in room.students:
        row = [seat.alias, *(_rounds(room, seat) if has_rounds else [])]
        rows.append(row + [cell for name in plan for cell in _stop(room, seat, name)])
    if entries := [entry for _, entry in results.handed_in(room, Round.FOREST)]:
        scores = results.vote(room.points, entries).scores
        row = [texts.CLASS_FOREST, *[""] * 7, *_accuracies(scores)]
        rows.append(row + [""] * (len(header) - len(row)))
    return spreadsheet(rows)


def _stop(room: Room, seat: Seat, name: str) -> list[str]:
    if name == CHAIN:
        stumps, chain = seat.record.stumps, room.direction.chain
        taken = sum(stumps.get(link) == gap for link, gap in enumerate(chain))
        return [str(len(stumps)), str(taken)]
    if name not in SCENES:
        return []
    mark = seat.mark(name)
    cells = [texts.STATUSES[mark.status], str(mark.right_at_first), str(mark.checks)]
    if name == SummaryScene.name:
        cells.append(as_plain_text("".join(room.answer_of(seat, name).tries.get(WRITING, ()))))
    return cells


def _rounds(room: Room, seat: Seat) -> list[str]:
    points, first = room.points, ["", "", ""]
    if cut := seat.notebook.first_cut:
        position = points.position(cut.axis, cut.threshold).replace("−", "-")
        first = [as_plain_text(points.axes[cut.axis]), position, decimal(seat.first_gain, 4)]
    return [*first, *_tree(seat.entry(Round.OWN_TREE)), *_tree(seat.entry(Round.FOREST))]


def _tree(entry: Entry | None) -> list[str]:
    if entry is None:
        return ["", "", ""]
    return [str(entry.partition.tree.n_leaves), *_accuracies(entry.scores)]


def _accuracies(scores: Scores) -> list[str]:
    both = (scores.training, scores.validation)
    return ["" if value is None else decimal(value, 4) for value in both]
