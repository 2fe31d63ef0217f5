"""A teacher's own wording, through the command."""

import subprocess

import pytest

from tests.app.command import get
from tests.serving import COMMAND, Server


def run(*options):
    return subprocess.run([*COMMAND, *map(str, options)], capture_output=True, encoding="utf-8")


def write(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))


def test_the_written_catalogs_are_sound_and_never_replace_a_teachers(tmp_path):
    write(own := tmp_path / "cli/pt.ftl", "about = Abre uma atividade.\n")
    assert run("--write-texts", tmp_path, "--lang", "pt").returncode == 0
    assert own.read_text() == "about = Abre uma atividade.\n"
    assert (tmp_path / "lesson/scenes/bag/pt.ftl").is_file()
    assert "Abre uma atividade." in run("--texts", tmp_path, "--lang", "pt-BR", "--help").stdout
    assert ".ftl" not in run("--texts", tmp_path, "--check", tmp_path / "none.csv").stderr


def test_a_teachers_words_stay_text_and_broken_ones_are_named_and_fall_back(tmp_path):
    as_notepad_saves = "# Mías\r\nproduct = <b>Árboles</b> & más\r\n"
    write(tmp_path / "language/es.ftl", as_notepad_saves, "utf-8-sig")
    broken = "offline = Sin red { $nadie }\n\nno-script = { abierto\ninventado = Hola\nclose = Sí\n"
    write(path := tmp_path / "hosts/document/es.ftl", broken, "cp1252")
    write(tmp_path / "otra/es.ftl", "close = Fin\n")
    with Server((*COMMAND, "--texts", str(tmp_path))) as server:
        page = get(server, "/")[2].decode()
    assert "&lt;b&gt;Árboles&lt;/b&gt; &amp; más" in page
    assert ["<b>Árboles" in page, "Sin red" in page, "necesita JavaScript" in page] == [0, 0, 1]
    named = [line.partition(":")[0] for line in server.output.splitlines() if ".ftl" in line]
    assert named == [*(f"{path}, línea {n}" for n in (1, 3, 4, 5)), str(tmp_path / "otra/es.ftl")]


@pytest.mark.parametrize("option", [("--lang", "xx"), ("--lang", "?"), ("--texts", "no-folder")])
def test_a_wrong_language_or_folder_is_refused(option):
    done = run(*option)
    assert (done.returncode, f"«{option[1]}»" in done.stderr) == (2, True)
