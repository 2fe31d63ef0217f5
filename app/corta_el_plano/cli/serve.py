"""Starts the server, and says where it is or why it cannot start."""

import argparse
import asyncio
import errno
import os
import signal
import socket
import sys
import threading
import webbrowser
from ipaddress import ip_address

from corta_el_plano.cli import addresses
from corta_el_plano.cli.options import EVERY_INTERFACE
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Text, Words
from corta_el_plano.teaching.classroom import network
from corta_el_plano.teaching.classroom.serving import FOLDER_SETTING, Tenancy

say = Catalog(__name__)


def _is_every_interface(address: str) -> bool:
    try:
        return ip_address(address).is_unspecified
    except ValueError:
        return False


def local_url(address: str, port: int) -> str:
    """Where this computer's own browser finds a server that listens on `address`."""
    if _is_every_interface(address):
        address = "localhost"
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"


def explain(error: OSError, address: str, port: int) -> Text:
    """Why the server could not start, and what to try."""
    if isinstance(error, socket.gaierror) or error.errno == errno.EADDRNOTAVAIL:
        return say("foreign-address", address=address)
    if error.errno == errno.EADDRINUSE:
        return say("busy-port", port=port, url=local_url(address, port))
    if isinstance(error, PermissionError) and error.filename is None:
        return say("forbidden-port", port=port)
    return say("cannot-start", url=local_url(address, port), error=str(error))


def _publish(address: str, port: int, lan: bool, public_url: str | None) -> list[Words]:
    """Tells the pages where others find the server, and returns the lines that say so."""
    if public_url:
        network.publish([public_url], fixed=True)
        return [say("class-address", url=public_url)]
    if address != EVERY_INTERFACE:
        return [say("from-elsewhere", port=port)] if _is_every_interface(address) else []
    found = addresses.likeliest_first(addresses.interfaces())
    bridges = [str(each.address) for each in found if addresses.is_container_bridge(each)]
    # Only `--lan` suggests that a container shares its host's network.
    if addresses.in_container() and (not lan or 0 < len(bridges) == len(found)):
        network.publish_none("container", inner=bridges)
        return [say("in-container")]
    if not found:
        network.publish_none("no network")
        return [say("no-network")]
    network.publish([each.url(port) for each in found], fixed=False)
    places = [f"{each.url(port)} ({each.name})" for each in found]
    if len(places) == 1:
        return [say("class-address", url=places[0])]
    return [say("class-addresses"), *(f"  {place}" for place in places)]


def run(options: argparse.Namespace) -> int:
    if options.rooms:
        os.environ[FOLDER_SETTING] = str(options.rooms)
    address = options.address
    origins = [addresses.origin_of(options.public_url)] if options.public_url else []
    try:
        tenancy = Tenancy()
    except RefusalError as refusal:
        print(refusal, file=sys.stderr)
        return 1

    def announce(port: int) -> None:
        here = local_url(address, port)
        own = (options.public_url or here) + tenancy.key
        tenancy.say_where(own)
        for_others = _publish(address, port, options.lan, options.public_url)
        lines = say("started", url=here), *for_others, say("own-address", url=own)
        print(*lines, say("how-to-stop"), sep="\n", flush=True)
        if not options.no_browser:
            # Some browsers do not return until they are closed, and the server must answer them.
            threading.Thread(target=webbrowser.open, args=[here + tenancy.key], daemon=True).start()

    try:
        from corta_el_plano.hosts.server.web import serve

        asyncio.run(serve(address, options.port, announce, origins))
    except OSError as error:
        print(explain(error, address, options.port), file=sys.stderr)
        return 1
    finally:
        if lost := tenancy.end():
            print(lost, file=sys.stderr)
        signal.signal(signal.SIGINT, signal.default_int_handler)
    return 1 if lost else 0
