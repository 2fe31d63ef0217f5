"""Runs the core's tests in the site's Python. Those that need Hypothesis or a process skip."""

import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import MagicMock

import numpy as np
import pytest

# They repeat the same code over many seeds, and would take minutes here.
_SLOW = "test_band or their_bands or test_lesson_b"


def _skipping(what):
    def skip(*_args, **_kwargs):
        pytest.skip(f"needs {what}")

    return skip


def run(files):
    assert np.dtype(np.intp).itemsize == 4
    hypothesis = MagicMock(given=lambda *_args, **_kwargs: lambda _test: _skipping("Hypothesis"))
    hypothesis.example = hypothesis.settings = lambda *_args, **_kwargs: lambda test: test
    sys.modules["hypothesis"] = hypothesis
    subprocess.Popen = _skipping("a process")
    os.chdir(Path(__file__).parent)
    output = ["-v", "--no-header", "--tb=short", "--capture=sys", "--assert=plain"]
    plugins = ["--import-mode=importlib", "-p", "no:faulthandler"]
    return int(pytest.main([*output, *plugins, "-k", f"not ({_SLOW})", *files]))
