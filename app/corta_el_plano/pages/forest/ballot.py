"""How the forest's trees vote on one training point."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

from corta_el_plano.common import phrases
from corta_el_plano.common.ranking import leaders
from corta_el_plano.language import Catalog, Joined, Text, Words, sentences
from corta_el_plano.pages.forest.model import ForestState
from corta_el_plano.plane.forest import Forest, Voting
from corta_el_plano.plane.points import PointSet
from ensembles.arrays import Floats
from ensembles.ties import most_voted, winners

say = Catalog(__name__)


class Ballot(NamedTuple):
    votes: list[tuple[int, bool]]  # each tree's class, and whether its sample left the point out
    everyone: Words
    outsiders: Words


def ballot(points: PointSet, state: ForestState, forest: Forest, point: int) -> Ballot:
    names, voting = points.class_names, state.voting
    votes = forest.ballots_at(points.X[point], state.trees)
    left_out = forest.repeats[: state.trees, point] == 0
    totals, outside = votes.sum(axis=0), votes[left_out].sum(axis=0)
    count = say("everyone", voting=voting, tally=_tally(totals, names, voting))
    everyone = sentences(count, verdict(totals, names))
    outsiders: Words = say("no-outsiders")
    if left_out.any():
        tally = _tally(outside, names, voting)
        count = say("outsiders", trees=left_out.sum(), voting=voting, tally=tally)
        outsiders = sentences(count, verdict(outside, names))
    each = zip(winners(votes).tolist(), left_out.tolist(), strict=True)
    return Ballot(list(each), everyone, outsiders)


def verdict(totals: Floats, names: Sequence[Words]) -> Text:
    """A vote's winner, or the rule that settles its tie."""
    best = list(compress(names, most_voted(totals)))
    if len(best) > 1:
        return say("tie", names=best, first=best[0])
    # A tree's vote is exact, so shares that read the same can still have a winner.
    return say("winner", name=best[0], narrowly=len(leaders(totals / totals.sum())) > 1)


def _tally(totals: Floats, names: Sequence[Words], voting: Voting) -> Joined:
    if voting == "hard":
        return phrases.tally(totals, names)
    shares = zip(totals / totals.sum(), names, strict=True)
    return Joined(say("share-of-class", share=share, name=name) for share, name in shares)
