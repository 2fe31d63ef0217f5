"""The addresses by which other computers reach this one. No host is contacted to find them."""

import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlsplit

import psutil

# By their names on Linux, macOS and Windows: containers, virtual machines and VPNs.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp|ipsec|bridge)"
    r"|vbox|virtual|vmnet|vmware|vpn|tailscale|zerotier|wireguard|hamachi",
    re.IGNORECASE,
)
_VIRTUALBOX = IPv4Network("192.168.56.0/24")  # on Windows its adapter is just «Ethernet 2»
_WIRELESS = re.compile(r"^(wl|wi-?fi|en0$)|wireless|inalámbrica", re.IGNORECASE)  # not shown
_CONTAINER_MARKS = (Path("/.dockerenv"), Path("/run/.containerenv"))
# What Docker, Docker Desktop and Podman give a container unless told otherwise.
_CONTAINER_NETWORKS = tuple(
    map(IPv4Network, ("172.16.0.0/12", "192.168.65.0/24", "10.88.0.0/15", "10.0.2.0/24"))
)
_CONTAINER_ADAPTER = re.compile(r"(eth|tap)\d+")
_DEFAULT_PORTS = {"http": 80, "https": 443}


class Interface(NamedTuple):
    name: str
    address: IPv4Address
    is_up: bool = True

    def url(self, port: int) -> str:
        return f"http://{self.address}:{port}/"


def interfaces() -> list[Interface]:
    """IPv4 only: it is what `--lan` listens on, and what a student can type."""
    try:
        states, addresses = psutil.net_if_stats(), psutil.net_if_addrs()
    except OSError:  # some sandboxes hide them
        return []
    return [
        Interface(name, IPv4Address(each.address), name not in states or states[name].isup)
        for name, found in addresses.items()
        for each in found
        if each.family == socket.AF_INET
    ]


def likeliest_first(found: Iterable[Interface]) -> list[Interface]:
    """Those that a classroom might reach, one for each address."""
    usable: dict[IPv4Address, Interface] = {}
    for each in sorted(found, key=_doubts):
        address = each.address
        if each.is_up and not (
            address.is_loopback or address.is_link_local or address.is_unspecified
        ):
            usable.setdefault(address, each)
    return list(usable.values())


def _doubts(interface: Interface) -> tuple[bool, bool, bool]:
    name, address, _ = interface
    virtual = bool(_VIRTUAL.search(name)) or address in _VIRTUALBOX
    return virtual, not address.is_private, not _WIRELESS.search(name)


def in_container() -> bool:
    return any(mark.exists() for mark in _CONTAINER_MARKS)


def is_container_bridge(interface: Interface) -> bool:
    """Whether, in a container, it leads only to the host and to other containers."""
    return bool(_CONTAINER_ADAPTER.fullmatch(interface.name)) and any(
        interface.address in network for network in _CONTAINER_NETWORKS
    )


def base_url(text: str) -> str:
    """As a browser would write it, ending in "/". Raises ValueError if it cannot be a base."""
    text = text.strip()
    parts = urlsplit(text)
    if parts.scheme not in _DEFAULT_PORTS or re.search(r"[\s?#\\]", text):
        raise ValueError("not a plain web address")
    if "@" in parts.netloc or parts.port == 0:
        raise ValueError("it has a user, or no real port")
    port = "" if parts.port in (None, _DEFAULT_PORTS[parts.scheme]) else f":{parts.port}"
    path = quote(parts.path.rstrip("/"), safe="/%:@!$&'()*+,;=")
    return f"{parts.scheme}://{_host(parts.hostname or '')}{port}{path}/"


def _host(name: str) -> str:
    with suppress(ValueError):
        return f"[{IPv6Address(name)}]"
    host = name.encode("idna").decode()
    if not re.fullmatch(r"[\w.-]+", host):
        raise ValueError("not a host name")
    return host


def origin_of(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}"
