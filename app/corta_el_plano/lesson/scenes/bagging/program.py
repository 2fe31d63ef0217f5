"""The scene's programs: trees that vote."""

from corta_el_plano.code import data, parts
from corta_el_plano.code.parts import LABELS, Part
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import printed, remark
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.lesson.shared.programs import mean_accuracy, of_samples
from corta_el_plano.lesson.shared.samples import TREES
from corta_el_plano.plane.partition import Partition

say = Catalog(__name__)


def of_both_kinds(voted: bool) -> Program:
    vote = ["vote = answers.mean(axis=0) > 0.5", printed(LABELS["vote"], "np.mean(vote == y_new)")]
    return of_samples(TREES, mean_accuracy(), *(vote if voted else []))


def of_jury(own: Partition, size: int, scored: bool) -> Program:
    others = f"""{remark(say("code-one-fewer"))}
others = model.fit(X, y).estimators_[:-1]

def majority(P):
    yours = [classes.index(predict(*p)) for p in P]
    votes = [yours] + [a.predict(P) for a in others]
    {remark(say("code-tie"))}
    return np.where(np.mean(votes, axis=0) > 0.5, 1, 0)"""
    shown = printed(LABELS["vote"], "np.mean(majority(X_new) == y_new)")
    body: list[Part] = [
        parts.questions(own),
        parts.model("BaggingClassifier", n_estimators=size, random_state=0),
        others,
        shown if scored else "print(majority(X))",
    ]
    return Program(data.of_points(POINTS, new=scored), body, "bagging")
