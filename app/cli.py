"""The `corta-el-plano` command: its arguments and what it says."""

import argparse
import asyncio
import errno
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from ipaddress import ip_address
from pathlib import Path
from typing import NoReturn

COMMAND = "corta-el-plano"
DEFAULT_ADDRESS = "127.0.0.1"
DEFAULT_PORT = 5006
LAST_PORT = 65535

# Python ships no translation of argparse. Longer phrases come before those they contain.
ARGPARSE_WORDS = {
    "usage:": "uso:",
    "unrecognized arguments:": "no se reconoce:",
    "expected one argument": "falta su valor",
    "ignored explicit argument": "no admite el valor",
    "not allowed with argument": "no se puede usar con",
    "argument -": "opción -",
}


class SpanishParser(argparse.ArgumentParser):
    def format_usage(self) -> str:
        return _in_spanish(super().format_usage())

    def format_help(self) -> str:
        return _in_spanish(super().format_help())

    def error(self, message: str) -> NoReturn:
        super().error(_in_spanish(message))


def _in_spanish(text: str) -> str:
    for english, spanish in ARGPARSE_WORDS.items():
        text = text.replace(english, spanish)
    return text


def _port(text: str) -> int:
    with suppress(ValueError):
        if 0 <= int(text) <= LAST_PORT:
            return int(text)
    raise argparse.ArgumentTypeError(f"«{text}» no es un número entre 0 y {LAST_PORT}")


def _address(text: str) -> str:
    address = text.strip().removeprefix("[").removesuffix("]")
    # An empty address, as from an unset variable, would open the server to the whole network.
    with suppress(UnicodeError):
        if address.encode("idna"):
            return address
    raise argparse.ArgumentTypeError(f"«{text}» no es una dirección")


def _marks(text: str) -> str:
    if text not in ("decimal", "miles"):
        raise argparse.ArgumentTypeError(f"«{text}» no es «decimal» ni «miles»")
    return text


def build_parser() -> argparse.ArgumentParser:
    parser = SpanishParser(
        prog=COMMAND,
        usage="%(prog)s [opciones]",
        description="Abre «Corta el plano», una actividad para aprender árboles de decisión.",
        add_help=False,
        allow_abbrev=False,
    )
    options = parser.add_argument_group("opciones")
    options.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="PUERTO",
        help="puerto en el que escuchar (por defecto, %(default)s; con 0, uno libre)",
    )
    options.add_argument(
        "--address",
        type=_address,
        default=DEFAULT_ADDRESS,
        metavar="DIRECCIÓN",
        help="dirección en la que escuchar (por defecto, %(default)s: solo este equipo; "
        "con 0.0.0.0, toda la red)",
    )
    options.add_argument("--no-browser", action="store_true", help="no abre el navegador")
    files = options.add_mutually_exclusive_group()
    files.add_argument(
        "--data",
        type=Path,
        metavar="ARCHIVO",
        help="ofrece esa tabla (CSV, TSV o .xlsx) a todos los visitantes",
    )
    files.add_argument(
        "--check",
        type=Path,
        metavar="ARCHIVO",
        help="muestra esa tabla tal como se entiende, en CSV, y termina",
    )
    options.add_argument(
        "--marks",
        type=_marks,
        metavar="decimal|miles",
        help="qué separa el signo de un número como 1.234, si el archivo no lo aclara",
    )
    options.add_argument(
        "--version",
        action="version",
        version=f"{COMMAND} {version(COMMAND)}",
        help="muestra la versión y termina",
    )
    options.add_argument("-h", "--help", action="help", help="muestra esta ayuda y termina")
    return parser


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


def greeting(address: str, port: int) -> str:
    lines = [f"Corta el plano está en {local_url(address, port)}"]
    if _is_every_interface(address):
        lines.append(f"Desde otros equipos, usa el nombre o la IP de este con el puerto {port}.")
    return "\n".join([*lines, "Para terminar, pulsa Ctrl+C."])


def explain(error: OSError, address: str, port: int) -> str:
    """Why the server could not start, and what to try."""
    if isinstance(error, socket.gaierror) or error.errno == errno.EADDRNOTAVAIL:
        return (
            f"«{address}» no es una dirección de este equipo. Quita --address para usarlo "
            "solo aquí, o pon --address 0.0.0.0 para abrirlo a toda la red."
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


def main(argv: Sequence[str] | None = None) -> int:
    parser = build_parser()
    options = parser.parse_args(argv)
    if options.check or options.data:
        from app import file_options

        if options.check:
            return file_options.check(options.check, options.marks)
        if refused := file_options.offer(options.data, options.marks):
            return refused
    elif options.marks:
        parser.error("opción --marks: solo sirve con --check o --data")

    def announce(port: int) -> None:
        print(greeting(options.address, port), flush=True)
        if not options.no_browser:
            # Some browsers do not return until they are closed, and the server must answer them.
            url = local_url(options.address, port)
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    # Until the server takes the signals over, SIGTERM ends the start-up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        # Panel takes seconds to import, which --help and a mistyped option need not wait for.
        from app.server import serve

        try:
            asyncio.run(serve(options.address, options.port, announce))
        except OSError as error:
            print(explain(error, options.address, options.port), file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
