"""Pyodide and the compiled wheels: fetched once, checked against their hashes, and cached."""

import hashlib
import os
import shutil
import subprocess
import sys
import urllib.request
from collections.abc import Callable
from http.client import HTTPException
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Joined, Words

say = Catalog(__name__)

FOLDER_SETTING = "CORTA_EL_PLANO_CACHE"
_PYTHON, _PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
_NPM = "https://registry.npmjs.org"
_PATIENCE_SECONDS, _SILENCE_SECONDS = 900, 30


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str

    @property
    def file(self) -> str:
        if self == PYODIDE:
            return f"{self.name}-{self.version}.tgz"
        tag = f"cp{_PYTHON.replace('.', '')}"
        return f"{self.name}-{self.version}-{tag}-{tag}-{_PLATFORM}.whl"


PYODIDE = Pin(
    "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
WHEELS = (
    Pin("numpy", "2.6.0", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"),
    Pin("msgspec", "0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"),
)
PINS = (PYODIDE, *WHEELS)


def cache_folder() -> Path:
    chosen = os.environ.get(FOLDER_SETTING)
    return Path(chosen) if chosen else user_cache_path("corta-el-plano", appauthor=False) / "site"


def read(pin: Pin) -> bytes:
    if (content := _checked(cache_folder(), pin)) is None:
        raise RefusalError(say("damaged-cache"))
    return content


def fetch(report: Callable[[Words], None]) -> None:
    """Fetch whatever the cache lacks, or holds damaged."""
    cache = cache_folder()
    for pin in (pin for pin in PINS if _checked(cache, pin) is None):
        report(say("fetching", name=pin.name, version=pin.version))
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as arriving:
            if (complaint := _download(pin, Path(arriving))) is not None:
                advice = say("not-fetched", name=pin.name, cache=str(cache))
                raise RefusalError(Joined([complaint, advice], "\n\n"))
            if _checked(Path(arriving), pin) is None:
                raise RefusalError(say("wrong-hash", file=pin.file))
            Path(arriving, pin.file).replace(cache / pin.file)


def run(command: list[str], folder: Path) -> str | None:
    """None if it went well. Otherwise, the last that the tool said."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    last_lines = [line[:300] for line in done.stderr.strip().splitlines()[-8:]]
    return "\n".join(last_lines) if done.returncode else None


def _checked(folder: Path, pin: Pin) -> bytes | None:
    file = folder / pin.file
    content = file.read_bytes() if file.is_file() else b""
    return content if hashlib.sha256(content).hexdigest() == pin.sha256 else None


def _download(pin: Pin, folder: Path) -> str | None:
    """None if it went well."""
    if pin != PYODIDE:
        target = ["--only-binary", ":all:", "--platform", _PLATFORM, "--python-version", _PYTHON]
        wanted = f"{pin.name}=={pin.version}"
        return run([*_pip(), "download", "--quiet", "--no-deps", *target, wanted], folder)
    # Pyodide's makers publish it as an npm package, which is a plain archive.
    registry = os.environ.get("npm_config_registry", _NPM).rstrip("/")  # noqa: SIM112
    try:
        with urllib.request.urlopen(
            f"{registry}/{pin.name}/-/{pin.file}", None, _SILENCE_SECONDS
        ) as got:
            (folder / pin.file).write_bytes(got.read())
    except (OSError, HTTPException) as error:
        return str(error)
    return None


def _pip() -> list[str]:
    """An environment that uv or pipx made has no pip of its own."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if pip := shutil.which("pip3") or shutil.which("pip"):
        return [pip]
    if uv := shutil.which("uv"):
        return [uv, "tool", "run", "pip"]
    raise RefusalError(say("no-pip"))
