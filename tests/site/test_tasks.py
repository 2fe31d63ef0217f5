"""Tasks the whole way: on the site, which also packs them for SCORM."""

import zipfile
from xml.etree import ElementTree

from playwright.sync_api import expect

from app.homework import marks, packing
from app.homework.work import Work
from app.lesson.play import Play
from app.lesson.script import SCENES
from tests.browser.lesson import Finger, take_scene
from tests.browser.visitor import Visitor
from tests.homework.doing import work_of
from tests.lesson.playing import compute

SCENE = "bolsa"
SLOW = {"timeout": 120_000}
IMS = {"": "http://www.imsproject.org/xsd/imscp_rootv1p1p2"}
_WORK = "JSON.parse(sessionStorage[`corta-el-plano/visita/${history.state.visit}`]).memo"


class Hand(Finger):
    """A task's work is not in the address. This hand also reaches into a frame."""

    @property
    def play(self):
        work = packing.unpack(self.page.evaluate(_WORK), Work)
        return Play(SCENES[SCENE], work.answer(SCENE), work.seed, compute)

    def use(self, control):
        control.click()
        self.student.settled()


def opened(page, url):
    page.goto(url)
    (visitor := Visitor(page)).ready()
    return visitor


def downloaded(visitor, button, folder):
    with visitor.page.expect_download() as download:
        visitor.button(button).click()
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def prepare(teacher, title, *parts):
    for name in parts:
        teacher.page.get_by_label(name).last.check()
        teacher.settled()
    teacher.page.get_by_label("Título", exact=True).fill(title)
    expect(teacher.page.locator("#pack")).to_have_attribute("data-title", title)


def unpacked(package, folder):
    """The file that the manifest launches, and its title."""
    with zipfile.ZipFile(package) as archive:
        archive.extractall(folder)  # which checks each file's CRC
        names = set(archive.namelist())
    manifest = ElementTree.parse(folder / "imsmanifest.xml")
    resource = manifest.find("resources/resource", IMS)
    assert manifest.findtext("metadata/schemaversion", namespaces=IMS) == "1.2"
    assert resource.get("{http://www.adlnet.org/xsd/adlcp_rootv1p2}scormtype") == "sco"
    assert {file.get("href") for file in resource} == names - {"imsmanifest.xml"}
    item = manifest.find(".//item", IMS)
    assert item.get("identifierref") == resource.get("identifier")
    return resource.get("href"), item.findtext("title", namespaces=IMS)


def test_two_students_do_a_task_and_get_the_marks_that_they_earn(host, device, tmp_path):
    teacher = opened(device(), host.site + "?pagina=tarea")
    title = 'Gini & <b>"$&"</b>'
    prepare(teacher, title, SCENES[SCENE].title, "Reto 1: la mayor ganancia")
    link = teacher.page.get_by_label("Enlace de la tarea", exact=True).input_value()
    assert link.startswith(f"{host.site}?tarea=")

    package = downloaded(teacher, "Descargar paquete SCORM", tmp_path)
    teacher.sees("Descargado: gini-b-b-scorm.zip")
    assert unpacked(package, tmp_path / "package") == ("index.html", title)
    start = f'<meta name="start" content="{link.removeprefix(host.site)}">'
    assert start in (tmp_path / "package" / "index.html").read_text(encoding="utf-8")

    files = []
    for name, stumbles, cut in [("Ana García", False, 3.6), ("Íñigo Ruiz", True, 8)]:
        student = opened(device(), link)
        student.page.get_by_label("Tu nombre y tus apellidos").fill(name)
        student.press("Empezar", "Ir a la primera parte")
        take_scene(Hand(student), stumble=stumbles)
        student.press("‹ Tarea")
        student.page.get_by_role("link", name="Reto 1").click()
        student.slide("Posición del corte", cut)
        student.press("Cortar aquí")
        student.page.go_back()
        files.append(downloaded(student, "Descargar mi entrega", tmp_path))
        student.page.close()

    teacher.choose("Corregir entregas")
    teacher.page.locator("#handins").set_input_files(files)
    rows = teacher.page.locator("#marks tbody tr")
    expect(rows.locator("th")).to_have_text(["Ana García", "Íñigo Ruiz"], **SLOW)
    asked = marks.mark(SCENE, work_of("Ana"), compute).questions
    expect(rows.first.locator("td")).to_have_text(["10,0", f"{asked} de {asked}", "✓"])
    expect(rows.last.locator("td")).to_contain_text(["0,0", f"0 de {asked}", ""])
    assert "✓" not in rows.last.inner_text()
