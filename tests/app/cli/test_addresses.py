"""`--lan` and `--public-url`. The interfaces are made up, and only loopback is listened on."""

import socket
from ipaddress import IPv4Address
from types import SimpleNamespace

import pytest

from corta_el_plano import cli
from corta_el_plano.cli import addresses
from corta_el_plano.cli.addresses import Interface
from corta_el_plano.cli.options import say
from corta_el_plano.teaching.classroom import network, serving
from tests.app.command import exit_code, websocket_status
from tests.serving import COMMAND, Server


def made_up(machine):
    return [Interface(name, IPv4Address(address)) for name, address in machine.items()]


@pytest.mark.parametrize(
    "machine",
    [
        {"wlp3s0": "10.0.3.7", "eno1": "192.168.1.9", "eth1": "8.1.1.1", "docker0": "172.17.0.1"},
        {"en0": "172.20.10.2", "bridge100": "192.168.64.1", "utun4": "100.90.1.2"},
        {"Ethernet": "10.2.0.14", "vEthernet (WSL)": "172.28.0.1", "Tailscale": "100.90.1.2"},
        {"Ethernet 3": "172.16.4.4", "Ethernet 2": "192.168.56.1"},
    ],
    ids=["Linux", "macOS", "Windows", "VirtualBox"],
)
def test_the_classroom_network_comes_first(machine):
    assert addresses.likeliest_first(reversed(made_up(machine))) == made_up(machine)


