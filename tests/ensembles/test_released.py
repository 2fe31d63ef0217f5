"""What each release pickled still opens, and its seeds give the same results."""

import io
import pickle

import numpy as np
import pytest

import ensembles
from tests.ensembles.released import samples

COMMITS = ["1215ffd", "7fa2244"]


@pytest.fixture(params=COMMITS)
def stored(request):
    return pickle.loads((samples.FOLDER / f"{request.param}.pickle").read_bytes())


def assert_same(found, expected):
    assert found.keys() >= expected.keys()  # a model may have gained methods
    for name, value in expected.items():
        if np.asarray(value).dtype.kind == "f":  # exp and log may differ in their last digit
            np.testing.assert_allclose(found[name], value, rtol=1e-12, atol=1e-14, err_msg=name)
        else:
            assert found[name] == value, name


def test_the_same_seeds_give_the_same_answers(stored):
    fresh = samples.fit_models() | samples.fit_newer_models()
    for name, expected in stored["answers"].items():
        assert_same(samples.answers(fresh[name]), expected)
    assert_same(samples.call_functions(), stored["functions"])


def test_a_pickled_model_answers_as_it_did(stored):
    for name, model in stored["models"].items():
        assert type(model) is getattr(ensembles, type(model).__name__)
        assert_same(samples.answers(model), stored["answers"][name])


def test_a_pickled_tree_is_equal_and_read_only(stored):
    assert stored["tree"] == samples.hand_tree()
    assert not stored["tree"].value.flags.writeable


@pytest.mark.parametrize(
    "path",
    [
        "partitions.StratifiedKFold",
        "permutation.PermutationImportance",
        "portable.XorShift64",
        "splits.GainCurve",
        "splits.Split",
    ],
)
def test_the_oldest_pickles_find_what_is_stored_beside_a_model(path):
    module, name = path.split(".")
    found = pickle.Unpickler(io.BytesIO()).find_class(f"ensembles.{module}", name)
    assert found.__name__ == name


def test_a_new_pickle_names_no_inner_module():
    modules = set()

    class Noting(pickle.Unpickler):
        def find_class(self, module, name):
            modules.add(module)
            return super().find_class(module, name)

    models = [*samples.fit_models().values(), *samples.fit_newer_models().values()]
    Noting(io.BytesIO(pickle.dumps([*models, samples.hand_tree()]))).load()
    assert {each for each in modules if each.startswith("ensembles")} == {"ensembles"}
