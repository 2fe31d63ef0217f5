"""The static site's start against bare Pyodide with NumPy: `python -m tests.benchmarks.site`."""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from corta_el_plano.hosts.site import contents, runtime
from tests.app.hosts.site import hosting
from tests.benchmarks.report import Figure, report
from tests.serving import chromium

ROUNDS = 3
READY = "document.documentElement.hasAttribute('data-ready') && performance.now()"
# Pyodide as it comes, in a worker, with NumPy's wheel.
BARE = {
    "index.html": b"""<script>new Worker("worker.js", {type: "module"}).onmessage = () =>
        document.documentElement.toggleAttribute("data-ready")</script>""",
    "worker.js": b"""import { loadPyodide } from "./pyodide.mjs"
        const wheel = fetch("numpy.whl").then((response) => response.arrayBuffer())
        const pyodide = await loadPyodide()
        pyodide.unpackArchive(await wheel, "zip", {extractDir: "/lib/python3.14/site-packages"})
        pyodide.runPython("import numpy")
        postMessage("ready")""",
}
BARE_TYPES = {
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".whl": "application/zip",
}


def load(context, host, folder):
    """Seconds until it is ready, and the megabytes that the host has sent by then."""
    host.sent.clear()
    page = context.new_page()
    page.goto(f"{host.url}{folder}/")
    seconds = page.wait_for_function(READY, polling=20, timeout=60_000).json_value() / 1000
    return page, seconds, sum(size for _, size in host.sent) / 1e6


def measure(browser, host):
    first, bare = [], []
    for _ in range(ROUNDS):
        with browser.new_context(locale="es-ES") as context:
            bare.append(load(context, host, "bare")[1:])
        # The offline copy starts as the page becomes ready, so it is counted apart.
        with browser.new_context(locale="es-ES", service_workers="block") as context:
            first.append(load(context, host, "site")[1:])
    with browser.new_context(locale="es-ES") as context:
        page, *_ = load(context, host, "site")
        page.wait_for_function("navigator.serviceWorker.controller")
        with_copy = sum(size for _, size in host.sent) / 1e6
        page.close()
        _, again, fetched = load(context, host, "site")
    (seconds, size), (bare_seconds, bare_size) = (
        map(median, zip(*runs, strict=True)) for runs in (first, bare)
    )
    return [
        Figure("Ready for a cut (s)", seconds, bare_seconds, times_bare=1.75, decimals=2),
        Figure("First visit (MB)", size, bare_size, at_most=12.5, decimals=2),
        Figure("Then, for the offline copy (MB)", with_copy - size, decimals=2),
        Figure("Second visit (MB)", fetched, at_most=0.1, decimals=3),
        Figure("Second visit, ready for a cut (s)", again, decimals=2),
    ]


def main():
    """A folder given as the argument holds a site that is built already, as `site`."""
    hosting.TYPES.update(BARE_TYPES)
    with TemporaryDirectory() as scratch:
        root = Path(sys.argv[1] if sys.argv[1:] else hosting.build(Path(scratch, "site")).parent)
        (root / "bare").mkdir(exist_ok=True)
        wheel = {"numpy.whl": runtime.read(runtime.WHEELS[0])}
        for name, content in (contents.pyodide() | wheel | BARE).items():
            (root / "bare" / name).write_bytes(content)
        with hosting.Host(root, compress=True) as host, chromium() as browser:
            for file in root.rglob("*"):  # as a host would, before anyone is timed
                if file.suffix in hosting.TYPES and file.suffix not in hosting.PACKED:
                    hosting.compressed(file.read_bytes())
            return report(measure(browser, host), browser, yardstick="Bare Pyodide")


if __name__ == "__main__":
    sys.exit(main())
