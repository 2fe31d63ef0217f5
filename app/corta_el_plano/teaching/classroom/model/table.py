"""The table that the teacher downloads: a row for each student, and columns for each stop."""

from collections.abc import Iterator, Sequence
from itertools import chain

from corta_el_plano.common.spreadsheet import as_plain_text, spreadsheet
from corta_el_plano.language import Catalog, Text, Words
from corta_el_plano.language.numbers import decimal
from corta_el_plano.plane.scores import Scores
from corta_el_plano.teaching.classroom.model import results, scores
from corta_el_plano.teaching.classroom.model.plan import CHAIN, ROUNDS, Round
from corta_el_plano.teaching.classroom.model.room import Room
from corta_el_plano.teaching.classroom.model.seat import Entry, Seat, status_words

say = Catalog(__name__)


def as_csv(room: Room) -> str:
    plan = room.record.plan
    has_rounds = any(name in ROUNDS for name in plan)
    header = [say("column-alias"), *(_round_columns() if has_rounds else [])]
    header += [column for name in plan for column in _stop_columns(room, name)]
    asked = scores.questions_asked(room)
    header += [say("column-grade")] if asked else []
    rows: list[Sequence[Words]] = [[*map(as_plain_text, header)]]
    for seat in room.students:
        row: list[Words] = [seat.alias, *(_rounds(room, seat) if has_rounds else [])]
        row += [cell for name in plan for cell in _stop(room, seat, name)]
        if asked:
            row.append(decimal(10 * sum(scores.shares(seat, asked).values()) / len(asked), 1))
        rows.append(row)
    if entries := [entry for _, entry in results.handed_in(room, Round.FOREST)]:
        row = [
            say("row-forest"),
            *[""] * 7,
            *_accuracies(results.ClassForest(room.points, entries).scores),
        ]
        rows.append(row + [""] * (len(header) - len(row)))
    return spreadsheet(rows)


def _round_columns() -> Iterator[Text]:
    yield from (say("column-axis"), say("column-threshold"), say("column-gain"))
    for regions in (say("column-regions", round=number) for number in (2, 3)):
        yield from (regions, regions["training"], regions["validation"])


def _stop_columns(room: Room, name: str) -> Iterator[Text]:
    stop = room.stops[name].title
    if name == CHAIN:
        yield from (say("column-proposed", stop=stop), say("column-chosen", stop=stop))
    if name in room.kinds:
        yield say("column-status", stop=stop)
        yield from (say("column-right", stop=stop), say("column-answered", stop=stop))
    if name in room.kinds and not room.kinds[name].questions:
        yield say("column-written", stop=stop)


def _stop(room: Room, seat: Seat, name: str) -> Iterator[Words]:
    if name == CHAIN:
        stumps = seat.record.stumps
        taken = sum(stumps.get(link) == gap for link, gap in enumerate(room.direction.chain))
        yield from (str(len(stumps)), str(taken))
    if name in room.kinds:
        mark = seat.mark(name)
        yield from (status_words(mark.status), str(mark.right_at_first), str(mark.checks))
    if name in room.kinds and not room.kinds[name].questions:
        yield as_plain_text("".join(chain(*room.answer_of(seat, name).tries.values())))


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


def _accuracies(tree: Scores) -> list[str]:
    both = (tree.training, tree.validation)
    return ["" if value is None else decimal(value, 4) for value in both]
