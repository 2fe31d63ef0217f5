"""The programs behind «Boosting». The lesson's scenes on the wave use them too."""

from collections.abc import Sequence

from corta_el_plano.code import data, parts
from corta_el_plano.code.data import Data
from corta_el_plano.code.parts import LABELS
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import printed, remark
from corta_el_plano.language import Catalog
from corta_el_plano.pages.boosting.model import RATES, Boosting
from corta_el_plano.pages.boosting.rivals import trees_per_round
from corta_el_plano.pages.boosting.wave import wave
from corta_el_plano.plane.points import PointSet

say = Catalog(__name__)


def program(points: PointSet, state: Boosting) -> Program | None:
    if state.view == "plane":
        rate, new = RATES[state.plane_rate], state.plane_new_points
        return on_plane(points, state.plane_rounds, rate, state.plane_depth, state.leaves, new)
    stump = [_stump(), _trial(state.stump)] if state.by_hand else []
    return on_wave(state.rounds, RATES[state.rate], state.depth, state.new_points, stump)


def on_plane(
    points: PointSet,
    rounds: int,
    rate: float,
    depth: int,
    leaves: str,
    new: bool,
    training: bool = True,
) -> Program | None:
    if not (each := trees_per_round(points)):
        return None
    settings = {"learning_rate": rate, "max_depth": depth, "leaf_values": leaves}
    body: list[parts.Part] = [
        parts.model("GradientBoostingClassifier", "boosting", n_estimators=rounds, **settings),
        parts.scored(points, new, "boosting", training),
        parts.voters(rounds * each, 0, "forest"),
        parts.scored(points, new, "forest", training),
    ]
    return Program(data.of_points(points, new), body, "boosting")


def wave_model(rounds: int, rate: float, depth: int) -> parts.Part:
    settings = {"n_estimators": rounds, "learning_rate": rate, "max_depth": depth}
    return parts.model("GradientBoostingRegressor", **settings)


def on_wave(rounds: int, rate: float, depth: int, new: bool, then: Sequence[str] = ()) -> Program:
    body: list[parts.Part] = [_mean()]
    if rounds:
        body = [wave_model(rounds, rate, depth), "model.fit(X, y)\npredicted = model.predict(X)"]
    on_new = new_error() if rounds else new_error("predicted")
    errors = f"{_error()}\n{on_new}" if new else _error()
    return Program(wave_data(new), [*body, errors, *then], "boosting")


def of_stumps(gaps: Sequence[int], trial: int | None) -> Program:
    """A chain of stumps placed by hand, and one that is not added yet."""
    added = [f"predicted = add_stump(predicted, {_threshold(gap)})" for gap in gaps]
    body = [_stump(), "\n".join([_mean(), *added, _error()])]
    if trial is not None:
        body.append(_trial(trial))
    return Program(wave_data(new=False), body, "boosting")


def wave_data(new: bool) -> Data:
    points = wave()
    values = {"X": points.x[:, None], "y": points.y}
    if new:
        values |= {"X_new": points.x_new[:, None], "y_new": points.y_new}
    return Data(say("code-wave"), values)


def _threshold(gap: int) -> float:
    """As the screen writes it."""
    return wave().ruler.plain(wave().gaps[gap])


def new_error(predicted: str = "model.predict(X_new)") -> str:
    return printed(say("code-new-error"), f"np.mean((y_new - {predicted})**2)", on_two_lines=True)


def _error() -> str:
    return printed(LABELS["mse"], "np.mean((y - predicted)**2)")


def _mean() -> str:
    return f"{remark(say('code-mean'))}\npredicted = y.mean()"


def _stump() -> str:
    return f"""def add_stump(predicted, threshold):
    {remark(say("code-stump"))}
    residuals = y - predicted
    yes = X[:, 0] <= threshold
    a, b = residuals[yes].mean(), residuals[~yes].mean()
    return predicted + np.where(yes, a, b)"""


def _trial(gap: int) -> str:
    return f"""{remark(say("code-trial"))}
with_it = add_stump(predicted, {_threshold(gap)})
{printed(say("code-trial-error"), "np.mean((y - with_it)**2)")}"""
