from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from corta_el_plano.language import catalogs, checking
from tests.app.language import pseudo


class Length(Visitor):
    def __init__(self, paths):
        self.letters = 0
        for path in paths:
            self.visit(parse(path.read_text(encoding="utf-8"), with_spans=False))

    def visit_TextElement(self, element):
        self.letters += len(element.value)


def test_it_is_a_sound_catalog_40_percent_longer(tmp_path):
    paths = list(pseudo.write(tmp_path).rglob("*.ftl"))
    assert [fault for path in paths for fault in checking.faults(tmp_path, path)] == []
    assert 1.4 <= Length(paths).letters / Length(catalogs.ROOT.rglob("es.ftl")).letters < 1.45


def test_only_its_words_change():
    spanish = "cut =\n    En **corta**, { $x } y\n    usa `fit({ $y }, fin)`, [hoja|leaf] o a.csv\n"
    assert pseudo.translated(spanish) == (
        "cut =\n    Ēnn **cōrtārtā**, { $x } y\n"
        "    ūsāsā `fit({ $y }, fin)`, [hōjājā|leaf] o a.csv\n"
    )


def test_a_word_from_elsewhere_stands_out():
    assert pseudo.foreign_words(f"{pseudo.longer('Árbol')} de 3 kg, Más") == {"de", "Más"}
