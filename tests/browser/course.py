"""A teacher's course page, on another site than the app, and the embeds in it."""

import re
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from tests.app.hosts.site.hosting import Host
from tests.browser.visitor import Visitor
from tests.serving import ROOT

# What a browser that blocks other sites' cookies does to their frames.
DENY_STORAGE = """if (window !== top) {
    const deny = () => { throw new DOMException("Access is denied", "SecurityError") }
    for (const [owner, ...names] of [
        [window, "localStorage", "sessionStorage", "indexedDB", "caches"],
        [navigator, "serviceWorker"],
        [document, "cookie"],
    ]) for (const name of names) Object.defineProperty(owner, name, {get: deny, set: deny})
}"""


def recipe(app_url):
    """The first of docs/embedding.md: three embeds among text, with the optional script."""
    doc = (ROOT / "docs" / "embedding.md").read_text(encoding="utf-8")
    html = re.search(r"```html\n(.*?)```", doc, re.DOTALL)[1]
    return html.replace("https://example.org/plano/", app_url)


def iframes(*urls):
    return "".join(
        f'<p>Text</p><iframe src="{url}" width="900" height="700"></iframe>' for url in urls
    )


@contextmanager
def course_page(app_url, html=None):
    """Gives the host, whose `url` shows `html` or else the recipe, and whose `write` changes it."""
    with TemporaryDirectory() as folder, Host(folder) as host:

        def write(body):
            head = '<!DOCTYPE html><meta charset="utf-8"><link rel="icon" href="data:,">'
            fit = '<meta name="viewport" content="width=device-width">'
            (host.folder / "index.html").write_text(head + fit + body, encoding="utf-8")

        host.write = write
        write(html or recipe(app_url))
        # To a browser the two names are different sites, so it partitions their storage.
        if "127.0.0.1" in app_url:
            host.url = host.url.replace("127.0.0.1", "localhost")
        yield host


class Embedded(Visitor):
    """A `Visitor` whose `page` is one frame. A browser draws only the frames that are in sight."""

    def __init__(self, element):
        self.element = element
        element.scroll_into_view_if_needed()
        super().__init__(element.element_handle().content_frame())

    def click(self, x, y, figure="plano"):
        across, down = self.pixel(x, y, figure)
        self.element.click(position={"x": across, "y": down})
        self.settled()


def embed_in(page, index=0):
    """Scrolls to that embed, and gives it once it is ready."""
    embed = Embedded(page.locator("iframe").nth(index))
    embed.ready()
    return embed
