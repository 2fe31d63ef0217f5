"""What `panel serve app` runs, once per visitor."""

from corta_el_plano import panel_files
from corta_el_plano.hosts.server.session import open_page

open_page(assets=panel_files.URL).servable()
