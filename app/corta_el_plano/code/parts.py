"""The pieces that programs are made of. common/python.py tells how they get the reader's words."""

from typing import NamedTuple

from corta_el_plano.common.python import comment, name, printed, remark
from corta_el_plano.language import Catalog, Text, sentences
from corta_el_plano.live.visit.view import Library
from corta_el_plano.plane import exports
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.points import PointSet

say = Catalog(__name__)

# What many programs print, and say in their comments.
LABELS, REMARKS = say("labels"), say("remarks")
# In place of the lines that would print what the screen still hides.
PENDING = REMARKS["pending"]
# Arguments of ours that scikit-learn lacks, each with the value that it behaves as.
_ONLY_OURS = {"voting": "soft", "leaf_values": "newton"}
_IN_SKLEARN = say("in-sklearn")


class Either(NamedTuple):
    """A piece that depends on the library."""

    ensembles: str | Text
    sklearn: str | Text


Part = str | Text | Either  # code, a comment, or one of those for each library
DRAWS = Either("", _IN_SKLEARN["draws"])


def source(part: Part, library: Library) -> str:
    own = getattr(part, library) if isinstance(part, Either) else part
    return own if isinstance(own, str) else comment(own)


def joined(*parts: Part) -> Either:
    """With no empty line between them."""

    def lines(library: Library) -> str:
        return "\n".join(filter(None, (source(part, library) for part in parts)))

    return Either(lines("ensembles"), lines("sklearn"))


def model(kind: str, variable: str = "model", /, **arguments: object) -> Either:
    """An argument a line, so that a control changes one line."""
    theirs = {key: value for key, value in arguments.items() if key not in _ONLY_OURS}
    differences = ["draws" if "random_state" in arguments else "ties"]
    differences += [key for key, same in _ONLY_OURS.items() if arguments.get(key, same) != same]
    warning = comment(sentences(*(_IN_SKLEARN[each] for each in differences)))
    return Either(
        _call(variable, kind, arguments),
        f"{warning}\n{_call(variable, kind, {'random_state': 0} | theirs)}",
    )


def _call(variable: str, kind: str, arguments: dict[str, object]) -> str:
    lines = "".join(f"\n    {key}={value!r}," for key, value in arguments.items())
    return f"{variable} = {kind}({lines}\n)".replace("'", '"').replace("(\n)", "()")


def voters(trees: int, seed: int, variable: str = "model", **arguments: object) -> Either:
    """Bagging: trees that see every column, and cast one vote each."""
    settings = {"max_features": None, "voting": "hard", "random_state": seed}
    return joined(
        say("bagging-as-forest"),
        model("RandomForestClassifier", variable, n_estimators=trees, **arguments, **settings),
    )


def scored(points: PointSet, new: bool, variable: str = "model", training: bool = True) -> str:
    """Fit on the plane's points, and print the accuracies."""
    labels = LABELS if variable == "model" else say("labels-of", model=name(variable))
    lines = [f"{variable}.fit(X, y)"]
    if training:
        lines.append(printed(labels["training"], f"{variable}.score(X, y)"))
    if new and len(points.y_new):
        score = f"{variable}.score(X_new, y_new)"
        lines.append(printed(labels["validation"], score, on_two_lines=True))
    return "\n".join(lines)


def out_of_bag() -> str:
    return printed(LABELS["out-of-bag"], "model.oob_score_")


def as_text(tree: str = "model", names: str = "columns", classes: bool = True) -> str:
    """A class may be missing from the training rows, so `model` says which there are."""
    leaves = "\n    class_names=np.array(classes)[model.classes_]," * classes
    return f"print(export_text(\n    {tree},\n    feature_names={names},{leaves}\n))"


def questions(partition: Partition) -> str:
    return f"{comment(say('tree-as-ifs'))}\n{exports.function(partition)}"


def by_hand(partition: Partition, new: bool) -> list[Part]:
    """A tree that no library made: its questions, and how well it does."""
    errors = """def errors(X, y):
    n = 0
    for point, label in zip(X, y):
        if predict(*point) != classes[label]:
            n += 1
    return n"""
    shown = printed(LABELS["errors"], "errors(X, y)")
    if new:
        shown = printed(LABELS["training"], "1 - errors(X, y) / len(y)")
    if new and len(partition.points.y_new):
        score = "1 - errors(X_new, y_new) / len(y_new)"
        shown += "\n" + printed(LABELS["validation"], score, on_two_lines=True)
    return [questions(partition), errors, shown]


def gain(criterion: str) -> str:
    words = say("gain", criterion=criterion)
    formula = "1 - np.sum(p**2)" if criterion == "gini" else "-np.sum(p * np.log2(p))"
    return f"""def impurity(y):
    _, count = np.unique(y, return_counts=True)
    p = count / len(y)
    return {formula}  {remark(words["measure"])}

def gain(a, b):
    {remark(words["weighed"])}
    weight = len(a) / (len(a) + len(b))
    before = impurity(np.append(a, b))
    after = weight * impurity(a) + (1 - weight) * impurity(b)
    return before - after"""
