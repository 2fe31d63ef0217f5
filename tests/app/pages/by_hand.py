"""Trees read back from their diagrams and applied by hand, in exact decimals and fractions."""

import math
import re
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from corta_el_plano.plane.datasets import SHIPPED, read_rows
from tests.app.pages.shown import number


class Point(NamedTuple):
    x: Decimal
    y: Decimal
    label: int


@cache
def points_of(key):
    """The training points and the new ones, as their file spells them."""
    source, parts = SHIPPED[key], ([], [])
    for x, y, label, part in read_rows(source.file):
        point = Point(Decimal(x), Decimal(y), source.labels.index(label))
        parts[part != "entrenamiento"].append(point)
    return parts


def read_tree(svg):
    """A question is (axis, threshold, yes, no), and a leaf is None."""
    titles = iter(re.findall(r"<rect[^>]*/><text[^>]*>([^<]*)", svg))

    def branch():
        asked = re.fullmatch(r"¿([xy]) ≤ (.*)\?", next(titles))
        return asked and ("xy".index(asked[1]), number(asked[2]), branch(), branch())

    return branch()


def sides(points, axis, threshold):
    return [p for p in points if p[axis] <= threshold], [p for p in points if p[axis] > threshold]


def leaves(tree, training, new):
    """Each leaf's class, training points and new points. A tie goes to the first class."""
    if tree is None:
        counts = Counter(point.label for point in training)
        return [(max(sorted(counts), key=counts.get), training, new)]
    halves = zip(tree[2:], sides(training, *tree[:2]), sides(new, *tree[:2]), strict=True)
    return [leaf for half in halves for leaf in leaves(*half)]


def hits(leaves, new):
    return sum(point.label == leaf[0] for leaf in leaves for point in leaf[1 + new])


def impurity(points, criterion):
    shares = [n / len(points) for n in Counter(point.label for point in points).values()]
    if criterion == "gini":
        return 1 - sum(share**2 for share in shares)
    return -sum(share * math.log2(share) for share in shares)


def gain(points, axis, threshold, criterion):
    after = sum(len(side) * impurity(side, criterion) for side in sides(points, axis, threshold))
    return impurity(points, criterion) - after / len(points)


@cache
def best_gain(key, criterion):
    points = points_of(key)[0]
    return max(gain(points, axis, p[axis], criterion) for p in points for axis in (0, 1))


def percentage(right, total):
    """With one decimal, a half rounding up."""
    tenths = math.floor(Fraction(1000 * int(right), total) + Fraction(1, 2))
    return f"{tenths // 10},{tenths % 10} %"


def forest_hits(trees, X, y, soft=False):
    """Walks each tree's arrays, and adds up the votes."""
    right = 0
    nodes = [
        list(zip(*(a.tolist() for a in (t.feature, t.threshold, t.left, t.right, t.value))))  # noqa: B905
        for t in trees
    ]
    for place, label in zip(X.tolist(), y.tolist(), strict=True):
        votes = Counter()
        for tree in nodes:
            axis, threshold, yes, no, counts = tree[0]
            while axis >= 0:
                axis, threshold, yes, no, counts = tree[yes if place[axis] <= threshold else no]
            if soft:
                votes.update({code: n / sum(counts) for code, n in enumerate(counts)})
            else:
                votes[counts.index(max(counts))] += 1
        right += label == max(sorted(votes), key=lambda code: round(votes[code], 9))
    return right
