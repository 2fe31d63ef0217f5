"""From what a teacher types to an exercise."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.language.numbers import marks
from corta_el_plano.live.visit.actions import checked
from corta_el_plano.own_data.reading.typed import readings
from corta_el_plano.plane import cutting
from corta_el_plano.plane.activity import Activity, own_cuts
from corta_el_plano.plane.moves import Cut, build
from corta_el_plano.teaching.exercises.exercise import MOST_CUTS, Exercise, Kind, unpacked

say = Catalog(__name__)


class Typed(Struct):
    """The editor's fields, as texts."""

    title: str
    question: str
    kind: Kind
    why: str = ""
    answer: str = ""
    tolerance: str = ""
    options: list[tuple[str, str]] = []
    right: int = 0
    most_errors: str = ""
    most_cuts: str = ""


def edited(exercise: Exercise, typed: Typed) -> Exercise:
    """It keeps only its kind's fields. Raises RefusalError if it cannot be given."""
    fields: dict[str, object] = {"page": exercise.page, "work": exercise.work, "kind": typed.kind}
    fields |= {"title": " ".join(typed.title.split()), "question": typed.question.strip()}
    if typed.kind == "options":
        filled = [at for at, (label, _) in enumerate(typed.options) if label.strip()]
        if typed.right not in filled:
            raise RefusalError(say("needs-options"))
        options = [(typed.options[at][0].strip(), typed.options[at][1].strip()) for at in filled]
        fields |= {"options": options, "right": filled.index(typed.right)}
    else:
        fields["why"] = typed.why.strip()
    if typed.kind == "number":
        fields |= {
            "answer": _number(typed.answer),
            "tolerance": abs(_number(typed.tolerance or "0")),
        }
    if typed.kind == "goal":
        errors, cuts = _number(typed.most_errors), _number(typed.most_cuts)
        if errors % 1 or errors < 0 or cuts not in range(1, MOST_CUTS + 1):
            raise RefusalError(say("bad-goal", most=MOST_CUTS))
        fields |= {"most_errors": int(errors), "most_cuts": int(cuts)}
    made = checked(fields, Exercise)
    if made.kind == "goal" and made.is_on_plane:
        made = replace(made, solution=_solution(made, exercise.solution))
    if problem := made.problem():
        raise RefusalError(problem)
    return made


def _number(typed: str) -> float:
    meant = readings(typed.strip(), point=marks().point)
    if len(meant) != 1:
        raise RefusalError(say("not-a-number", typed=typed.strip()[:20]))
    return meant[0]


def _solution(goal: Exercise, earlier: tuple[Cut, ...]) -> tuple[Cut, ...]:
    """The teacher's own cuts on the frozen page, or else the machine's first few."""
    points, tried = goal.points, [earlier]
    with suppress(RefusalError, ValueError, LookupError):
        tried.append(own_cuts(points, unpacked(goal.work).read(f"plano/{points.key}", Activity)))
    state = Activity()
    for _ in range(goal.most_cuts):
        state = cutting.cut_best(points, state)[0] if build(points, state.done).mixed else state
        tried.append(tuple(replace(cut, helped=False) for cut in own_cuts(points, state)))
    return next((cuts for cuts in tried if goal.shortfall(cuts) is None), ())
