"""Runs the core's tests in the site's Python. Those that need Hypothesis or a process skip."""

import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import MagicMock

import numpy as np
import pytest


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
    options = [
        "-v",
        "--no-header",
        "--tb=short",
        "--durations=5",
        "--capture=sys",
        "--import-mode=importlib",
    ]
    return int(pytest.main([*options, "--assert=plain", "-p", "no:faulthandler", *files]))
