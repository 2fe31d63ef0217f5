"""The programs behind «Boosting». The lesson's scenes on the wave use them too."""

from collections.abc import Sequence

from corta_el_plano.code import data, parts
from corta_el_plano.code.data import Data
from corta_el_plano.code.program import Program
from corta_el_plano.pages.boosting.model import RATES, Boosting
from corta_el_plano.pages.boosting.rivals import trees_per_round
from corta_el_plano.pages.boosting.wave import wave
from corta_el_plano.plane.points import PointSet

_ERROR = 'print("MSE:", np.mean((y - dice)**2))'
_ON_NEW = 'print("MSE con los nuevos:",\n      np.mean((y_nuevos - {})**2))'
NEW_ERROR = _ON_NEW.format("modelo.predict(X_nuevos)")
_STUMP = """def sumar_tocon(dice, umbral):
    # Cada lado corrige con su residuo medio.
    residuos = y - dice
    si = X[:, 0] <= umbral
    a, b = residuos[si].mean(), residuos[~si].mean()
    return dice + np.where(si, a, b)"""
_MEAN = "# Sin árboles, la media.\ndice = y.mean()"


def program(points: PointSet, state: Boosting) -> Program | None:
    if state.view == "plane":
        rate, new = RATES[state.plane_rate], state.plane_new_points
        return on_plane(points, state.plane_rounds, rate, state.plane_depth, state.leaves, new)
    stump = [_STUMP, _trial(state.stump)] if state.by_hand else []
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
        parts.voters(rounds * each, 0, "bosque"),
        parts.scored(points, new, "bosque", training),
    ]
    return Program(data.of_points(points, new), body, "boosting")


def wave_model(rounds: int, rate: float, depth: int) -> parts.Part:
    settings = {"n_estimators": rounds, "learning_rate": rate, "max_depth": depth}
    return parts.model("GradientBoostingRegressor", **settings)


def on_wave(rounds: int, rate: float, depth: int, new: bool, then: Sequence[str] = ()) -> Program:
    body: list[parts.Part] = [_MEAN]
    if rounds:
        body = [wave_model(rounds, rate, depth), "modelo.fit(X, y)\ndice = modelo.predict(X)"]
    on_new = NEW_ERROR if rounds else _ON_NEW.format("dice")
    errors = f"{_ERROR}\n{on_new}" if new else _ERROR
    return Program(wave_data(new), [*body, errors, *then], "boosting")


def of_stumps(gaps: Sequence[int], trial: int | None) -> Program:
    """A chain of stumps placed by hand, and one that is not added yet."""
    added = [f"dice = sumar_tocon(dice, {_threshold(gap)})" for gap in gaps]
    body = [_STUMP, "\n".join([_MEAN, *added, _ERROR]), *([] if trial is None else [_trial(trial)])]
    return Program(wave_data(new=False), body, "boosting")


def wave_data(new: bool) -> Data:
    points = wave()
    values = {"X": points.x[:, None], "y": points.y}
    if new:
        values |= {"X_nuevos": points.x_new[:, None], "y_nuevos": points.y_new}
    return Data("La onda: X tiene una sola columna, e y es la altura.", values)


def _threshold(gap: int) -> float:
    """As the screen writes it."""
    return wave().ruler.plain(wave().gaps[gap])


def _trial(gap: int) -> str:
    return f"""# El tocón que estás probando.
con_el = sumar_tocon(dice, {_threshold(gap)})
print("MSE con él:", np.mean((y - con_el)**2))"""
