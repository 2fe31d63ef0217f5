"""The scene's programs: scores, probabilities and bins."""

from collections.abc import Sequence

from corta_el_plano.code import data, parts
from corta_el_plano.code.data import Data
from corta_el_plano.code.parts import PENDING, Part
from corta_el_plano.code.program import Program
from corta_el_plano.lesson.scenes.softmax import variants
from corta_el_plano.pages.boosting.model import LESSON_DEPTH, LESSON_RATE
from corta_el_plano.pages.boosting.program import NEW_ERROR, wave_data, wave_model
from corta_el_plano.pages.boosting.wave import wave
from ensembles.boosting.bins import bin_edges

_SOFTMAX = """pesos = np.exp(puntuaciones)  # siempre positivos
probabilidades = pesos / pesos.sum()"""
_BY_CLASS = """for clase, p in zip(clases, probabilidades):
    print(f"Probabilidad de {clase}:", p)"""


def of_three_classes(rounds: int) -> Program:
    body: list[Part] = [
        "# Sin árboles, la proporción de cada clase.\nprobabilidades = np.bincount(y) / len(y)"
    ]
    if rounds:
        settings = {"max_depth": 1, "learning_rate": 1, "leaf_values": "mean"}
        body = [
            parts.model("GradientBoostingClassifier", n_estimators=rounds, **settings),
            f"modelo.fit(X, y)\nmarcado = X[{variants.FOLLOWED}]\n"
            "probabilidades = modelo.predict_proba([marcado])[0]",
        ]
    points = data.of_points(variants.journey().points, new=False)
    return Program(points, [*body, _BY_CLASS], "boosting")


def of_softmax(scores: Sequence[float], known: bool) -> Program:
    classes = list(map(str, variants.journey().points.classes))
    values = {"clases": classes, "puntuaciones": [round(float(each), 4) for each in scores]}
    body = [_SOFTMAX, _BY_CLASS if known else PENDING]
    return Program(Data("Una puntuación por clase.", values), body, "boosting")


def of_bins(bins: int) -> Program:
    plain = wave_data(new=True)
    edges = plain._replace(values={**plain.values, "bordes": bin_edges(wave().x, bins)})
    binned = f"""# De cada x solo se guarda en cuál de
# las {bins} cajas cae.
X = bordes.searchsorted(X)
X_nuevos = bordes.searchsorted(X_nuevos)"""
    model = wave_model(variants.BINNED_ROUNDS, LESSON_RATE, LESSON_DEPTH)
    return Program(edges, [binned, model, f"modelo.fit(X, y)\n{NEW_ERROR}"], "boosting")
