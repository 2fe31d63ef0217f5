import csv
import io
import json
import random
import zipfile
from pathlib import Path

import pytest
from msgspec import Raw
from msgspec.structs import replace

from corta_el_plano.common import addresses
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import shared
from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.scenes.summary.scene import WRITING
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.teaching.homework import handin
from corta_el_plano.teaching.homework.assignment import Assignment, from_token, packing
from corta_el_plano.teaching.homework.marks import grade as grade_in
from corta_el_plano.teaching.homework.marks import mark as mark_in
from corta_el_plano.teaching.homework.teacher import marking, pile
from corta_el_plano.teaching.homework.work import Homework
from tests.app.lesson.playing import compute
from tests.app.tabs import Tab
from tests.app.teaching.homework.doing import (
    SMALL,
    as_sent,
    file_of,
    mark,
    meet_challenges,
    work_of,
)
from tests.app.teaching.words import REST, said, written

SAMPLES = Path(__file__).parent / "formats"
NAME, FILE, GRADE, WARNING = (
    written(f"homework/teacher/column-{each}") for each in ("name", "file", "grade", "warning")
)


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
    return [row for row in rows if bool(row[NAME]) == marked]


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
    task = brought.assignment
    marks = {part: mark_in(task, part, brought.work, compute) for part in task.parts}
    found = {
        part: [each.status, each.right, each.questions, [one.mistake.key for one in each.stumbles]]
        for part, each in marks.items()
    }
    assert found == sample["marks"]
    assert grade_in(task, marks) == pytest.approx(sample["grade"])


def test_a_task_is_made_in_the_lessons_order_with_a_link_that_students_can_reach():
    tab = Tab("tarea").do("arrive", base="http://localhost:5006/")
    for name in ("reto-2", "grupo-1", "reto-1", "no-existe"):
        tab.do("choose", name=name, value=True)
    for name in ("adivina", "a-ojo", "ganancia", "umbral"):
        tab.do("choose", name=name, value=False)
    tab.set(title="Mezcla ", note="Para el lunes")
    assert f'data-pack="{SMALL.address}"' in tab.html
    assert said("homework/teacher/address-local") in tab.html
    assert 'id="qr"' not in tab.html
    tab.set(address="https://ana:clave@centro.example/mi sitio/?pagina=tarea")
    assert f'value="https://centro.example/mi%20sitio/{SMALL.address}"' in tab.html
    assert 'id="qr"' in tab.html
    assert said("homework/teacher/address-bad") in tab.set(address="javascript:alert(1)").html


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
    assert [(row[NAME], row[GRADE]) for row in table_of(tab)] == [
        ("Ana", "10,0"),
        ("Eva", "0,0"),
        ("ÉVA", "0,0"),
        ("Luis", "2,5"),
        ("Zoe", "2,5"),
    ]
    bag, tree = SCENES["bolsa"].title, SCENES["arbol"].title
    for report in (
        said("homework/file-damaged", file="rota.txt"),
        said("homework/teacher/cannot-unzip", file="rota.zip"),
        said("homework/other-task", file="otra.txt", title="Otra"),
        said("homework/teacher/file-is-copy", file="luis (1).txt", first="luis.txt"),
        said("homework/teacher/standing", file="eva-2.txt", place="earlier"),
        said("homework/not-a-hand-in", file="<b>.png"),
        said("homework/not-a-hand-in", file="video.mp4"),
        said(
            "homework/teacher/impossible-moves", file="zoe.txt", parts=shared("quoted", text=tree)
        ),
        said("homework/teacher/misconception", students=2, total=4, part=bag, example=REST),
        said("homework/teacher/misconception", students=1, total=3, part=tree, example=REST),
    ):
        assert report in tab.html
    assert "&lt;b&gt;.png" in tab.html
    assert "MACOSX" not in tab.html
    unmarked = table_of(tab, marked=False)
    assert {row[FILE] for row in unmarked} == {
        *("rota.txt", "rota.zip", "otra.txt", "luis (1).txt", "<b>.png", "video.mp4")
    }
    assert all(row[WARNING] and row[GRADE] == "" for row in unmarked)
    assert [bool(row[WARNING]) for row in table_of(tab)] == [False, True, True, False, True]
    trees = tab.do("show", row=0).page.view().context["trees"]
    assert (9, 1) in [(each["regions"], each["scores"].training) for each in trees]
    assert [row[NAME] for row in table_of(tab.do("pick", value=other.id))] == ["Iris"]
    assert said("homework/teacher/drop-here") in tab.do("clear").html


