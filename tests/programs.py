"""Finds the programs that only some tests need."""

import json
import os
import shutil
import subprocess

import pytest

from tests.serving import ROOT

SCRIPTS = ROOT / "tests" / "scripts"


def _without(what):
    give_up = pytest.fail if os.environ.get("NEED_ALL_TOOLS") else pytest.skip
    give_up(f"needs {what}, which .ci/run installs")


def program(*names):
    """The first one's path. Without any the test skips, or fails where .ci/run asks for all."""
    return str(next(filter(None, map(shutil.which, names)), None) or _without(names[0]))


def npm_package(name):
    folder = SCRIPTS / "node_modules" / name
    return folder if folder.exists() else _without(f"{name} from npm")


def node(script, *arguments):
    """What a script of tests/scripts prints, as JSON."""
    npm_package("@mdn/browser-compat-data")
    command = [program("node"), SCRIPTS / script, *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise RuntimeError(done.stderr)
    return json.loads(done.stdout)
