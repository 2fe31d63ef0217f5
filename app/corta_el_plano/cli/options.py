"""The command's options, and their help and errors in Spanish."""

import argparse
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any, NoReturn

from corta_el_plano.cli.addresses import base_url

COMMAND = "corta-el-plano"
DEFAULT_ADDRESS = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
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


class _CommandParser(SpanishParser):
    def parse_args(self, args: Any = None, namespace: Any = None) -> Any:
        options = super().parse_args(args, namespace)
        # Docker's entry point gives `--address 0.0.0.0`, to which a teacher may add `--lan`.
        if options.lan and options.address not in (None, EVERY_INTERFACE):
            self.error("opción --address: no se puede usar con --lan")
        options.address = options.address or DEFAULT_ADDRESS
        return options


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


def _public_url(text: str) -> str:
    with suppress(ValueError):
        return base_url(text)
    raise argparse.ArgumentTypeError(
        f"«{text}» no es una dirección como https://aula.example.org/plano/ "
        "(con http:// o https://, y sin usuario, espacios, ? ni #)"
    )


def _marks(text: str) -> str:
    if text not in ("decimal", "miles"):
        raise argparse.ArgumentTypeError(f"«{text}» no es «decimal» ni «miles»")
    return text


def build_parser() -> argparse.ArgumentParser:
    parser = _CommandParser(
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
        "--lan",
        action="store_true",
        help="lo abre a la red local y muestra la dirección que hay que dar a la clase",
    )
    options.add_argument(
        "--address",
        type=_address,
        metavar="DIRECCIÓN",
        help=f"dirección en la que escuchar (por defecto, {DEFAULT_ADDRESS}: solo este equipo; "
        "con 0.0.0.0, toda la red)",
    )
    options.add_argument(
        "--public-url",
        type=_public_url,
        metavar="URL",
        help="dirección por la que llegan los demás, si está tras Docker o un proxy",
    )
    options.add_argument("--no-browser", action="store_true", help="no abre el navegador")
    options.add_argument(
        "--rooms",
        type=Path,
        metavar="CARPETA",
        help="dónde guardar las aulas (por defecto, en tu carpeta de datos)",
    )
    files = options.add_mutually_exclusive_group()
    files.add_argument(
        "--data",
        type=Path,
        metavar="ARCHIVO",
        help="ofrece esa tabla (CSV, TSV, .xlsx, .arff, .tab o .data) a todos los visitantes",
    )
    files.add_argument(
        "--check",
        type=Path,
        metavar="ARCHIVO",
        help="muestra esa tabla tal como se entiende, en CSV, y termina",
    )
    files.add_argument(
        "--site",
        type=Path,
        metavar="CARPETA",
        help="escribe ahí un sitio web que funciona sin servidor, y termina",
    )
    options.add_argument(
        "--marks",
        type=_marks,
        metavar="decimal|miles",
        help="qué separa el signo de un número como 1.234, si el archivo no lo aclara",
    )
    options.add_argument(
        "--read",
        action="append",
        default=[],
        metavar="OPCIÓN=VALOR",
        help="corrige cómo se lee la tabla, como en header=no, 2.kind=text o class=3; "
        "se puede repetir, y --check muestra las opciones",
    )
    options.add_argument(
        "--version",
        action="version",
        version=f"{COMMAND} {version(COMMAND)}",
        help="muestra la versión y termina",
    )
    options.add_argument("-h", "--help", action="help", help="muestra esta ayuda y termina")
    return parser
