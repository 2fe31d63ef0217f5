"""Tells browsers not to show a teacher's page inside another origin's.

This covers the page that is asked for by address. `Visit` guards those that come after it.
"""

from panel.io.server import DocHandler


class GuardedPage(DocHandler):
    def set_default_headers(self) -> None:
        # Importing it reads the rooms, which must wait until this server holds their folder.
        from corta_el_plano.hosts.server.session import query_of, site

        page = site.page_for(query_of(self.request.arguments))
        if page and not page.may_be_framed:
            self.set_header("Content-Security-Policy", "frame-ancestors 'self'")
