"""The `corta-el-plano` command. Each job imports its own code, so that --help need not wait."""

import signal
from collections.abc import Sequence
from contextlib import suppress

from corta_el_plano.cli import texts
from corta_el_plano.cli.options import parse
from corta_el_plano.language import locale


def main(argv: Sequence[str] | None = None) -> int:
    options = parse(argv)
    if options.write_texts:
        return texts.write_out(options.write_texts, locale.language_of(locale.initial()))
    texts.report_faults()
    if options.check or options.data:
        from corta_el_plano.cli import file_options

        if options.check:
            return file_options.check(options.check, options.marks, options.read)
        if refused := file_options.offer(options.data, options.marks, options.read):
            return refused
    if options.site:
        from corta_el_plano.cli.site import write_site

        return write_site(options.site)

    # Until the server takes the signals over, SIGTERM ends the start-up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        from corta_el_plano.cli.serve import run

        return run(options)
    return 0
