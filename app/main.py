"""What `panel serve app` runs, once per visitor. Bokeh serves app/static at /app/static."""

from app.server.session import open_page

open_page(assets="app/static").servable()
