from corta_el_plano.common.python import translated
from tests.app.teaching.homework.doing import student


def test_a_task_has_the_panel_in_its_scenes_and_challenges_but_not_in_its_list():
    tab = student().do("begin", name="Ana").do("show_code", view="ensembles")
    assert "code-open" not in tab.html
    assert "code-open" in tab.do("show", scene="bolsa").html
    assert translated("rng.choice(bag)") in tab.data["code"]

    plane = student(more="&reto=1", work=tab.state).do("cut", node=0, axis=0, position=3.6)
    assert "code-open" in plane.html
    file = plane.do("code_file", library="sklearn", kind="py").data["file"]
    assert "if x <= 3.6:" in file["text"]
