"""The `corta-el-plano` command: what it starts and what it says."""

import argparse
import asyncio
import errno
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_address

from corta_el_plano.cli import addresses
from corta_el_plano.cli.options import EVERY_INTERFACE, build_parser

NO_NETWORK = (
    "Este equipo no parece estar en ninguna red, así que solo se puede usar desde aquí. "
    "Conéctalo a la wifi o al cable del aula (no hace falta internet) y vuelve a arrancarlo."
)
IN_CONTAINER = (
    "Está en un contenedor y no ve la dirección de tu equipo. Para dársela a la clase, ábrelo con "
    "la IP del equipo y el puerto de -p, no con localhost (la clave vale igual), o arranca con "
    "--public-url http://IP:PUERTO/"
)
OWN_ADDRESS = "Tu dirección con clave, que abre todas las aulas (no la compartas ni la proyectes):"
HOW_TO_STOP = "Para terminar, pulsa Ctrl+C."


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


def invitation(places: Sequence[str]) -> str:
    """Which address to give out, of those found."""
    if not places:
        return NO_NETWORK
    if len(places) == 1:
        return f"Dirección para la clase: {places[0]}"
    heading = "Direcciones para la clase, de más a menos probable (elige una en «Aula»):"
    return "\n  ".join([heading, *places])


def greeting(
    address: str, port: int, places: Sequence[str] | None = None, contained: bool = False
) -> str:
    lines = [f"Corta el plano está en {local_url(address, port)}"]
    if contained:
        lines.append(IN_CONTAINER)
    elif places is not None:
        lines.append(invitation(places))
    elif _is_every_interface(address):
        lines.append(f"Desde otros equipos, usa el nombre o la IP de este con el puerto {port}.")
    return "\n".join(lines)


def explain(error: OSError, address: str, port: int) -> str:
    """Why the server could not start, and what to try."""
    if isinstance(error, socket.gaierror) or error.errno == errno.EADDRNOTAVAIL:
        return (
            f"«{address}» no es una dirección de este equipo. Quita --address para usarlo "
            "solo aquí, o pon --lan en su lugar para abrirlo a toda la red."
        )
    if error.errno == errno.EADDRINUSE:
        return (
            f"El puerto {port} está ocupado, quizá por otro Corta el plano: mira en "
            f"{local_url(address, port)} o elige otro con --port (con --port 0, uno libre)."
        )
    if isinstance(error, PermissionError) and error.filename is None:
        return (
            f"No hay permiso para usar el puerto {port}. "
            "Elige otro con --port (con --port 0, uno libre)."
        )
    return f"No se pudo arrancar en {local_url(address, port)}: {error}"


def _publish(address: str, port: int, lan: bool, public_url: str | None) -> str:
    """Tell the pages where others find the server, and return a greeting that says so."""
    from corta_el_plano.teaching.classroom import network

    if public_url:
        network.publish([public_url], fixed=True)
        return greeting(address, port, [public_url])
    if address != EVERY_INTERFACE:
        return greeting(address, port)
    found = addresses.likeliest_first(addresses.interfaces())
    bridges = [str(each.address) for each in found if addresses.is_container_bridge(each)]
    # Only `--lan` suggests that a container shares its host's network.
    if addresses.in_container() and (not lan or 0 < len(bridges) == len(found)):
        network.publish_none("container", inner=bridges)
        return greeting(address, port, contained=True)
    if found:
        network.publish([each.url(port) for each in found], fixed=False)
    else:
        network.publish_none("no network")
    return greeting(address, port, [f"{each.url(port)} ({each.name})" for each in found])


def main(argv: Sequence[str] | None = None) -> int:
    parser = build_parser()
    options = parser.parse_args(argv)
    if options.check or options.data:
        from corta_el_plano.cli import file_options

        if options.check:
            return file_options.check(options.check, options.marks, options.read)
        if refused := file_options.offer(options.data, options.marks, options.read):
            return refused
    elif options.marks or options.read:
        flag = "--marks" if options.marks else "--read"
        parser.error(f"opción {flag}: solo sirve con --check o --data")
    if options.site:
        from corta_el_plano.cli.site import write_site

        return write_site(options.site)

    # Until the server takes the signals over, SIGTERM ends the start-up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        return _serve(options)
    return 0


def _serve(options: argparse.Namespace) -> int:
    # These take seconds to import, which --help and a mistyped option need not wait for.
    from corta_el_plano.common.errors import RefusalError
    from corta_el_plano.teaching.classroom.serving import FOLDER_SETTING, Tenancy

    if options.rooms:
        os.environ[FOLDER_SETTING] = str(options.rooms)
    address = EVERY_INTERFACE if options.lan else options.address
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
        print(_publish(address, port, options.lan, options.public_url))
        print(f"{OWN_ADDRESS} {own}\n{HOW_TO_STOP}", flush=True)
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
