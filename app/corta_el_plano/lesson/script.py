"""The scenes, in their order."""

from dataclasses import dataclass
from typing import Any

from corta_el_plano.lesson.engine.scene import Scene
from corta_el_plano.lesson.scenes.bag.scene import BagScene
from corta_el_plano.lesson.scenes.bagging.scene import BaggingScene
from corta_el_plano.lesson.scenes.boosting.scene import BoostingScene
from corta_el_plano.lesson.scenes.bootstrap.scene import BootstrapScene
from corta_el_plano.lesson.scenes.by_eye.scene import ByEyeScene
from corta_el_plano.lesson.scenes.depth.scene import DepthScene
from corta_el_plano.lesson.scenes.folds.scene import FoldsScene
from corta_el_plano.lesson.scenes.forest.scene import ForestScene
from corta_el_plano.lesson.scenes.gain.scene import GainScene
from corta_el_plano.lesson.scenes.guessing.scene import GuessingScene
from corta_el_plano.lesson.scenes.importance.scene import ImportanceScene
from corta_el_plano.lesson.scenes.new_points.scene import NewPointsScene
from corta_el_plano.lesson.scenes.out_of_bag.scene import OutOfBagScene
from corta_el_plano.lesson.scenes.passenger.scene import PassengerScene
from corta_el_plano.lesson.scenes.rate.scene import RateScene
from corta_el_plano.lesson.scenes.regression.scene import RegressionScene
from corta_el_plano.lesson.scenes.softmax.scene import SoftmaxScene
from corta_el_plano.lesson.scenes.summary.scene import SummaryScene
from corta_el_plano.lesson.scenes.threshold.scene import ThresholdScene
from corta_el_plano.lesson.scenes.tree.scene import TreeScene
from corta_el_plano.lesson.scenes.variance.scene import VarianceScene

SceneType = type[Scene[Any]]


@dataclass(frozen=True)
class Chapter:
    title: str
    about: str
    scenes: tuple[SceneType, ...]

    @property
    def minutes(self) -> int:
        return sum(scene.minutes for scene in self.scenes)


CHAPTERS = (
    Chapter(
        "Preguntar",
        "Cómo separa unos puntos un ordenador, pregunta a pregunta.",
        (GuessingScene, ByEyeScene, BagScene, GainScene, ThresholdScene, TreeScene),
    ),
    Chapter(
        "Memorizar",
        "Por qué acertarlo todo puede ser mala señal.",
        (NewPointsScene, DepthScene, VarianceScene),
    ),
    Chapter(
        "Votar",
        "Muchos árboles distintos aciertan más que uno.",
        (BootstrapScene, BaggingScene, OutOfBagScene, ForestScene),
    ),
    Chapter(
        "Corregir",
        "Cada árbol arregla lo que falló el anterior.",
        (RegressionScene, BoostingScene, RateScene, SoftmaxScene),
    ),
    Chapter(
        "Decidir",
        "Qué modelo elegir con datos de verdad, y cuánto creerle.",
        (PassengerScene, FoldsScene, ImportanceScene, SummaryScene),
    ),
)
SCENES = {scene.name: scene for chapter in CHAPTERS for scene in chapter.scenes}
# For teachers. A title keeps the scene's idea a surprise; this is its name in a syllabus.
TOPICS = {
    "adivina": "Clasificación",
    "a-ojo": "Cortes",
    "bolsa": "Índice de Gini",
    "ganancia": "Ganancia",
    "umbral": "Búsqueda del mejor corte",
    "arbol": "Árbol de decisión",
    "puntos-nuevos": "Validación",
    "profundidad": "Sobreajuste y subajuste",
    "varianza": "Sesgo y varianza",
    "bootstrap": "Bootstrap",
    "bagging": "Bagging",
    "fuera-de-bolsa": "Acierto fuera de bolsa",
    "bosque": "Bosque aleatorio",
    "regresion": "Regresión y MSE",
    "boosting": "Boosting",
    "tasa": "Tasa y parada temprana",
    "softmax": "Softmax e histogramas",
    "pasajero": "Probabilidad de una hoja",
    "pliegues": "Validación cruzada",
    "importancia": "Importancia por permutación",
    "resumen": "Bosque frente a boosting",
}


def chapter_of(name: str) -> Chapter:
    return next(chapter for chapter in CHAPTERS if SCENES[name] in chapter.scenes)
