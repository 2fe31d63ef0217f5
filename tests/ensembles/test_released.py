"""Programs written for version 0.1.0, and its pickles, keep working."""

import json
import pickle
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

import ensembles
from tests.ensembles.released import samples

NAMES = json.loads(samples.NAMES.read_text())
STORED = pickle.loads(samples.PICKLES.read_bytes())


def assert_same(found, expected):
    assert found.keys() >= expected.keys()  # a model may have gained methods
    for name, value in expected.items():
        if np.asarray(value).dtype.kind == "f":  # exp and log may differ in their last digit
            np.testing.assert_allclose(found[name], value, rtol=1e-12, atol=1e-14, err_msg=name)
        else:
            assert found[name] == value, name


@pytest.mark.parametrize("path", NAMES)
def test_every_name_is_at_its_old_path_with_its_positional_arguments(path):
    module = import_module(path)
    assert module is getattr(ensembles, path.partition(".")[2], ensembles)
    for name, arguments in NAMES[path].items():
        item = getattr(module, name)
        if (expected := arguments.split()) and not name.startswith("_"):
            assert samples.positional_arguments(item)[: len(expected)] == expected, name


def test_an_old_path_can_be_a_programs_first_import():
    script = "import ensembles.cart; print(ensembles.cart.DecisionTreeClassifier(max_depth=2))"
    root = Path(__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True)
    assert printed == "DecisionTreeClassifier(max_depth=2)\n"


def test_the_same_seeds_give_the_same_answers():
    for name, model in samples.fit_models().items():
        assert_same(samples.answers(model), STORED["answers"][name])
    assert_same(samples.call_functions(), STORED["functions"])


@pytest.mark.parametrize("name", STORED["models"])
def test_a_pickled_model_answers_as_it_did(name):
    model = STORED["models"][name]
    assert type(model) is getattr(ensembles, type(model).__name__)
    assert_same(samples.answers(model), STORED["answers"][name])


def test_a_pickled_tree_is_equal_and_read_only():
    assert STORED["tree"] == samples.hand_tree()
    assert not STORED["tree"].value.flags.writeable
