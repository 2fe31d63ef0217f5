"""What the programs of several scenes share. Each prints only figures that are on screen."""

from collections.abc import Sequence
from textwrap import indent
from typing import Any

from numpy.typing import NDArray

from corta_el_plano.code import data, parts
from corta_el_plano.code.data import Data
from corta_el_plano.code.inside import Topic
from corta_el_plano.code.parts import LABELS, PENDING, REMARKS, Part
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import printed, remark, string
from corta_el_plano.language import Catalog, Words, sentences
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.lesson.shared.one_cut import OneCut
from corta_el_plano.lesson.shared.samples import KIND_NAMES
from corta_el_plano.lesson.shared.tables import RealTable, titanic
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.partition import Partition

say = Catalog(__name__)


def of_cuts(cuts: Sequence[OneCut], known: bool = True) -> Program:
    body: list[Part] = [parts.gain("gini")]
    shown = printed(LABELS["gain"], "gain(y[yes], y[~yes])")
    for cut in cuts:
        side = f"yes = X[:, {cut.axis}] <= {cut.cut.threshold}"
        body.append(f"{side}\n{shown}" if known else side)
    return Program(data.of_points(POINTS, new=False), body if known else [*body, PENDING], "gain")


def of_questions(partition: Partition, topic: Topic = "tree") -> Program:
    """A tree whose accuracy is not on show."""
    answers = "for point in X:\n    print(point, predict(*point))"
    points = data.of_points(partition.points, new=False)
    return Program(points, [parts.questions(partition), answers], topic, POINTS)


def of_samples(trees: int, *then: str) -> Program:
    """The two kinds of tree, on the moons. `then` reads `answers`, which has each tree's."""
    stump, whole = map(string, KIND_NAMES.values())
    shown = indent("\n".join(then), "    ")
    grow = f"""kinds = {{{stump}: 1, {whole}: None}}
for kind, depth in kinds.items():
    print(kind)
    {remark(say("code-own-sample"))}
    trees = BaggingClassifier(
        DecisionTreeClassifier(max_depth=depth),
        n_estimators={trees},
        random_state=0,
    ).fit(X, y).estimators_
    {remark(REMARKS["row-per-tree"])}
    answers = np.array([
        tree.predict(X_new) for tree in trees
    ])
{shown}"""
    body = [parts.joined(parts.DRAWS, grow)]
    return Program(data.of_points(shipped_points("lunas")), body, "bagging")


def mean_accuracy() -> str:
    return printed(say("code-mean-accuracy"), "np.mean(answers == y_new)")


def table_data(table: RealTable, columns: Sequence[Words], **arrays: NDArray[Any]) -> Data:
    names = {"columns": list(map(str, columns)), "classes": list(map(str, table.classes))}
    source = say("code-table", title=table.title, credit=table.credit)
    about = sentences(source, say("code-sex") if table is titanic() else None)
    return Data(about, names | arrays)