def test_what_nobody_can_reach_is_left_out(monkeypatch):
    machine = {"lo": "127.0.0.1", "a": "169.254.3.3", "b": "0.0.0.0", "down": "10.0.0.2"}
    machine |= {"eth0": "10.0.0.3", "eth0:1": "10.0.0.3"}
    six = SimpleNamespace(family=socket.AF_INET6, address="fe80::1")
    found = {
        name: [six, SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in machine.items()
    }
    monkeypatch.setattr("psutil.net_if_addrs", lambda: found)
    monkeypatch.setattr("psutil.net_if_stats", lambda: {"down": SimpleNamespace(isup=False)})
    assert addresses.likeliest_first(addresses.interfaces()) == made_up({"eth0": "10.0.0.3"})


@pytest.fixture
def start(monkeypatch, capsys, tmp_path):
    """Runs the command on a made-up machine, with a server that opens no socket."""
    monkeypatch.setenv(serving.FOLDER_SETTING, str(tmp_path))
    real_publish = network.publish
    for name in ("_published", "_fixed", "_obstacle", "_inner_hosts"):
        monkeypatch.setattr(network, name, getattr(network, name))  # to be put back afterwards

    def run(machine, *arguments, container=False):
        seen = SimpleNamespace(published=None)

        async def serve(address, _port, on_ready, _origins):
            seen.address = address
            on_ready(8000)

        def publish(urls, fixed):
            real_publish(urls, fixed)
            assert not capsys.readouterr().out
            seen.published = urls, fixed

        monkeypatch.setattr("corta_el_plano.hosts.server.web.serve", serve)
        monkeypatch.setattr("signal.signal", lambda *_: None)
        monkeypatch.setattr(network, "publish", publish)
        monkeypatch.setattr(addresses, "interfaces", lambda: made_up(machine))
        monkeypatch.setattr(addresses, "in_container", lambda: container)
        assert cli.main(["--no-browser", *arguments]) == 0
        return seen.address, seen.published, capsys.readouterr().out.splitlines()[1:-2]

    return run


def test_lan_gives_out_every_address(start):
    urls = ["http://10.0.0.7:8000/", "http://172.17.0.1:8000/"]
    address, published, lines = start({"docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, "--lan")
    assert (address, published) == ("0.0.0.0", (urls, False))
    assert lines[0] == str(say("class-addresses"))
    assert lines[1:] == [f"  {urls[0]} (wlan0)", f"  {urls[1]} (docker0)"]


def test_lan_without_a_network_says_so(start):
    assert start({"lo": "127.0.0.1"}, "--lan") == ("0.0.0.0", ([], False), [str(say("no-network"))])
    assert network.obstacle("http://localhost:8000/") == "no network"


def test_listening_everywhere_gives_out_the_addresses_too(start):
    _, published, _ = start({"eth0": "172.20.0.7"}, "--address", "0.0.0.0")
    assert published == (["http://172.20.0.7:8000/"], False)


ENTRY_POINT = ("--address", "0.0.0.0")


@pytest.mark.parametrize(
    ("machine", "arguments"),
    [
        ({"eth0": "172.17.0.2"}, ENTRY_POINT),
        ({"eth0": "10.244.1.9"}, ENTRY_POINT),
        ({"eth0": "172.17.0.2"}, (*ENTRY_POINT, "--lan")),
        ({"eth0": "172.18.0.2", "eth1": "172.19.0.2"}, ["--lan"]),
        ({"tap0": "10.0.2.100"}, ["--lan"]),
    ],
)
def test_a_container_gives_out_no_address_of_its_own(start, machine, arguments):
    seen = start(machine, *arguments, container=True)
    assert seen == ("0.0.0.0", ([], False), [str(say("in-container"))])


@pytest.mark.parametrize(
    ("host", "obstacle"),
    [
        *((host, "container") for host in ("localhost", "127.0.0.1", "[::1]", "0.0.0.0", "[::]")),
        *((host, "container") for host in ("172.17.0.2", "a.localhost", "host.docker.internal")),
        *((host, None) for host in ("192.168.1.20", "172.17.0.9", "localhost.aula.test")),
    ],
)
def test_a_containers_room_goes_by_the_address_that_the_teacher_opened(start, host, obstacle):
    start({"eth0": "172.17.0.2"}, *ENTRY_POINT, container=True)
    opened = f"http://{host}:8080/"
    assert network.addresses(opened) == (opened,)
    assert network.obstacle(opened) == obstacle


def test_lan_works_in_a_container_on_its_hosts_network(start):
    machine = {"eth0": "172.20.0.7", "docker0": "172.17.0.1"}
    start(machine, *ENTRY_POINT, "--lan", container=True)
    [first, _] = network.addresses("http://localhost:8000/")
    assert (first, network.obstacle(first)) == ("http://172.20.0.7:8000/", None)


@pytest.mark.parametrize(("more", "address"), [([], "127.0.0.1"), (["--lan"], "0.0.0.0")])
def test_a_public_url_is_the_only_one_given_out(start, more, address):
    url = "https://aula.test/plano/"
    seen = start({"wlan0": "10.0.0.7"}, "--public-url", url[:-1], *more)
    assert seen == (address, ([url], True), [str(say("class-address", url=url))])


def test_lan_and_address_exclude_each_other(capsys):
    assert exit_code("--lan", "--address", "::1") == 2
    assert "no se puede usar con --lan" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "url"),
    [
        (" HTTP://Aula.Test:80 ", "http://aula.test/"),
        ("https://aula.test:443/a/B//", "https://aula.test/a/B/"),
        ("https://aula.test:80/a%20b", "https://aula.test:80/a%20b/"),
        ("http://[0::1]:8080", "http://[::1]:8080/"),
        ("http://niño.test/año", "http://xn--nio-8ma.test/a%C3%B1o/"),
    ],
)
def test_a_public_url_is_written_as_a_browser_would(text, url):
    assert addresses.base_url(text) == url


@pytest.mark.parametrize(
    "text",
    [
        *("", "aula.test", "ftp://aula.test", "http://", "http://*", "http://a..test", "http://[a"),
        *("http://a.test:0", "http://a.test:99999", "http://yo:clave@a.test", "http://a.test/?"),
        *("http://a.test/#b", "http://a.test/b c"),
    ],
)
def test_a_wrong_public_url_is_refused(text, capsys):
    assert exit_code("--public-url", text) == 2
    assert str(say("bad-public-url", text=text)) in capsys.readouterr().err


def test_the_public_origin_is_accepted_beside_the_usual_ones():
    with Server((*COMMAND, "--public-url", "https://aula.test/plano/")) as server:
        assert websocket_status(server, "inner.test:5006", "https://aula.test") == 101
        assert websocket_status(server, "inner.test:5006", "http://inner.test:5006") == 101
        assert websocket_status(server, "inner.test:5006", "http://aula.test") == 403
        assert websocket_status(server, "inner.test:5006", "https://other.test") == 403
