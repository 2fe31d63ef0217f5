"""Each class's precision, recall and F1, as a table."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ensembles.base.checks import as_column, as_integer
from ensembles.evaluation.metrics import accuracy_score, f1_score, precision_score, recall_score

_COLUMNS = "precision", "recall", "f1-score", "support"


def classification_report(
    y_true: ArrayLike,
    y_pred: ArrayLike,
    *,
    labels: ArrayLike | None = None,
    target_names: Iterable[str] | None = None,
    digits: int = 2,
    output_dict: bool = False,
    zero_division: float = 0.0,
) -> str | dict[str, Any]:
    """Laid out like scikit-learn's. `support` is the number of rows that are of a class."""
    accuracy, real, said = accuracy_score(y_true, y_pred), as_column(y_true), as_column(y_pred)
    present = sorted({*real.tolist(), *said.tolist()})
    classes = present if labels is None else as_column(labels).tolist()
    names = list(map(str, classes if target_names is None else target_names))
    if len(names) != len(classes):
        raise ValueError(f"target_names must hold {len(classes)} names, not {len(names)}")

    def scores(average: str | None, real: Any = real, said: Any = said, of: Any = classes) -> Any:
        metrics = precision_score, recall_score, f1_score
        return [
            each(real, said, labels=of, average=average, zero_division=zero_division)
            for each in metrics
        ]

    support = [int(np.sum(real == each)) for each in classes]
    by_class = dict(zip(names, np.transpose([*scores(None), support]).tolist(), strict=True))
    totals: dict[str, list[Any]] = {"accuracy": [None, None, accuracy]}
    if not set(classes) >= set(present):  # then the listed classes are judged as one
        is_real, is_said = (
            np.concatenate([column == each for each in classes]) for column in (real, said)
        )
        totals = {"micro avg": scores("macro", is_real, is_said, [True])}
    totals |= {f"{average} avg": scores(average) for average in ("macro", "weighted")}
    totals = {name: [*row, float(sum(support))] for name, row in totals.items()}
    if output_dict:
        rows = (by_class | totals).items()
        return {
            name: row[2] if row[0] is None else dict(zip(_COLUMNS, row, strict=True))
            for name, row in rows
        }
    return _as_text(by_class, totals, as_integer("digits", digits, 0))


def _as_text(by_class: dict[str, Any], totals: dict[str, Any], digits: int) -> str:
    width = max(digits, *map(len, [*by_class, *totals]))

    def line(name: str, cells: Iterable[str]) -> str:
        return f"{name:>{width}} " + "".join(f" {cell:>9}" for cell in cells) + "\n"

    def block(rows: dict[str, Any]) -> str:
        return "".join(
            line(
                name,
                [*("" if each is None else f"{each:.{digits}f}" for each in row), f"{count:.0f}"],
            )
            for name, (*row, count) in rows.items()
        )

    return "\n".join([line("", _COLUMNS), block(by_class), block(totals)])
