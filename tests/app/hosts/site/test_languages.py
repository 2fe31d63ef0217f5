"""The static site gives a visitor their own language, and no other."""

import re
import threading

from playwright.sync_api import expect

from corta_el_plano.hosts.site import contents, locales
from corta_el_plano.language import catalogs
from tests.app.hosts.site.test_site import KEPT
from tests.browser.visitor import Visitor


def test_a_language_is_fetched_when_it_is_asked_for_and_kept(host, device):
    def fetched():
        return re.findall(r"-(\w+)\.json\.gz", " ".join(path for path, _ in host.sent))

    may_arrive = threading.Event()
    host.edit = lambda path, content: content if "app.tar" not in path or may_arrive.wait() else b""
    student = Visitor(page := device(locale="en-US"))
    page.goto(host.site + "?lang=en")
    student.sees("Loading…", "Best cut", "Menu")  # before Python has come
    may_arrive.set()
    student.ready()
    student.press("Best cut")
    student.press("Glossary")
    student.sees("Decision tree")
    student.press("Close")
    page.wait_for_function(KEPT)
    assert fetched() == ["en"]

    host.edit = lambda _path, _content: None
    student.reload()
    expect(page).to_have_title("Cut the Plane · Plane")
    student.press("Language / Idioma", "Español")
    student.sees("That language could not be loaded")
    host.edit = lambda _path, content: content
    student.press("Español")
    student.sees("regiones: 2,", "Menú")


def test_a_teachers_catalogs_travel_with_their_language(tmp_path, monkeypatch, request):
    (frame := tmp_path / "live/frame").mkdir(parents=True)
    (frame / "es.ftl").write_text("menu = Opciones", encoding="utf-8")
    (frame / "nb.ftl").write_text("menu = Meny", encoding="utf-8")
    monkeypatch.setenv(catalogs.OWN_SETTING, str(tmp_path))
    catalogs.languages.cache_clear()
    request.addfinalizer(catalogs.languages.cache_clear)

    norwegian, english = contents.catalogs_of("nb"), contents.catalogs_of("en")
    assert {"menu = Meny", "menu = Opciones"} <= set(norwegian.values())
    assert "corta_el_plano/live/frame/es.ftl" in norwegian
    assert "corta_el_plano/live/frame/en.ftl" in english
    assert [name for name in english if name.endswith(("nb.ftl", "es.ftl"))] == []
    assert [name for name in contents.application() if re.search(r"\be[ns]\.(ftl|txt)", name)] == []
    assert {"babel/locale-data/nb.dat", "babel/locale-data/no.dat"} <= locales.locale_files().keys()
