"""The Titanic's small tree as a diagram."""

from corta_el_plano.common.phrases import condition, question
from corta_el_plano.language import Catalog
from corta_el_plano.language.numbers import decimal
from corta_el_plano.lesson.scenes.passenger.model import SEX, TICKET, grown
from corta_el_plano.lesson.shared.tables import four_names, titanic
from corta_el_plano.plane.cards import Card, class_card
from corta_el_plano.plane.diagram.diagram import Diagram, lay_out

say = Catalog(__name__)


def diagram(rewrite: str) -> Diagram:
    tree = grown(rewrite)[0]

    def describe(node: int) -> Card:
        column, threshold = tree.feature[node], tree.threshold[node]
        if column < 0:
            counts = tree.value[node].astype(int).tolist()
            card = class_card(counts, titanic().classes, roomy=False, few=False)
            name = str(titanic().classes[tree.majority[node]])  # in place of a long name's symbol
            card.title, card.spoken = name, card.spoken.replace(card.title, name, 1)
            return card
        if column == SEX:
            return Card(str(say("ask-sex")))
        if column == TICKET:
            return Card(str(say("ask-ticket", highest=int(threshold))))
        limit = decimal(threshold, 0 if round(threshold, 1).is_integer() else 1)
        return Card(str(question(condition(str(four_names()[column]), limit))))

    return lay_out(tree, describe)
