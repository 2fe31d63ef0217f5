"""What `panel serve app` runs as it starts and as it stops, in place of the command."""

import sys

from corta_el_plano.cli import texts
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.hosts.server.framing import GuardedPage
from corta_el_plano.library_hooks.bokeh_server import replace_handlers
from corta_el_plano.teaching.classroom.serving import Tenancy

_held: list[Tenancy] = []

# On import, since the server has its routes by the time that it calls a hook.
replace_handlers({"/?": GuardedPage})


def on_server_loaded(_context: object) -> None:
    texts.use(None, None)  # from the environment
    texts.report_faults()
    try:
        _held.append(tenancy := Tenancy())
    except RefusalError as refusal:
        sys.exit(str(refusal))
    print(tenancy.how_to_add_key, flush=True)


def on_server_unloaded(_context: object) -> None:
    if _held and (lost := _held.pop().end()):
        sys.exit(str(lost))
