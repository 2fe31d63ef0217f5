import csv
import io
import json
import random
import zipfile
from pathlib import Path

import pytest
from msgspec import Raw
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.scenes.summary.scene import WRITING
from corta_el_plano.teaching.homework import handin, texts
from corta_el_plano.teaching.homework.assignment import Assignment, from_token, packing
from corta_el_plano.teaching.homework.marks import grade, mark
from corta_el_plano.teaching.homework.teacher import addresses, marking, pile
from corta_el_plano.teaching.homework.work import Homework
from tests.app.lesson.playing import compute
from tests.app.tabs import Tab
from tests.app.teaching.homework.doing import SMALL, as_sent, file_of, meet_challenges, work_of

SAMPLES = Path(__file__).parent / "formats"


def marked(files, **options):
    """As page.js brings them: a zip goes in the pieces that are asked for."""
    sent = [
        {"name": name, "size": len(data or ""), "content": data and as_sent(data)}
        | ({"content": None} if name.endswith(".zip") else {})
        for name, data in files
    ]
    tab = Tab("tarea", **options).set(mode="corregir")
    tab.bytes_asked = 0
    while (has := tab.data["teacher"])["wanted"] or has["received"] < len(sent):
        if has["wanted"]:
            piece = files[has["received"] - 1][1][slice(*has["wanted"])]
            tab.bytes_asked += len(piece)
            tab.do("add_piece", start=has["wanted"][0], content=as_sent(piece))
        else:
            start = has["received"]
            tab.do("add_files", start=start, files=sent[start:], total=len(sent))
    return tab


def table_of(tab, marked=True):
    """The rows of the files that were marked, or else of the others."""
    text = tab.do("download_marks").data["file"]["text"]
    assert text.startswith("\ufeff")
    rows = csv.DictReader(io.StringIO(text[1:], newline=""), delimiter=";")
    return [row for row in rows if bool(row["nombre"]) == marked]


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files:
            archive.writestr(name, data)
    return content.getvalue()


def test_the_first_formats_keep_their_marks():
    """Never write these samples again: add others beside them."""
    sample = json.loads((SAMPLES / "v1.json").read_text(encoding="utf-8"))
    brought = handin.read((SAMPLES / "entrega-v1.txt").read_bytes())
    assert from_token(sample["token"]) == brought.assignment
    assert packing.unpack(sample["suspend_data"], Homework) == brought.work
    marks = {part: mark(part, brought.work, compute) for part in brought.assignment.parts}
    found = {
        part: [each.status, each.right, each.questions, [slip.mistake for slip in each.slips]]
        for part, each in marks.items()
    }
    assert found == sample["marks"]
    assert grade(marks) == pytest.approx(sample["grade"])


def test_a_task_is_made_in_the_lessons_order_with_a_link_that_students_can_reach():
    tab = Tab("tarea").do("arrive", base="http://localhost:5006/")
    for name in ("reto-2", "Preguntar", "reto-1", "no-existe"):
        tab.do("choose", name=name, value=True)
    for name in ("adivina", "a-ojo", "ganancia", "umbral"):
        tab.do("choose", name=name, value=False)
    tab.set(title="Mezcla ", note="Para el lunes")
    assert f'data-pack="{SMALL.address}"' in tab.html
    assert texts.LOCAL_ADDRESS in tab.html
    assert 'id="qr"' not in tab.html
    tab.set(address="https://ana:clave@centro.example/mi sitio/?pagina=tarea")
    assert f'value="https://centro.example/mi%20sitio/{SMALL.address}"' in tab.html
    assert 'id="qr"' in tab.html
    assert texts.BAD_ADDRESS in tab.set(address="javascript:alert(1)").html


@pytest.mark.parametrize(
    ("reach", "hosts"),
    [
        ("this computer", ["localhost:8080", "127.0.0.1", "[::1]", "0.0.0.0", "a.LOCALHOST."]),
        ("this network", ["192.168.1.20:5006", "10.0.0.2", "portatil", "portatil.local"]),
        ("anyone", ["ana.github.io", "localhost.example.org"]),
    ],
)
def test_who_can_reach_an_address(reach, hosts):
    assert {addresses.reach(addresses.tidied(f"http://{host}")) for host in hosts} == {reach}


