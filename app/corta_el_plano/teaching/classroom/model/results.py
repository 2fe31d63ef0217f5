"""What the class has achieved in the rounds: its forest's vote, and the verdicts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from corta_el_plano.common.ranking import lead, leaders
from corta_el_plano.language import Catalog, Text, Words, sentences, shared
from corta_el_plano.plane.forest import MAP_CELLS
from corta_el_plano.plane.points import PointSet
from corta_el_plano.plane.scores import Scores, score
from corta_el_plano.teaching.classroom.model.plan import Round
from corta_el_plano.teaching.classroom.model.room import Room
from corta_el_plano.teaching.classroom.model.seat import Entry, Seat
from ensembles.arrays import Floats, Ints
from ensembles.forest.votes import count_votes
from ensembles.regions import vote_map
from ensembles.ties import compare_scores, winners

say = Catalog(__name__)


NO_CUTS_YET = say("no-cuts-yet")

Handed = list[tuple[Seat, Entry]]


@dataclass(frozen=True)
class ClassForest:
    """One whole vote a tree; a tie goes to the first class."""

    points: PointSet
    entries: Sequence[Entry]

    @property
    def shares(self) -> Floats:
        """As (row, column, class)."""
        trees = [entry.partition.tree for entry in self.entries]
        return vote_map(trees, self.points.bounds, MAP_CELLS) / len(trees)

    @property
    def on_training(self) -> Ints:
        return self._vote([entry.on_training for entry in self.entries])

    @cached_property
    def scores(self) -> Scores:
        on_new = self._vote([entry.on_new for entry in self.entries])
        return score(self.points, self.on_training, on_new)

    def _vote(self, answers: list[Ints]) -> Ints:
        return winners(count_votes(answers, len(self.points.class_names)))


def handed_in(room: Room, round: Round) -> Handed:
    """The students who have cut. One who has not yet casts no vote."""
    return [(seat, entry) for seat in room.students if (entry := seat.entry(round))]


def judged(scores: Scores) -> float:
    """The validation accuracy, or the training one where nothing is held out."""
    return scores.training if scores.validation is None else scores.validation


def own_cut_remark(condition: Words, gain: float) -> Text:
    return say("own-cut", condition=condition, gain=gain)


def own_tree_remark(scores: Scores) -> Text:
    if scores.validation is None:
        return say("own-score", training=scores.training)
    return say("own-scores", training=scores.training, validation=scores.validation)


def first_cut_remark(own: tuple[Words, float] | None, best: Words, best_gain: float) -> Words:
    """`own` is the student's condition and its gain. Any cut that gains as much is a best one."""
    if own and compare_scores(own[1], best_gain) >= 0:
        return say("best-cut-found", best=own[0], gain=best_gain)
    mine = own_cut_remark(*own) if own else None
    return sentences(mine, say("best-cut", best=best, gain=best_gain))


def own_trees_remark(trees: Sequence[tuple[Words, int, float, float]]) -> Words:
    """Each tree is an alias, its regions, and its training and validation accuracy."""
    if not trees:
        return NO_CUTS_YET
    best = [trees[index] for index in leaders(validation for *_, validation in trees)]
    name, leaves, _, validation = min(best, key=lambda tree: tree[1])  # the simplest of them
    regions, worse = (
        shared("regions", count=leaves),
        sum(lead(new, seen) < 0 for *_, seen, new in trees),
    )
    return sentences(
        say("best-tree", best=name, regions=regions, validation=validation, tied=len(best) - 1),
        say("worse-on-new-points", worse=worse, total=len(trees)),
    )


def forest_remark(forest: float, trees: Sequence[tuple[Words, float]], validated: bool) -> Words:
    """The forest's accuracy against its trees', each given with its alias."""
    if not trees:
        return NO_CUTS_YET
    if len(trees) == 1:
        return say("forest-of-one", validated=validated, forest=forest)
    accuracies, total = [accuracy for _, accuracy in trees], len(trees)
    best, top = trees[leaders(accuracies)[0]]
    beaten = sum(lead(accuracy, forest) < 0 for accuracy in accuracies)
    standing = {
        1: say("forest-wins"),
        0: say("forest-ties", beaten=beaten, total=total, best=best),
        -1: say("forest-loses", beaten=beaten, total=total, best=best, top=top),
    }[lead(forest, top)]
    mean = sum(accuracies) / total
    score = say("forest-against-trees", validated=validated, forest=forest, mean=mean)
    return sentences(score, standing)
