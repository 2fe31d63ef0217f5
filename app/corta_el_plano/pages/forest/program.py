"""The program behind «Bosque»."""

from corta_el_plano.code import data, parts
from corta_el_plano.code.program import Program
from corta_el_plano.pages.forest.model import ForestState
from corta_el_plano.plane.points import PointSet

# With few trees, scikit-learn's oob_score warns, and gives the first class to the points that
# every tree has seen. The page leaves those out.
_BY_HAND = """# Fuera de bolsa: a cada punto lo juzgan los
# árboles que no lo vieron, si hay alguno.
votos = np.zeros((len(y), modelo.n_classes_))
for arbol, vistos in zip(modelo.estimators_, modelo.estimators_samples_):
    fuera = ~np.isin(np.arange(len(y)), vistos)
    votos[fuera] += arbol.predict_proba(X)[fuera]
juzgados = votos.any(axis=1)
if juzgados.any():
    dicen = modelo.classes_[votos[juzgados].argmax(axis=1)]
    print("Fuera de bolsa:", np.mean(dicen == y[juzgados]))"""


def program(points: PointSet, state: ForestState) -> Program:
    recipe = state.recipe(state.depth)
    forest = parts.model(
        "RandomForestClassifier",
        n_estimators=state.trees,
        max_depth=recipe.max_depth,
        min_samples_leaf=recipe.min_samples_leaf,
        max_features=recipe.max_features,
        voting=recipe.voting,
        oob_score=True,
        random_state=recipe.seed,
    )
    new = state.guess is not None
    body: list[parts.Part] = [
        parts.Either(forest.ensembles, forest.sklearn.replace("\n    oob_score=True,", "")),
        parts.joined(parts.scored(points, new), parts.Either(parts.OUT_OF_BAG, _BY_HAND)),
    ]
    if state.shown_member is not None:
        body.append(
            f"# El árbol elegido; Python cuenta desde 0.\n"
            f"arbol = modelo.estimators_[{state.shown_member}]\n" + parts.as_text("arbol")
        )
    return Program(data.of_points(points, new), body, "bagging")
