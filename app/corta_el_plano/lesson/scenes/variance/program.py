"""The scene's programs: how trees from different samples differ."""

from corta_el_plano.code.parts import PENDING
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import comment, printed
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.shared.programs import mean_accuracy, of_samples
from corta_el_plano.lesson.shared.samples import TREES

say = Catalog(__name__)


def of_disagreement() -> Program:
    pairs = f"""{comment(say("code-pairs"))}
coral = answers.sum(axis=0)
pairs = 2 * coral * ({TREES} - coral)
{printed(say("code-disagree"), f"pairs.mean() / ({TREES} * {TREES - 1})")}"""
    return of_samples(TREES, mean_accuracy(), pairs)


def of_changes(now: int, before: int | None) -> Program:
    if before is None:
        return of_samples(now + 1, comment(PENDING))
    changed = f"changed = answers[{now}] != answers[{before}]"
    return of_samples(max(now, before) + 1, changed, printed(say("code-changed"), "changed.mean()"))


def of_errors(now: int, before: int | None) -> Program:
    lines = ["wrong = answers != y_new", printed(say("code-errors"), f"np.sum(wrong[{now}])")]
    if before is not None:
        lines.append(printed(say("code-repeated"), f"np.sum(wrong[{now}] & wrong[{before}])"))
    return of_samples(max(now, before or 0) + 1, *lines)
