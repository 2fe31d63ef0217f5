"""The command's --site option."""

import sys
from pathlib import Path

from corta_el_plano.cli.check import write
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.hosts.site import build, folder, runtime
from corta_el_plano.language import numbers


def write_site(path: Path) -> int:
    try:
        folder.files_to_replace(path)  # refuses before the slow part
        runtime.fetch(_say)
        files = build.site_files(_say)
        folder.write(path, files)
    except RefusalError as refusal:
        write(sys.stderr, f"{refusal}\n")
        return 1
    except OSError as error:
        write(sys.stderr, f"No se puede escribir «{error.filename or path}»: {error.strerror}.\n")
        return 1
    megabytes = numbers.decimal(sum(map(len, files.values())) / 1e6, 1)
    _say(f"El sitio está en «{path}» ({megabytes} MB). Sube toda la carpeta a tu web o Moodle.")
    _say(f'Para verlo aquí: python -m http.server --bind 127.0.0.1 --directory "{path}"')
    return 0


def _say(line: str) -> None:
    write(sys.stdout, f"{line}\n")
    sys.stdout.flush()
