"""The scene's programs: scores and probabilities."""

from collections.abc import Sequence

from corta_el_plano.code import data, parts
from corta_el_plano.code.data import Data
from corta_el_plano.code.parts import PENDING, Part
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import f_string, field, remark
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.scenes.probabilities import followed

say = Catalog(__name__)


def _by_class() -> str:
    return f"""for label, p in zip(classes, probabilities):
    print({f_string(say("code-chance", name=field("label")))}, p)"""


def of_three_classes(rounds: int) -> Program:
    body: list[Part] = [parts.joined(say("code-shares"), "probabilities = np.bincount(y) / len(y)")]
    if rounds:
        settings = {"max_depth": 1, "learning_rate": 1, "leaf_values": "mean"}
        body = [
            parts.model("GradientBoostingClassifier", n_estimators=rounds, **settings),
            f"model.fit(X, y)\nmarked = X[{followed.FOLLOWED}]\n"
            "probabilities = model.predict_proba([marked])[0]",
        ]
    points = data.of_points(followed.journey().points, new=False)
    return Program(points, [*body, _by_class()], "boosting")


def of_softmax(scores: Sequence[float], known: bool) -> Program:
    classes = list(followed.journey().points.classes)
    values = {"classes": classes, "raw_scores": [round(float(each), 4) for each in scores]}
    softmax = f"""weights = np.exp(raw_scores)  {remark(say("code-positive"))}
probabilities = weights / weights.sum()"""
    body: list[Part] = [softmax, _by_class() if known else PENDING]
    return Program(Data(say("code-scores"), values), body, "boosting")
