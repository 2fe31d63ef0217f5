"""The catalogs of «Tablas», and the words of one message as a page sends them."""

from markupsafe import escape

from corta_el_plano.language import Catalog

page_says, step_says, bench_says = (
    Catalog(f"corta_el_plano.pages.tables.{folder}") for folder in ("", "steps.", "bench.")
)


def shows(tab, text):
    return escape(text) in tab.html
