"""The programs behind «Boosting». The lesson's scenes on the wave use them too."""

from collections.abc import Sequence

from app.code import data, parts
from app.code.data import Data
from app.code.program import Program
from app.pages.boosting.model import RATES, Boosting
from app.pages.boosting.rivals import trees_per_round
from app.pages.boosting.wave import wave
from app.plane.points import PointSet

_ERRORS = """print("MSE:", np.mean((y - dice)**2))
print("MSE con los nuevos:",
      np.mean((y_nuevos - dice_nuevos)**2))"""


def program(points: PointSet, state: Boosting) -> Program | None:
    if state.view == "plane":
        rate = RATES[state.plane_rate]
        return on_plane(points, state.plane_rounds, rate, state.plane_depth, state.leaves)
    stump = _stump(state.stump, "Tu tocón, sobre los residuos.") if state.by_hand else ""
    return on_wave(state.rounds, RATES[state.rate], state.depth, stump)


def on_plane(points: PointSet, rounds: int, rate: float, depth: int, leaves: str) -> Program | None:
    if not (each := trees_per_round(points)):
        return None
    boosting = parts.model(
        "GradientBoostingClassifier",
        n_estimators=rounds,
        learning_rate=rate,
        max_depth=depth,
        leaf_values=leaves,
    )
    forest = parts.joined(
        "# Un bosque con tantos árboles.", parts.voters(rounds * each, 0, "bosque")
    )
    body: list[parts.Part] = [
        boosting,
        parts.scored(points),
        forest,
        parts.scored(points, "bosque"),
    ]
    return Program(data.of_points(points), body, "boosting")


def on_wave(rounds: int, rate: float, depth: int, then: str = "") -> Program:
    body: list[parts.Part] = ["# Sin árboles, la media.\ndice = dice_nuevos = y.mean()"]
    if rounds:
        body = [
            parts.model(
                "GradientBoostingRegressor",
                n_estimators=rounds,
                learning_rate=rate,
                max_depth=depth,
            ),
            "modelo.fit(X, y)\ndice = modelo.predict(X)\ndice_nuevos = modelo.predict(X_nuevos)",
        ]
    return Program(wave_data(), [*body, _ERRORS, *filter(None, [then])], "boosting")


def of_stumps(gaps: Sequence[int]) -> Program:
    """A chain of stumps placed by hand."""
    stumps = [_stump(gap, f"Tocón {number}.") for number, gap in enumerate(gaps, start=1)]
    return Program(wave_data(), ["dice = y.mean()", *stumps], "boosting")


def wave_data() -> Data:
    points = wave()
    training = {"X": points.x[:, None], "y": points.y}
    new = {"X_nuevos": points.x_new[:, None], "y_nuevos": points.y_new}
    return Data("La onda: X tiene una sola columna, e y es la altura.", training | new)


def _stump(gap: int, about: str) -> str:
    return f"""# {about}
si = X[:, 0] <= {float(wave().gaps[gap])!r}
r = y - dice
dice = dice + np.where(si, r[si].mean(), r[~si].mean())
print("MSE con él:", np.mean((y - dice)**2))"""
