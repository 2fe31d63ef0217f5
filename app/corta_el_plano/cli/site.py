"""The command's --site option."""

import sys
from functools import partial
from pathlib import Path

from corta_el_plano.cli.console import write_lines
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.hosts.site import build, folder, runtime
from corta_el_plano.language import Catalog

say = Catalog(__name__)


def write_site(path: Path) -> int:
    report = partial(write_lines, sys.stdout)
    try:
        folder.files_to_replace(path)  # refuses before the slow part
        runtime.fetch(report)
        files = build.site_files(report)
        folder.write(path, files)
    except RefusalError as refusal:
        write_lines(sys.stderr, refusal.words)
        return 1
    except OSError as error:
        where = error.filename or path
        write_lines(sys.stderr, say("cannot-write", path=str(where), error=error.strerror))
        return 1
    megabytes = sum(map(len, files.values())) / 1e6
    report(say("site-written", path=str(path), megabytes=megabytes))
    report(say("site-preview", path=str(path)))
    return 0
