"""Runs the real server and a real Chromium, for the tests and the benchmarks."""

import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
COMMAND = (sys.executable, "-m", "corta_el_plano.cli", "--no-browser")
PANEL_SERVE = (sys.executable, "-m", "panel", "serve", "app", "--address", "127.0.0.1")
PATIENCE_SECONDS = 90
# The shell is the same browser without its windows, and takes half the CPU.
CHROMIUM_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)


class Server:
    """A server process on a free loopback port: `with Server() as server: ... server.url`.

    `command` is any program that takes `--port` and prints its URL once it listens.
    A restart keeps the port, so that open pages can find the server again.
    """

    def __init__(self, command=COMMAND, cwd=ROOT, env=None):
        self.command = command
        self.cwd = cwd
        self.rooms = TemporaryDirectory()
        own = {"PYTHONUTF8": "1", "CORTA_EL_PLANO_ROOMS": self.rooms.name}
        self.env = {**os.environ, **own, **(env or {})}
        self.port = 0
        self.url = None
        self.process = None
        self._lines = []

    @property
    def output(self):
        """All that it has printed, on both streams and across restarts."""
        return "".join(self._lines)

    @property
    def key(self):
        """«#clave=…», as last printed. After any of the server's addresses, it opens every room."""
        return re.findall(r"#clave=[\w-]+", self.output)[-1]

    def start(self):
        self.url = None
        self.process = subprocess.Popen(
            [*self.command, "--port", str(self.port)],
            cwd=self.cwd,
            env=self.env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        settled = threading.Event()
        self._reader = threading.Thread(target=self._read, args=[settled], daemon=True)
        self._reader.start()
        settled.wait(PATIENCE_SECONDS)
        if self.url is None:
            self.stop()
            raise RuntimeError(f"The server did not start:\n{self.output}")
        self.port = urlsplit(self.url).port
        return self

    def _read(self, settled):
        with self.process.stdout as lines:
            for line in lines:
                self._lines.append(line)
                url = re.search(r"http://(localhost|127\.0\.0\.1):\d+\S*", line)
                self.url = self.url or (url and url[0])
                # The command goes on to print its key, and ends with how to stop it.
                is_greeting = "Corta el plano está en" in self.output
                if self.url and ("Ctrl+C" in line or not is_greeting):
                    settled.set()
        settled.set()

    def stop(self, how=signal.SIGTERM):
        """Send the signal, wait for the end and return the exit code."""
        self.process.send_signal(how)
        try:
            return self.process.wait(PATIENCE_SECONDS)
        finally:
            self.process.kill()
            self._reader.join(PATIENCE_SECONDS)

    def run_beside(self, *command):
        """Another process with the same settings, which is expected to end by itself."""
        settings = {"cwd": self.cwd, "env": self.env, "timeout": PATIENCE_SECONDS}
        return subprocess.run(command, capture_output=True, encoding="utf-8", **settings)

    def restart(self):
        self.stop()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self.rooms.cleanup()


def session_token(html):
    """What a page's script presents to open its websocket."""
    return re.search(r'"token":\s*"([^"]+)"', html)[1]


def find_chromium(browser_type):
    """The `CHROMIUM` setting, else one on PATH, else Playwright's own, else None."""
    if setting := os.environ.get("CHROMIUM"):
        return shutil.which(setting) or setting
    candidates = (*CHROMIUM_NAMES, browser_type.executable_path)
    return next(filter(None, map(shutil.which, candidates)), None)


def has_chromium():
    with sync_playwright() as playwright:
        return find_chromium(playwright.chromium) is not None


def launch(browser_type, *args):
    """For a second browser, with other arguments: `launch(browser.browser_type, ...)`."""
    path = find_chromium(browser_type)
    if path is None:
        raise RuntimeError("No Chromium found: use tests/run, or set CHROMIUM to its path.")
    return browser_type.launch(executable_path=path, args=args)


@contextmanager
def chromium(*args):
    """A headless Chromium. Playwright can be started only once at a time in a thread."""
    with sync_playwright() as playwright, launch(playwright.chromium, *args) as browser:
        yield browser
