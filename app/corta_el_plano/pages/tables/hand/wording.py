"""How a hand-made tree's questions, gains and leaves are written."""

from corta_el_plano.common import phrases
from corta_el_plano.language import Text, Words
from corta_el_plano.language.numbers import decimal, in_full, significant
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.hand.model import Question
from corta_el_plano.pages.tables.wording import Wording


def condition(table: Table, question: Question) -> Words:
    column = table.columns[question.column]
    if column.categories:
        return Wording(table).has_category(column, int(question.at))
    return phrases.condition(str(column.label), in_full(question.at))


def asked(table: Table, question: Question) -> Text:
    return phrases.question(str(condition(table, question)))


def gain_written(table: Table, gain: float) -> str:
    """Or an impurity. A squared error has four digits of the whole table's."""
    if not table.is_numeric:
        return decimal(gain)
    return significant(round(float(gain), 3 - int(f"{table.y.var():e}".partition("e")[2])))
