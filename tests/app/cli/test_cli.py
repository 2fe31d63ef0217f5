import errno
import gzip
import os
import signal
import socket
import subprocess
import sys
from importlib.metadata import version

import pytest

from corta_el_plano import cli
from corta_el_plano.cli.serve import explain, local_url, say
from tests.app.command import exit_code, get, websocket_status
from tests.serving import COMMAND, PATIENCE_SECONDS, ROOT, Server

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and scripts")
USAGE = str(say("usage", command="corta-el-plano"))
MODULE = ROOT / "app/corta_el_plano/live/visit/bridge.js"
MODULE_URL = "/assets/live/visit/bridge.js"


def test_by_default_only_this_computer_can_connect():
    options = cli.parse([])
    assert (options.address, options.port, options.no_browser) == ("127.0.0.1", 5006, False)


def test_version(capsys):
    assert exit_code("--version") == 0
    assert capsys.readouterr().out == f"corta-el-plano {version('corta-el-plano')}\n"


def test_help_is_in_spanish(capsys):
    assert exit_code("--help") == 0
    text = capsys.readouterr().out
    assert text.startswith(f"{USAGE}\n\n{say('about')}")
    assert not {"usage:", "options:", "show", "exit"} & set(text.split())


def test_help_does_not_wait_for_panel():
    check = "import sys, corta_el_plano.cli as c; c.parse([]); sys.exit('panel' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", check], cwd=ROOT) == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--port", "mil"], say("bad-port", text="mil", last=65535)),
        (["--port", "65536"], say("bad-port", text="65536", last=65535)),
        (["--port", "-1"], say("bad-port", text="-1", last=65535)),
        (["--port"], say("lacks-value", option="--port")),
        (["--address", ""], say("bad-address", text="")),
        (["--address", "a..b"], say("bad-address", text="a..b")),
        (["--no-browser=1"], say("takes-no-value", option="--no-browser", text="'1'")),
        (["--puerto"], say("unknown-arguments", arguments="--puerto")),
    ],
)
def test_a_wrong_argument_is_explained_in_spanish(arguments, message, capsys):
    assert exit_code(*arguments) == 2
    assert capsys.readouterr().err.splitlines() == [
        USAGE,
        str(say("error", command="corta-el-plano", reason=message)),
    ]


@pytest.mark.parametrize(
    ("address", "url"),
    [
        ("127.0.0.1", "http://127.0.0.1:80/"),
        ("0.0.0.0", "http://localhost:80/"),
        ("::", "http://localhost:80/"),
        ("::1", "http://[::1]:80/"),
        ("aula.test", "http://aula.test:80/"),
    ],
)
def test_the_greeting_gives_a_url_that_a_browser_can_open(address, url):
    assert local_url(address, 80) == url


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (socket.gaierror(socket.EAI_NONAME, "unknown"), "foreign-address"),
        (OSError(errno.EADDRNOTAVAIL, "not here"), "foreign-address"),
        (OSError(errno.EACCES, "denied"), "forbidden-port"),
        (OSError(errno.EACCES, "denied", "plano.csv"), "cannot-start"),
    ],
)
def test_a_failure_to_start_is_explained(error, message):
    words = explain(error, "aula.test", 80)
    assert words.id == message
    assert (error.filename or "") in str(words)


def test_a_busy_port_is_explained_without_a_traceback(server, tmp_path):
    second = server.run_beside(*COMMAND, "--port", str(server.port), "--rooms", tmp_path)
    assert second.returncode == 1
    [line] = second.stderr.splitlines()
    assert line == str(say("busy-port", port=server.port, url=server.url))


@posix_only
@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_ends_it_quietly(how, tmp_path):
    with Server(cwd=tmp_path, env={"PYTHONPATH": str(ROOT)}) as server:
        assert get(server, "/")[0] == 200
        assert server.stop(signal.Signals[how]) == 0
    assert server.output.splitlines() == [
        str(say("started", url=server.url)),
        str(say("own-address", url=server.url + server.key)),
        str(say("how-to-stop")),
    ]


@posix_only
def test_it_opens_the_browser_at_its_own_url_with_the_key(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    os.mkfifo(opened)
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    with Server(
        (sys.executable, "-m", "corta_el_plano.cli"), env={"BROWSER": str(browser)}
    ) as server:
        url = subprocess.check_output(["cat", opened], text=True, timeout=PATIENCE_SECONDS)
    assert url.strip() == server.url + server.key


def test_health_answers_without_a_page(server):
    status, headers, body = get(server, "/health")
    assert (status, headers["Cache-Control"], body) == (200, "no-store", b'{"status": "ok"}')


@pytest.mark.parametrize("path", ["/", MODULE_URL, "/static/js/bokeh.min.js"])
def test_responses_are_gzipped(server, path):
    status, headers, body = get(server, path, {"Accept-Encoding": "gzip"})
    assert (status, headers["Content-Encoding"]) == (200, "gzip")
    assert len(body) < len(gzip.decompress(body))


def test_a_module_is_revalidated_on_every_use(server):
    _, headers, body = get(server, MODULE_URL)
    assert body == MODULE.read_bytes()
    assert (headers["Cache-Control"], headers["Content-Type"]) == ("no-cache", "text/javascript")
    assert get(server, MODULE_URL, {"If-None-Match": headers["Etag"]})[0] == 304
    assert get(server, MODULE_URL, {"If-None-Match": '"older"'})[0] == 200


def test_assets_hold_nothing_but_scripts_and_styles(server):
    for path in ("../main.py", "cli/options.py", "data/plano.csv"):
        assert get(server, f"/assets/{path}")[0] == 404


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("aula.test:5006", "http://aula.test:5006", 101),
        ("127.0.0.2:8080", "http://127.0.0.2:8080", 101),
        ("localhost:8080", "http://localhost:8080", 101),
        ("aula.test:5006", "http://other.test:5006", 403),
        ("aula.test:5006", "http://aula.test:8080", 403),
        ("aula.test:5006", "null", 403),
    ],
)
def test_the_websocket_takes_only_the_origin_that_served_the_page(server, host, origin, status):
    assert websocket_status(server, host, origin) == status
