"""A fitted tree for Matplotlib or Graphviz, with the boxes that scikit-learn's tutorials show."""

from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import IO, Any

import numpy as np

from ensembles.base.checks import as_integer
from ensembles.drawing import palette
from ensembles.drawing.cards import Card
from ensembles.drawing.layout import Diagram, lay_out
from ensembles.tree import LEAF
from ensembles.tree.estimators import DecisionTreeClassifier, DecisionTreeRegressor
from ensembles.tree.missing import TreeWithMissing
from ensembles.tree.text import checked_names

_LARGEST_TYPE = 12  # points


@dataclass
class _Boxes:
    """The options that both drawings take."""

    model: DecisionTreeClassifier | DecisionTreeRegressor
    max_depth: int | None = None
    feature_names: Iterable[str] | None = None
    class_names: Iterable[str] | bool | None = None
    filled: bool = False
    impurity: bool = True
    node_ids: bool = False
    proportion: bool = False
    rounded: bool = False
    precision: int = 3

    def __post_init__(self) -> None:
        model = self.model
        if not isinstance(model, DecisionTreeClassifier | DecisionTreeRegressor):
            raise ValueError(f"this needs one of this package's decision trees, not {model!r}")
        model._check_fitted()
        self.tree, self.depths = model.tree_, model.tree_.compute_node_depths() - 1
        self._impurities, self._sizes = self.tree.impurity, self.tree.n_node_samples
        self._deepest = (
            self.tree.n_nodes
            if self.max_depth is None
            else as_integer("max_depth", self.max_depth, 0)
        )
        numbered = (f"x[{at}]" for at in range(model.n_features_in_))
        self._features = checked_names("feature_names", self.feature_names, numbered)
        self._classes: list[object] = []
        if (
            isinstance(model, DecisionTreeClassifier)
            and self.class_names is not None
            and self.class_names is not False
        ):
            given = None if isinstance(self.class_names, bool) else self.class_names
            self._classes = checked_names(
                "class_names", given, (f"y[{at}]" for at in range(len(model.classes_)))
            )

    def diagram(self) -> Diagram:
        """A card's title is its box's longest line, which spaces the boxes out."""
        shown = np.flatnonzero(self.depths <= self._deepest).tolist()

        def describe(node: int) -> Card:
            return Card(max(self.lines(node), key=len), " ")

        return lay_out(self.tree, describe, shown, most=0, folded=lambda _: " ")

    def lines(self, node: int) -> list[str]:
        tree, is_classifier = self.tree, isinstance(self.model, DecisionTreeClassifier)
        if self.depths[node] > self._deepest:
            return ["(...)"]
        lines = [f"node #{node}"] * self.node_ids
        if tree.feature[node] != LEAF:
            takes_gaps = isinstance(tree, TreeWithMissing) and tree.missing_left[node]
            name, at = self._features[tree.feature[node]], self._number(tree.threshold[node])
            lines.append(f"{name} <= {at}{' or missing' * bool(takes_gaps)}")
        if self.impurity:
            lines.append(f"{self.model.criterion} = {self._number(self._impurities[node])}")
        size = self._sizes[node]
        lines.append(f"samples = {f'{size / self._sizes[0]:.1%}' if self.proportion else size}")
        value = tree.value[node] / (tree.weight[node] if self.proportion and is_classifier else 1)
        are_counts = is_classifier and not self.proportion and not (tree.value % 1).any()
        written = ", ".join(str(int(each)) if are_counts else self._number(each) for each in value)
        lines.append(f"value = [{written}]" if is_classifier else f"value = {written}")
        if self._classes:
            lines.append(f"class = {self._classes[int(value.argmax())]}")
        return lines

    def colour(self, node: int) -> str:
        """Deeper for a purer node, or a higher mean."""
        values = self.tree.value
        if not self.filled or self.depths[node] > self._deepest:
            return "#ffffff"
        if isinstance(self.model, DecisionTreeRegressor):
            return palette.tint(
                palette.ACTION, 0.5 * (values[node, 0] - values.min()) / (np.ptp(values) or 1)
            )
        *_, second, first = 0, *np.sort(values[node] / values[node].sum())
        style = palette.CLASSES[int(values[node].argmax()) % len(palette.CLASSES)]
        return style.shade((first - second) / (1 - second))

    def _number(self, value: float) -> str:
        return str(round(float(value), self.precision) + 0.0)


def plot_tree(
    decision_tree: DecisionTreeClassifier | DecisionTreeRegressor,
    *,
    ax: Any = None,
    fontsize: float | None = None,
    **options: Any,
) -> list[Any]:
    """Draws on `ax`, or on Matplotlib's current axes. Returns each box's annotation."""
    from matplotlib import pyplot  # nothing else in the package needs it

    boxes = _Boxes(decision_tree, **options)
    drawn, ax = boxes.diagram(), ax or pyplot.gca()
    ax.clear()
    ax.set_axis_off()
    levels = max(boxes.depths[card.node] for card in drawn.cards) + 1
    places = {
        card.node: (card.x / drawn.width, 1 - (boxes.depths[card.node] + 0.5) / levels)
        for card in drawn.cards
    }
    width, height = ax.get_window_extent().size * 72 / ax.figure.dpi
    fitting = min(
        _LARGEST_TYPE, 11 * width / drawn.width, height / levels / (1.3 * len(boxes.lines(0)) + 2)
    )
    parents = {child.node: card.node for card in drawn.cards for child in card.children}
    return [
        ax.annotate(
            "\n".join(boxes.lines(node)),
            places[parents.get(node, node)],
            place,
            xycoords="axes fraction",
            ha="center",
            va="center",
            fontsize=fontsize or fitting,
            parse_math=False,  # a name may hold dollar signs
            zorder=levels + 3 - boxes.depths[node],  # so a parent hides the start of its branches
            bbox={"boxstyle": "round" if boxes.rounded else "square", "fc": boxes.colour(node)},
            arrowprops={"arrowstyle": "<-"} if node else None,
        )
        for node, place in places.items()
    ]


def export_graphviz(
    decision_tree: DecisionTreeClassifier | DecisionTreeRegressor,
    out_file: str | PathLike[str] | IO[str] | None = None,
    *,
    rotate: bool = False,
    special_characters: bool = False,
    fontname: str = "helvetica",
    **options: Any,
) -> str | None:
    """The tree in the DOT language. It is returned, unless there is an `out_file` to write."""
    boxes = _Boxes(decision_tree, **options)
    style, font = "filled, rounded" if boxes.rounded else "filled", _quoted(fontname)
    lines = [f'node [shape=box, style="{style}", fontname={font}] ;', f"edge [fontname={font}] ;"]
    lines += ["rankdir=LR ;"] * rotate
    for card in boxes.diagram().cards:
        label = "\n".join(boxes.lines(card.node))
        label = label.replace(" <= ", " ≤ ") if special_characters else label
        lines.append(
            f'{card.node} [label={_quoted(label)}, fillcolor="{boxes.colour(card.node)}"] ;'
        )
        for child, answer in zip(card.children, (True, False), strict=False):
            lines.append(
                f"{card.node} -> {child.node}" + f' [label="{answer}"]' * (not card.node) + " ;"
            )
    text = "\n".join(["digraph Tree {", *lines, "}"])
    if out_file is None:
        return text
    if isinstance(out_file, str | PathLike):
        Path(out_file).write_text(text, encoding="utf-8")
    else:
        out_file.write(text)
    return None


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
