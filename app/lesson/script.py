"""The scenes, in their order."""

from dataclasses import dataclass
from typing import Any

from app.lesson.scene import Scene
from app.lesson.scenes.bag import BagScene
from app.lesson.scenes.bagging import BaggingScene
from app.lesson.scenes.boosting import BoostingScene
from app.lesson.scenes.bootstrap import BootstrapScene
from app.lesson.scenes.by_eye import ByEyeScene
from app.lesson.scenes.depth import DepthScene
from app.lesson.scenes.folds import FoldsScene
from app.lesson.scenes.forest import ForestScene
from app.lesson.scenes.gain import GainScene
from app.lesson.scenes.guessing import GuessingScene
from app.lesson.scenes.importance import ImportanceScene
from app.lesson.scenes.new_points import NewPointsScene
from app.lesson.scenes.out_of_bag import OutOfBagScene
from app.lesson.scenes.passenger import PassengerScene
from app.lesson.scenes.rate import RateScene
from app.lesson.scenes.regression import RegressionScene
from app.lesson.scenes.softmax import SoftmaxScene
from app.lesson.scenes.summary import SummaryScene
from app.lesson.scenes.threshold import ThresholdScene
from app.lesson.scenes.tree import TreeScene
from app.lesson.scenes.variance import VarianceScene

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