def test_marks_come_from_the_moves_and_bad_files_are_named():
    ana = meet_challenges(work_of("Ana"))
    luis, eva = work_of("Luis", wrong_in=["bolsa"]), work_of("Eva", wrong_in=["bolsa", "arbol"])
    impossible = Answer(Raw(b'{"cuts": [[7, 0, 50]]}'), finished=True)
    zoe = replace(work_of("Zoe"), answers=work_of("Zoe").answers | {"arbol": impossible})
    other = replace(SMALL, title="Otra")
    tab = marked(
        [
            ("luis.txt", b"Todo bien: 10 de 10\n" + file_of(luis)),
            ("rota.txt", file_of(ana)[:-60]),
            ("clase.zip", zipped([("Ana_1/a.txt", file_of(ana)), ("__MACOSX/._a.txt", b"x")])),
            ("rota.zip", zipped([("a.txt", file_of(ana))])[:-30]),
            ("otra.txt", file_of(work_of("Iris", other), other)),
            ("luis (1).txt", file_of(luis)),
            ("eva.txt", file_of(eva)),
            ("eva-2.txt", file_of(Homework(SMALL.id, "ÉVA"))),
            ("<b>.png", b"\x89PNG"),
            ("video.mp4", None),
            ("zoe.txt", file_of(zoe)),
        ]
    )
    assert [(row["nombre"], row["nota sobre 10"]) for row in table_of(tab)] == [
        ("Ana", "10,0"),
        ("Eva", "0,0"),
        ("ÉVA", "0,0"),
        ("Luis", "2,5"),
        ("Zoe", "2,5"),
    ]
    for said in (
        f"«rota.txt» {texts.DAMAGED_FILE}",
        f"«rota.zip» {texts.DAMAGED_ZIP}",
        "«otra.txt» es de otra tarea: «Otra»",
        "«luis (1).txt» es una copia de «luis.txt»",
        f"«eva-2.txt» {texts.PLACES['earlier']}",
        f"«&lt;b&gt;.png» {texts.NOT_A_HANDIN}",
        f"«video.mp4» {texts.NOT_A_HANDIN}",
        "«zoe.txt» trae jugadas imposibles en «Cada corte es una pregunta»",
        "<b>2 de 4</b> en «¿Cuánta mezcla hay?»",
        "<b>1 de 3</b> en «Cada corte es una pregunta»",
    ):
        assert said in tab.html
    assert "MACOSX" not in tab.html
    unmarked = table_of(tab, marked=False)
    assert {row["archivo"] for row in unmarked} == {
        *("rota.txt", "rota.zip", "otra.txt", "luis (1).txt", "<b>.png", "video.mp4")
    }
    assert all(row["aviso"] and row["nota sobre 10"] == "" for row in unmarked)
    assert [bool(row["aviso"]) for row in table_of(tab)] == [False, True, True, False, True]
    assert "9 regiones · acierta el 100,0\u00a0%" in tab.do("show", row=0).html
    assert [row["nombre"] for row in table_of(tab.do("pick", value=other.id))] == ["Iris"]
    assert "Suelta aquí" in tab.do("clear").html


@pytest.mark.parametrize("order", [1, -1])
def test_hand_ins_of_one_name_say_which_is_later_or_that_they_were_done_apart(order):
    def warnings(*works):
        tab = marked([(f"{n}.txt", file_of(work)) for n, work in enumerate(works)][::order])
        return tab, [(row["archivo"], row["aviso"].partition(" ")[2]) for row in table_of(tab)]

    whole = replace(work_of("Ana", wrong_in=["bolsa"]), revision=9)
    half = replace(whole, revision=4, answers={"bolsa": whole.answers["bolsa"]})
    tab, said = warnings(half, whole)
    assert said == [("1.txt", texts.PLACES["latest"]), ("0.txt", texts.PLACES["earlier"])]
    assert "<b>1 de 1</b> en «¿Cuánta mezcla hay?»" in tab.html

    # More moves do not make it the later one: its first try is another.
    again = replace(work_of("Ana"), revision=12)
    places = [texts.PLACES[each] for each in ("apart", "apart", "earlier")]
    assert warnings(again, whole, half)[1] == list(
        zip(["0.txt", "1.txt", "2.txt"], places, strict=True)
    )


