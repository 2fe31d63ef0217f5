"""Tasks the whole way: on the site, and as a SCORM package inside a real LMS-side runtime."""

import math
import re
import socket
import zipfile
from xml.etree import ElementTree

from msgspec.structs import replace
from playwright.sync_api import expect

from corta_el_plano.hosts.site import contents
from corta_el_plano.hosts.site.runtime import FOLDER_SETTING
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.teaching.homework import lms, marks
from corta_el_plano.teaching.homework.assignment import packing
from corta_el_plano.teaching.homework.work import Homework
from tests.app.hosts.site.hosting import Host
from tests.app.lesson.playing import compute
from tests.app.teaching.homework.doing import WHOLE, meet_challenges, work_of
from tests.browser.lesson import Finger, take_scene
from tests.browser.visitor import Visitor
from tests.programs import npm_package
from tests.serving import Server

SCENE = "bolsa"
SLOW = {"timeout": 120_000}
IMS = {"": "http://www.imsproject.org/xsd/imscp_rootv1p1p2"}
_WORK = "JSON.parse(sessionStorage[`corta-el-plano/visita/${history.state.visit}`]).memo"


class Hand(Finger):
    """A task's work is not in the address. This hand also reaches into a frame."""

    @property
    def play(self):
        work = packing.unpack(self.page.evaluate(_WORK), Homework)
        return SceneRun(SCENES[SCENE], work.answer(SCENE), work.seed, compute)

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
        teacher.page.get_by_label(str(name)).last.check()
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
    asked = marks.mark(WHOLE, SCENE, work_of("Ana"), compute).questions
    expect(rows.first.locator("td")).to_have_text(["10,0", f"{asked} de {asked}", "✓"])
    expect(rows.last.locator("td")).to_contain_text(["0,0", f"0 de {asked}", ""])
    assert "✓" not in rows.last.inner_text()


_LMS = """<script src="scorm12.js"></script><script>
    window.API = new Scorm12API({autocommit: false, logLevel: 5})
    const written = [], refused = []
    const set = API.LMSSetValue.bind(API)
    API.LMSSetValue = (key, value) => {
        written.push([key, value])
        const answer = set(key, value)
        if (answer !== "true") refused.push(key)
        return answer
    }
    function launch(address, cmi) {
        API.loadFromJSON({cmi})
        const frame = Object.assign(document.createElement("iframe"), {src: address, name: "sco"})
        document.body.append(Object.assign(frame, {width: 1200, height: 680}))
        return new Promise((resolve) => frame.onload = () => resolve())
    }
</script><body></body>"""


def launched(page, host, address, state):
    page.goto(host.url + "lms.html")
    cmi = {"core": {"student_name": "García, Ana", "student_id": "7"}, "suspend_data": state}
    page.evaluate("([address, cmi]) => launch(address, cmi)", [address, cmi])
    (student := Visitor(page.frame("sco"))).ready()
    student.sees("Ana García")
    student.page.wait_for_selector("#progress", state="detached")
    student.settled()
    return student


def left(page):
    """What the LMS holds once the student has gone."""
    page.evaluate("frames.sco.location.href = 'about:blank'")
    page.wait_for_function("API.isTerminated()")
    written, refused = page.evaluate("[written, refused]")
    assert refused == []
    # scorm-again would take one character more.
    assert max(len(value) for key, value in written if key == "cmi.suspend_data") <= 4096
    return page.evaluate("JSON.parse(JSON.stringify(API.cmi))")


def test_the_servers_package_holds_the_whole_lesson_in_an_lms(
    server, device, site_folder, tmp_path
):
    teacher = opened(device(sockets=True), server.url.replace("localhost", "127.0.0.1"))
    teacher.go("Tarea")
    teacher.settled()
    for box in teacher.page.locator("[id^=choose-grupo]").all()[:-1]:  # all but the short test
        box.check()
        teacher.settled()
    prepare(teacher, WHOLE.title)
    expect(teacher.page.locator("#pack")).to_have_attribute("data-pack", WHOLE.address)
    package = downloaded(teacher, "Descargar paquete SCORM", tmp_path)
    launch, _ = unpacked(package, tmp_path / "mi curso")
    site = downloaded(teacher, "Descargar el sitio web", tmp_path)
    teacher.sees(f"{site.name} ({math.ceil(site.stat().st_size / 1e6)} MB)")
    with zipfile.ZipFile(site) as archive:
        built = contents.folder_files(site_folder, site_folder)
        assert set(archive.namelist()) == set(built)
        varying = {"index.html", "offline.js", "site.json"}
        assert {name for name in built if archive.read(name) != built[name]} <= varying
        # Bokeh numbers its models from wherever the process had got to, and the digest follows.
        ids = re.compile(rb'"p\d+"|<!-- [0-9a-f]{10} -->')
        assert ids.sub(b"", archive.read("index.html")) == ids.sub(b"", built["index.html"])
    (tmp_path / "lms.html").write_text(_LMS)
    runtime = npm_package("scorm-again") / "dist" / "scorm12.js"
    (tmp_path / "scorm12.js").write_bytes(runtime.read_bytes())

    # She comes with all but one scene done, at two tries a question: as full as work gets.
    work = meet_challenges(work_of("Ana García", WHOLE, wrong_in=SCENES))
    others = {name: answer for name, answer in work.answers.items() if name != SCENE}
    state, _ = lms.fitted(replace(work, answers=others))
    with Host(tmp_path) as host:
        student = launched(page := device(), host, f"mi curso/{launch}?id=7&embed=1", state)
        assert page.evaluate("API.cmi.core.lesson_status") == "incomplete"
        student.press("Seguir")
        take_scene(Hand(student), stumble=False)
        student.press("‹ Tarea")
        student.page.wait_for_selector("#progress", state="detached")
        cmi = left(page)
        work = replace(work, answers=others | {SCENE: work_of("Ana García", WHOLE).answers[SCENE]})
        earned = marks.grade(
            WHOLE, {part: marks.mark(WHOLE, part, work, compute) for part in WHOLE.parts}
        )
        assert float(cmi["core"]["score"]["raw"]) == round(100 * earned, 1)
        assert (cmi["core"]["lesson_status"], cmi["core"]["exit"]) == ("completed", "suspend")

        student = launched(page := device(), host, f"mi curso/{launch}", cmi["suspend_data"])
        student.sees("Has terminado")
        assert page.evaluate("API.cmi.core.score.raw") == cmi["core"]["score"]["raw"]


def test_a_server_without_the_runtime_says_what_to_do(device, tmp_path):
    (deaf := socket.socket()).bind(("127.0.0.1", 0))  # it does not listen, so it refuses
    offline = {"npm_config_registry": f"http://127.0.0.1:{deaf.getsockname()[1]}"}
    with deaf, Server(env={FOLDER_SETTING: str(tmp_path), **offline}) as server:
        url = server.url.replace("localhost", "127.0.0.1")
        teacher = opened(device(sockets=True), f"{url}?pagina=tarea")
        prepare(teacher, "Lunes", SCENES[SCENE].title)
        teacher.press("Descargar paquete SCORM")
        teacher.sees("Comprueba la conexión a internet")
    assert list(tmp_path.iterdir()) == []