@pytest.mark.parametrize("order", [1, -1])
def test_hand_ins_of_one_name_say_which_is_later_or_that_they_were_done_apart(order):
    def warnings(*works):
        tab = marked([(f"{n}.txt", file_of(work)) for n, work in enumerate(works)][::order])
        return tab, [row[WARNING] for row in table_of(tab)]

    def standing(file, place):
        return written("homework/teacher/standing", file=f"{file}.txt", place=place)

    whole = replace(work_of("Ana", wrong_in=["bolsa"]), revision=9)
    half = replace(whole, revision=4, answers={"bolsa": whole.answers["bolsa"]})
    tab, found = warnings(half, whole)
    assert found == [standing(1, "latest"), standing(0, "earlier")]
    assert (
        said(
            "homework/teacher/misconception",
            students=1,
            total=1,
            part=SCENES["bolsa"].title,
            example=REST,
        )
        in tab.html
    )

    # More moves do not make it the later one: its first try is another.
    again = replace(work_of("Ana"), revision=12)
    places = [standing(0, "apart"), standing(1, "apart"), standing(2, "earlier")]
    assert warnings(again, whole, half)[1] == places


@pytest.mark.parametrize("is_zip64", [False, True])
def test_photos_in_a_classs_zip_are_named_and_never_sent(is_zip64, monkeypatch):
    if is_zip64:
        monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 0)
    photo = random.Random(0).randbytes(2_500_000)
    files = [(f"A{n}_7/entrega.txt", file_of(Homework(SMALL.id, f"A{n}"))) for n in range(300)]
    files[100:100], files[200:200] = [("Eva_8/IMG_1.jpg", photo)], [("Íñigo_9/IMG_1.jpg", photo)]
    tab = marked([("clase.zip", zipped(files)), ("zoe.txt", file_of(Homework(SMALL.id, "Zoe")))])
    assert len(table_of(tab)) == 301
    rejected = [row[FILE] for row in table_of(tab, marked=False)]
    assert rejected == ["Eva_8/IMG_1.jpg", "Íñigo_9/IMG_1.jpg"]
    assert tab.bytes_asked < 500_000


def test_a_zip_that_can_no_longer_be_read_is_given_up():
    file = {"name": "clase.zip", "size": 10**9, "content": None}
    tab = Tab("tarea").set(mode="corregir").do("add_files", start=0, files=[file], total=1)
    for _ in range(10):
        tab.do("add_piece", start=(tab.data["teacher"]["wanted"] or [0])[0], content="")
    assert said("homework/teacher/cannot-unzip", file="clase.zip") in tab.html


def test_a_damaged_file_in_a_zip_stops_none_after_it():
    content = bytearray(
        zipped([(f"{n}.txt", file_of(Homework(SMALL.id, n))) for n in ("Ana", "Eva")])
    )
    content[60] ^= 0xFF
    tab = marked([("clase.zip", bytes(content))])
    assert said("homework/teacher/cannot-unzip", file="Ana.txt") in tab.html
    assert [row[NAME] for row in table_of(tab)] == ["Eva"]


def test_students_text_stays_text_and_a_written_answer_gets_no_mark():
    task = Assignment("Escribe", "", ("resumen",))
    work, text = work_of("=1+1<b>", task), f'@SUMA(A1);"<script>\n{handin.BEGIN}'
    answer = replace(work.answers["resumen"], tries={WRITING: (text,)})
    work = replace(work, answers={"resumen": answer})
    marks = {"resumen": mark("resumen", work, compute)}
    tab = marked([("-a.txt", handin.write(handin.HandIn(task, work), marks).encode())])
    assert "&lt;script&gt;" in tab.html
    assert "<script>" not in tab.do("show", row=0).html
    [row] = table_of(tab)
    assert list(row.values()) == [
        "'=1+1<b>",
        "'-a.txt",
        "",
        "",
        written("homework/status", status="done"),
        "'" + text,
    ]


def test_marking_goes_in_steps_and_does_a_scenes_long_work_once(monkeypatch):
    monkeypatch.setattr(marking, "_A_STEP", 2)
    task = Assignment("Honda", "", ("profundidad",))
    files = [(f"{n}.txt", file_of(work_of(f"Ana {n}", task), task)) for n in range(6)]
    tab, shares = marked(files, patient=False), []
    while tab.site.pool.step():
        shares.append(tab.page.jobs.progress)
    assert shares == pytest.approx([0, 0, 1 / 3, 2 / 3, None])
    assert {row[GRADE] for row in table_of(tab.wait())} == {"10,0"}


def test_files_past_the_limit_are_not_dropped_in_silence(monkeypatch):
    monkeypatch.setattr(pile, "MOST_FILES", 2)
    files = [(f"{name}.txt", file_of(Homework(SMALL.id, name))) for name in "ABC"]
    assert (
        said("homework/teacher/too-many-files", most=2)
        in marked([("clase.zip", zipped(files))]).html
    )
    assert (
        said("homework/teacher/too-many-files", most=2)
        not in marked([("clase.zip", zipped(files[:2]))]).html
    )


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
    with pytest.raises(RefusalError, match=written("homework/file-damaged", file="")):
        handin.read((text[:at] + ("A" if text[at] != "A" else "B") + text[at + 1 :]).encode())
    with pytest.raises(RefusalError, match=written("homework/file-newer", file="")):
        handin.read(text.replace("\r\n2.", "\r\n3.").encode())