@pytest.mark.parametrize("is_zip64", [False, True])
def test_photos_in_a_classs_zip_are_named_and_never_sent(is_zip64, monkeypatch):
    if is_zip64:
        monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 0)
    photo = random.Random(0).randbytes(2_500_000)
    files = [(f"A{n}_7/entrega.txt", file_of(Homework(SMALL.id, f"A{n}"))) for n in range(300)]
    files[100:100], files[200:200] = [("Eva_8/IMG_1.jpg", photo)], [("Íñigo_9/IMG_1.jpg", photo)]
    tab = marked([("clase.zip", zipped(files)), ("zoe.txt", file_of(Homework(SMALL.id, "Zoe")))])
    assert len(table_of(tab)) == 301
    rejected = [row["archivo"] for row in table_of(tab, marked=False)]
    assert rejected == ["Eva_8/IMG_1.jpg", "Íñigo_9/IMG_1.jpg"]
    assert tab.bytes_asked < 500_000


def test_a_zip_that_can_no_longer_be_read_is_given_up():
    file = {"name": "clase.zip", "size": 10**9, "content": None}
    tab = Tab("tarea").set(mode="corregir").do("add_files", start=0, files=[file], total=1)
    for _ in range(10):
        tab.do("add_piece", start=(tab.data["teacher"]["wanted"] or [0])[0], content="")
    assert f"«clase.zip» {texts.DAMAGED_ZIP}" in tab.html


def test_a_damaged_file_in_a_zip_stops_none_after_it():
    content = bytearray(
        zipped([(f"{n}.txt", file_of(Homework(SMALL.id, n))) for n in ("Ana", "Eva")])
    )
    content[60] ^= 0xFF
    tab = marked([("clase.zip", bytes(content))])
    assert f"«Ana.txt» {texts.DAMAGED_ZIP}" in tab.html
    assert [row["nombre"] for row in table_of(tab)] == ["Eva"]


def test_students_text_stays_text_and_a_written_answer_gets_no_mark():
    task = Assignment("Escribe", "", ("resumen",))
    work, written = work_of("=1+1<b>", task), f'@SUMA(A1);"<script>\n{handin.BEGIN}'
    answer = replace(work.answers["resumen"], tries={WRITING: (written,)})
    work = replace(work, answers={"resumen": answer})
    marks = {"resumen": mark("resumen", work, compute)}
    tab = marked([("-a.txt", handin.write(handin.HandIn(task, work), marks).encode())])
    assert "&lt;script&gt;" in tab.html
    assert "<script>" not in tab.do("show", row=0).html
    [row] = table_of(tab)
    assert list(row.values()) == ["'=1+1<b>", "'-a.txt", "", "", "hecha", "'" + written]


def test_marking_goes_in_steps_and_does_a_scenes_long_work_once(monkeypatch):
    monkeypatch.setattr(marking, "_A_STEP", 2)
    task = Assignment("Honda", "", ("profundidad",))
    files = [(f"{n}.txt", file_of(work_of(f"Ana {n}", task), task)) for n in range(6)]
    tab, shares = marked(files, patient=False), []
    while tab.site.pool.step():
        shares.append(tab.page.jobs.progress)
    assert shares == pytest.approx([0, 0, 1 / 3, 2 / 3, None])
    assert {row["nota sobre 10"] for row in table_of(tab.wait())} == {"10,0"}


def test_files_past_the_limit_are_not_dropped_in_silence(monkeypatch):
    monkeypatch.setattr(pile, "MOST_FILES", 2)
    files = [(f"{name}.txt", file_of(Homework(SMALL.id, name))) for name in "ABC"]
    assert texts.too_many_files(2) in marked([("clase.zip", zipped(files))]).html
    assert "Caben" not in marked([("clase.zip", zipped(files[:2]))]).html


def test_a_hand_in_outlives_any_editor_but_no_change_to_its_moves():
    work = work_of("Ñoño")
    text = file_of(work).decode("utf-8-sig")
    for saved in (
        text.encode("utf-16"),
        text.encode("cp1252"),
        text.replace("\r\n", "\r").encode(),
        text.replace("\r\n", " \n\n\t").encode() + b"Enviado desde mi movil",
    ):
        assert handin.read(saved).work == work
    at = text.index(handin.BEGIN) + 60
    with pytest.raises(RefusalError, match="dañado"):
        handin.read((text[:at] + ("A" if text[at] != "A" else "B") + text[at + 1 :]).encode())
    with pytest.raises(RefusalError, match="más nueva"):
        handin.read(text.replace("\r\n1.", "\r\n2.").encode())
