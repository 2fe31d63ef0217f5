"""The scene's program: boosting that sees only bins."""

from corta_el_plano.code.program import Program
from corta_el_plano.common.python import comment
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.scenes.histograms.binned import BINNED_ROUNDS
from corta_el_plano.pages.boosting.model import LESSON_DEPTH, LESSON_RATE
from corta_el_plano.pages.boosting.program import new_error, wave_data, wave_model
from corta_el_plano.pages.boosting.wave import wave
from ensembles.boosting.bins import bin_edges

say = Catalog(__name__)


def of_bins(bins: int) -> Program:
    plain = wave_data(new=True)
    edges = plain._replace(values={**plain.values, "edges": bin_edges(wave().x, bins)})
    binned = f"""{comment(say("code-bins", bins=bins))}
X = edges.searchsorted(X)
X_new = edges.searchsorted(X_new)"""
    model = wave_model(BINNED_ROUNDS, LESSON_RATE, LESSON_DEPTH)
    return Program(edges, [binned, model, f"model.fit(X, y)\n{new_error()}"], "boosting")
