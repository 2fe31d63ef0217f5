"""What the class has achieved: its forest's vote, and the table that the teacher downloads."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from app.classroom import texts
from app.classroom.model.room import Room
from app.classroom.model.seat import Entry, Round, Seat
from app.common.numbers import decimal
from app.plane.exports import as_plain_text, spreadsheet
from app.plane.forest import MAP_CELLS
from app.plane.points import Floats, Ints, PointSet
from app.plane.scores import Scores, score
from ensembles.regions import vote_map
from ensembles.votes import winners

Handed = list[tuple[Seat, Entry]]


@dataclass(frozen=True)
class ClassForest:
    shares: Floats  # (row, column, class)
    on_training: Ints
    scores: Scores


def handed_in(room: Room, round: Round) -> Handed:
    """The students who have cut. One who has not yet casts no vote."""
    return [(seat, seat.entries[round]) for seat in room.seats.values() if round in seat.entries]


def vote(points: PointSet, entries: Sequence[Entry]) -> ClassForest:
    """One whole vote a tree; a tie goes to the first class."""
    one_hot = np.eye(len(points.classes))
    on_training = winners(np.sum([one_hot[entry.on_training] for entry in entries], axis=0))
    on_new = winners(np.sum([one_hot[entry.on_new] for entry in entries], axis=0))
    trees = [entry.partition.tree for entry in entries]
    shares = vote_map(trees, points.bounds, MAP_CELLS) / len(trees)
    return ClassForest(shares, on_training, score(points, on_training, on_new))


def judged(scores: Scores) -> float:
    """The validation accuracy, or the training one where nothing is held out."""
    return scores.training if scores.validation is None else scores.validation


def as_csv(room: Room) -> str:
    points = room.points
    rows: list[Sequence[str]] = [texts.CSV_HEADER]
    for seat in room.seats.values():
        first = ["", "", ""]
        if cut := seat.notebook.first_cut:
            position = points.position(cut.axis, cut.threshold).replace("−", "-")
            first = [as_plain_text(points.axes[cut.axis]), position, decimal(seat.first_gain, 4)]
        trees = (_cells(seat.entries.get(round)) for round in (Round.OWN_TREE, Round.FOREST))
        rows.append([seat.alias, *first, *(cell for cells in trees for cell in cells)])
    if entries := [entry for _, entry in handed_in(room, Round.FOREST)]:
        rows.append([texts.CLASS_FOREST, *[""] * 7, *_accuracies(vote(points, entries).scores)])
    return spreadsheet(rows)


def _cells(entry: Entry | None) -> list[str]:
    if entry is None:
        return ["", "", ""]
    return [str(entry.partition.tree.n_leaves), *_accuracies(entry.scores)]


def _accuracies(scores: Scores) -> list[str]:
    both = (scores.training, scores.validation)
    return ["" if value is None else decimal(value, 4) for value in both]
