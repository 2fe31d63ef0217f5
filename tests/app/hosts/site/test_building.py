"""The command's refusals, and what it writes. No browser."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import babel
import pytest

from corta_el_plano.cli import main
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.hosts.site import archives, contents, folder, locales, runtime
from tests.app.hosts.site.hosting import TYPES, Host


def as_site(files):
    return files | {folder.LISTING: folder.listing_of(files)}


def names_in(path):
    return {each.relative_to(path).as_posix() for each in path.rglob("*")}


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv(runtime.FOLDER_SETTING, str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_the_site_ships_only_final_releases():
    assert [pin.version for pin in runtime.PINS if not pin.version.replace(".", "").isdigit()] == []


def test_a_new_build_replaces_the_old_one_and_leaves_the_users_files(tmp_path):
    site, outside = tmp_path / "site", tmp_path / "notas.txt"
    outside.write_text("mías")
    folder.write(site, as_site({"index.html": b"old", "v1/static/a.js": b""}))
    (site / "CNAME").write_text("mine")
    (site / folder.LISTING).write_bytes(
        folder.listing_of({"index.html": b"", "v1/static/a.js": b"", "../notas.txt": b""})
    )
    folder.write(site, as_site({"index.html": b"new", "v2/a.js": b""}))
    assert names_in(site) == {"CNAME", "index.html", "site.json", "v2", "v2/a.js"}
    assert (site / "index.html").read_text() == "new"
    assert outside.exists()


@pytest.mark.parametrize("name", ["index.html", "site.json", ""])
def test_what_it_did_not_write_is_never_touched(name, tmp_path, capsys, empty_cache):
    target = tmp_path / "web"
    (target / name).parent.mkdir(exist_ok=True)
    (target / name).write_text('{"files": {"index.html": 1}}')
    before = names_in(tmp_path)
    assert main(["--site", str(target)]) == 1
    assert str(folder.say("not-ours", path=str(target))) in capsys.readouterr().err
    assert names_in(tmp_path) == before


@pytest.mark.parametrize(("content", "said"), [(None, "404.*not-fetched"), (b"x", "wrong-hash")])
def test_a_failed_or_wrong_download_is_not_kept(content, said, tmp_path, monkeypatch, empty_cache):
    (packages := tmp_path / "registry" / "pyodide" / "-").mkdir(parents=True)
    if content:
        (packages / runtime.PYODIDE.file).write_bytes(content)
    monkeypatch.setitem(TYPES, ".tgz", "application/gzip")
    with Host(tmp_path / "registry") as registry, pytest.raises(RefusalError) as refusal:  # noqa: PT012
        monkeypatch.setenv("npm_config_registry", registry.url)
        runtime.fetch(print)
    assert re.search(said, repr(refusal.value.words))
    assert names_in(empty_cache) == set()


def test_a_damaged_cache_is_fetched_again(monkeypatch, empty_cache):
    pin = runtime.Pin("numpy", "1", hashlib.sha256(b"right").hexdigest())
    tool = f"open({pin.file!r}, 'w').write('right')"
    monkeypatch.setattr(runtime, "PINS", [pin])
    monkeypatch.setattr(runtime, "_pip", lambda: [sys.executable, "-c", tool])
    empty_cache.mkdir()
    (empty_cache / pin.file).write_text("damaged")
    with pytest.raises(RefusalError) as refusal:
        runtime.read(pin)
    assert refusal.value.words.id == "damaged-cache"
    runtime.fetch(print)
    assert runtime.read(pin) == b"right"


def test_once_cached_it_builds_the_same_site_with_no_tool(site_folder, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    monkeypatch.setattr(runtime, "run", None)
    assert main(["--site", str(tmp_path)]) == 0
    large = {name for name in names_in(site_folder) if name.startswith("runtime/")}
    assert large < names_in(tmp_path)  # they are named after their contents


def test_without_node_it_keeps_the_sources(monkeypatch, empty_cache):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(contents, "libraries", lambda: {"numpy/__init__.py": b"source"})
    monkeypatch.setattr(contents, "application", dict)
    monkeypatch.setattr(archives.gzip, "compress", lambda content, *_, **__: content)
    said = []
    pyodide = {"pyodide.asm.wasm": b"", "python_stdlib.zip": contents.as_zip({})}
    packed = archives.archives(pyodide, said.append)
    assert packed["libraries.tar"] == contents.as_tar({"numpy/__init__.py": b"source"})
    assert said[-1].items[-1].id == "not-compiled"
    assert not empty_cache.exists()


def test_the_site_has_only_moodles_types_and_every_notice(site_folder):
    files = [path for path in site_folder.rglob("*") if path.is_file()]
    assert {path.suffix for path in files} <= TYPES.keys()
    listed = json.loads((site_folder / "site.json").read_text())["files"]
    assert {site_folder / name for name in [*listed, "site.json"]} == set(files)

    notices = (site_folder / "licencias.txt").read_text(encoding="utf-8-sig").lower()
    carried = contents.libraries() | contents.late_libraries()
    packages = {re.split(r"[/.]", name)[0] for name in carried} | {"bokeh"}
    assert [name for name in packages if f"=\n{name}" not in notices] == []
    for words in ("mozilla public license", "python software foundation", "cc by 4.0"):
        assert words in notices


WRITTEN_BY_BABEL = """
from babel import Locale, lists, localedata, numbers
names = [name for name in localedata.locale_identifiers() if name.split("_")[0] in ("es", "en")]
for name in [*sorted(names), "es_Latn_MX"]:
    locale = Locale.parse(name)
    print(ascii([
        str(locale),
        [locale.plural_form(count) for count in (0, 1, 2, 10**6)],
        lists.format_list(list("abc"), locale=locale),
        numbers.format_decimal(-12345.6, locale=locale),
        numbers.format_percent(0.5, locale=locale),
    ]))
"""


def test_the_cut_down_locales_write_as_the_whole_ones_do(tmp_path):
    left_out = shutil.ignore_patterns("*.dat")
    shutil.copytree(Path(babel.__file__).parent, tmp_path / "babel", ignore=left_out)
    for name, content in locales.locale_files().items():
        (tmp_path / name).write_bytes(content)
    command = [sys.executable, "-c", WRITTEN_BY_BABEL]
    whole, cut = (subprocess.check_output(command, cwd=place) for place in (None, tmp_path))
    assert cut == whole
    assert b"es_BO" in whole


def test_the_site_holds_nothing_of_the_panel_component(site_folder):
    names = [*names_in(site_folder), *contents.application(), *contents.catalogs_of("es")]
    assert [name for name in names if "hosts/component" in name] == []
