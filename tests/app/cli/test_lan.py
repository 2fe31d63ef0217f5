"""`--lan` for real, in network namespaces made for the test."""

import errno
import shutil
import socket
import subprocess
import sys

import pytest

from corta_el_plano.hosts.server.ports import require_free
from tests.serving import PATIENCE_SECONDS, ROOT

ISOLATED = ("unshare", "--map-root-user", "--net")


@pytest.fixture(scope="module")
def play():
    cable = [*ISOLATED, "ip", "link", "add", "type", "veth"]
    if not all(map(shutil.which, ("unshare", "nsenter", "ip"))) or subprocess.call(cable):
        pytest.skip("this machine cannot make network namespaces")

    def run(*scene):
        command = [*ISOLATED, sys.executable, "-m", "tests.app.cli.two_computers", *scene]
        return subprocess.call(command, cwd=ROOT, timeout=3 * PATIENCE_SECONDS)

    return run


def test_a_phone_on_another_computer_joins_by_the_rooms_link(play):
    assert play("room") == 0


@pytest.mark.parametrize("first", [[], ["--lan"]], ids=["the second has --lan", "the first has it"])
def test_a_second_copy_is_refused_where_the_system_would_share_the_port(play, first):
    assert play("second_copy", *first) == 0


def test_a_port_is_free_again_as_soon_as_its_server_stops(monkeypatch):
    monkeypatch.setattr("psutil.net_if_addrs", dict)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        for address in ("127.0.0.1", "0.0.0.0", "localhost"):
            with pytest.raises(OSError, check=lambda error: error.errno == errno.EADDRINUSE):
                require_free(address, port)
    require_free("0.0.0.0", port)
