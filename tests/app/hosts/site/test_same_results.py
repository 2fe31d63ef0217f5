"""The browser's Python, which has 32 bits and its own NumPy, gives the server's results."""

import base64
import gzip
import json
import re
from importlib import import_module
from pathlib import Path

import numpy as np

from corta_el_plano.hosts.site import contents, runtime
from corta_el_plano.lesson.engine.answers import Lesson
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.live.link import link as links
from corta_el_plano.pages.tables.model.state import STEPS
from tests.app.lesson.playing import finished
from tests.app.tabs import Tab, new_site
from tests.serving import ROOT

SEED = 3_000_000_019  # past 2³¹
PYTEST = ("pytest", "_pytest", "pluggy", "iniconfig", "packaging", "pygments")
OTHER_PACKAGES = re.compile(r"^(import|from) (sklearn|pandas|scipy)\b", re.MULTILINE)

_SETUP = """
    const setup = {...JSON.parse(document.getElementById("site-json").textContent), root}
    const scripts = new URL(".", root + document.querySelector("script[async]").getAttribute("src"))
"""


def in_site(page, host, script, argument):
    """Runs a function of the site's `setup` and `scripts` in a page that starts no Python."""
    page.goto(host.site + "site.json")
    return page.evaluate(
        f"""async ([root, argument]) => {{
            const html = await (await fetch(root)).text()
            const document = new DOMParser().parseFromString(html, "text/html")
            {_SETUP}
            return ({script})(setup, scripts, argument)
        }}""",
        [host.site, argument],
    )


def addresses(site):
    def after(page, **options):
        return Tab(page, site=site).set(**options).address

    released = json.loads((ROOT / "tests/app/formats/links-v1.json").read_text())
    yield from (links.address("plano", each["link"]) for each in released[::3])
    yield Tab(site=site).do("cut_best").do("grow").set(new_points=True, trees=25).address
    yield from (after("sobreajuste", guess=0), after("bosque", guess="more"), after("dibujar"))
    yield after("boosting", guess=30, rounds=30, new_points=True)
    # Step 5 fits step 6's models, with ten times the trees.
    yield from (after("tablas", step=step) for step in range(STEPS + 1) if step != 5)
    for name in SCENES:
        lesson = Lesson(name, SEED, {name: finished(name, SEED).answer})
        yield links.address("leccion", links.encode(links.SavedWork().holding("leccion", lesson)))


_REPLAY = """async (setup, scripts, addresses) => {
    const worker = new Worker(scripts + "worker.js", {type: "module"})
    worker.postMessage(setup)
    const {download} = await import(scripts + "download.js")
    const spanish = await download(setup.root + setup.languages.es, null, () => {})
    worker.postMessage({language: new TextDecoder().decode(spanish)})
    const screens = []
    for (const [index, address] of addresses.entries()) {
        const data = {}
        await new Promise((resolve, reject) => {
            worker.onmessage = (event) => {
                if (event.data.stage) return event.data.share === undefined && reject(event.data)
                const reply = JSON.parse(event.data.reply)
                Object.assign(data, reply.data)
                if (reply.seq === index + 1 && !reply.listening) resolve()
            }
            const request = JSON.stringify({seq: index + 1, action: "hello", args: {address}})
            worker.postMessage({line: "", request})
        })
        screens.push(JSON.stringify(data))
    }
    return screens
}"""


def leaves(value, path=""):
    """Every plain value by its path, with arrays unpacked."""
    if isinstance(value, dict) and value.get("type") == "ndarray":
        packed = gzip.decompress(base64.b64decode(value["array"]["data"]))
        yield path, np.frombuffer(packed, value["dtype"]).astype(float)
    elif isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(each, f"{path}/{key}")
    elif value is not None:
        yield path, value


def differences(ours, theirs):
    """Words and figures on screen are equal. A drawing's coordinates may differ in last bits."""
    ours, theirs = dict(leaves(ours)), dict(leaves(theirs))
    yield from ours.keys() ^ theirs.keys()
    for path in ours.keys() & theirs.keys():
        one, other = ours[path], theirs[path]
        if isinstance(one, str):
            pairs = zip(one.split("<"), other.split("<"), strict=False)
            if one != other:
                yield path, next((pair for pair in pairs if pair[0] != pair[1]), "longer")
        elif np.shape(one) != np.shape(other) or not np.allclose(one, other, 1e-9, 1e-12, True):
            yield path


def test_the_same_links_give_the_same_screens(host, device):
    site = new_site()
    wanted = list(addresses(site))
    screens = in_site(device(), host, _REPLAY, wanted)
    faults = []
    for address, screen in zip(wanted, screens, strict=True):
        on_server = Tab(address=address, site=site)
        assert 'id="alert"' not in on_server.html
        if found := list(differences(on_server.data, json.loads(screen))):
            faults.append((on_server.page.screen, found[:3]))
    assert faults == []


_RUN_TESTS = """async (setup, scripts, [tar, script]) => {
    const source = `
        import { install, loadPython } from "${scripts}python.js"
        onmessage = async ({data: [setup, tar, script]}) => {
            try {
                const pyodide = await loadPython(setup, () => {})
                install(pyodide, await (await fetch(tar)).arrayBuffer())
                postMessage(pyodide.runPython(script))
            } catch (error) { postMessage(String(error)) }
        }`
    const blob = new Blob([source], {type: "text/javascript"})
    const worker = new Worker(URL.createObjectURL(blob), {type: "module"})
    worker.postMessage([setup, tar, script])
    return new Promise((resolve, reject) => {
        worker.onmessage = ({data}) => resolve(data)
        worker.onerror = reject
        setTimeout(reject, 600_000, "The tests did not end")
    })
}"""


def core_tests():
    """With pytest, and the parts of NumPy and of the docs that only tests need."""
    files = contents.folder_files(ROOT / "tests" / "ensembles", ROOT)
    chosen = [
        name
        for name, source in files.items()
        if "/test_" in name and not OTHER_PACKAGES.search(source.decode())
    ]
    for package in PYTEST:
        folder = Path(import_module(package).__file__).parent
        files |= contents.folder_files(folder, folder.parent)
    numpy = runtime.read(runtime.WHEELS[0])
    files |= contents.unzipped(numpy, only=r"^numpy/testing/.*\.py$")
    files["py.py"] = Path(import_module("py").__file__).read_bytes()
    files["docs/api.md"] = (ROOT / "docs" / "api.md").read_bytes()
    files["in_browser.py"] = Path(__file__).with_name("in_browser.py").read_bytes()
    return files, chosen


def test_the_cores_tests_pass_on_32_bits(host, device):
    files, chosen = core_tests()
    assert "tests/ensembles/test_index_width.py" in chosen
    host.edit = lambda path, content: contents.as_tar(files) if path.endswith(".txt") else content
    script = f"import in_browser; in_browser.run({chosen!r})"
    page, said = device(), []
    page.on("console", lambda line: said.append(line.text) or print(line.text))
    assert in_site(page, host, _RUN_TESTS, [host.site + "licencias.txt", script]) == 0
    assert int(re.search(r"(\d+) passed", "\n".join(said))[1]) > 100
