"""Every screen of tests/app/language/walk.py fits a 360 px phone, in Spanish, in English and in a
pseudo-language 40 % longer. A room's board is left out: it is for a projector.

The walks run here, and a page with a stand-in for its socket shows their replies. Of the screens
in the pseudo-language one in `SHARE` is seen, and fewer in the others. With EVERY_SCREEN=1 all
are. With SHOTS set to a folder, each is saved there too.
"""

import json
import os
from pathlib import Path

import pytest

from corta_el_plano.language import catalogs
from tests.app.language import pseudo, walk
from tests.browser.layout import faults
from tests.browser.sampling import is_sampled
from tests.browser.visitor import Visitor
from tests.serving import Server

WIDTH, HEIGHT = 360, 640
SHARE = 6
EVERY = {pseudo.TAG: SHARE, "en": 4 * SHARE, "es": 4 * SHARE}  # one screen in so many

# It answers each request with the reply that the test last gave it.
_SOCKET = """window.WebSocket = class {
    constructor() {
        window.socket = Object.assign(this, {seq: 0, reply: null})
        setTimeout(() => this.tell("ACK", {}))
    }
    tell(msgtype, content) {
        for (const frame of [{msgtype}, {}, content]) this.onmessage({data: JSON.stringify(frame)})
    }
    send(frame) {
        const [event] = JSON.parse(frame).events ?? []
        if (!event) return
        this.seq = JSON.parse(event.msg_data).seq
        setTimeout(() => this.tell("SERVER-INFO-REPLY", {})) // or the page gives the link up
        setTimeout(() => this.reply && this.show({...this.reply, data: {}}))
    }
    show(reply) {
        const msg_data = JSON.stringify({...(this.reply = reply), seq: this.seq, listening: false})
        this.tell("PATCH-DOC", {events: [{msg_type: "reply", msg_data}]})
    }
}"""
_SHOW = """async (reply) => {
    socket.show(JSON.parse(reply))
    const frame = () => new Promise(requestAnimationFrame)
    do await frame(); while (document.documentElement.hasAttribute("data-busy"))
    await frame()
    await frame()
    scrollTo(0, 0)
}"""
# Closes what it last opened. It tells parts apart by their first words.
_OPEN_NEXT = """async () => {
    const all = (selector) => [...document.querySelectorAll(selector)]
    const isNew = (part, words = part.textContent.replace(/\\s+/g, " ").slice(0, 40)) =>
        !(window.met ??= new Set()).has(words) && met.add(words)
    for (const part of window.opened ?? []) part.close ? part.close() : (part.open = false)
    window.opened = all("main details:not([open])").filter((part) => isNew(part))
    const dialog = !opened.length && all("dialog:not(#enlarged)").find((part) => isNew(part))
    if (dialog) opened = [dialog, ...dialog.querySelectorAll("details:not([open])")]
    for (const part of opened) part.showModal ? part.showModal() : (part.open = true)
    for (const _ of opened.length ? [1, 2] : []) await new Promise(requestAnimationFrame)
    return dialog ? dialog.id : opened.length ? "folds" : ""
}"""


class Phone:
    """Shows what a tab with no browser has been sent."""

    def __init__(self, browser, url, tag):
        size = {"width": WIDTH, "height": HEIGHT}
        touch = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
        self.page = browser.new_page(locale=tag, viewport=size, **touch)
        self.tag, self.data, self.views, self.found = tag, {}, set(), []
        self.page.on("pageerror", lambda error: self.found.append(f"{tag}: {error.stack}"))
        self.page.add_init_script(_SOCKET)
        self.page.goto(f"{url}?lang={tag}")
        self.page.wait_for_function("window.socket?.seq")

    def show(self, tab):
        data = dict.fromkeys(self.data) | tab.data
        changes = {key: value for key, value in data.items() if value != self.data.get(key)}
        self.page.evaluate(_SHOW, json.dumps(tab.replies[-1] | {"data": changes}))
        self.data = tab.data

    def look(self, name):
        self.found += [f"{self.tag}-{name}: {fault}" for fault in faults(self.page)]
        if folder := os.environ.get("SHOTS"):
            self.page.screenshot(path=Path(folder) / f"{self.tag}-{name}.jpg", full_page=True)

    def look_all_over(self, name):
        """Also at the folds, the dialogs and the view of the code that it has not met yet."""
        self.look(name)
        while part := self.page.evaluate(_OPEN_NEXT):
            self.look(f"{name}-{part}")
        view = self.data.get("code/of", "").partition(" ")[2]
        if view and view not in self.views and self.page.locator("#code-open").count():
            self.views.add(view)
            self.page.dispatch_event("#code-open", "click")
            self.page.wait_for_selector("#code")
            Visitor(self.page).settled()
            self.look(f"{name}-code")
            self.page.dispatch_event("#code-close", "click")


@pytest.fixture
def phones(browser, tmp_path, monkeypatch):
    monkeypatch.setenv(catalogs.OWN_SETTING, str(pseudo.write(tmp_path)))
    catalogs.languages.cache_clear()
    with Server() as server:
        tags = os.environ.get("LANGUAGES", "").split() or EVERY
        opened = [Phone(browser, server.url, tag) for tag in tags]
        yield opened
        for phone in opened:
            phone.page.close()
    catalogs.languages.cache_clear()


def test_every_screen_fits_a_small_phone_in_every_language(phones):
    looked = 0
    for name in os.environ.get("ONLY", "").split() or walk.WALKS:
        seen = set()
        for tab in walk.WALKS[name](pseudo.TAG):
            main = walk.in_locale(tab, pseudo.TAG).html.partition("<main")[2]
            if main in seen or 'id="above"' in main:
                continue
            for phone in (each for each in phones if is_sampled(len(seen), EVERY[each.tag])):
                phone.show(walk.in_locale(tab, phone.tag))
                phone.look_all_over(f"{name}-{len(seen):03}")
                looked += 1
            seen.add(main)
            tab.visit.locale = pseudo.TAG  # for the walk's next move
    found = [fault for phone in phones for fault in phone.found]
    print(f"{looked} screens")
    assert looked
    assert not found, "\n".join(found)
