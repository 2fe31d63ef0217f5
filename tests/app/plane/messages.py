"""Reads what is said by its messages' ids and values, whatever their wording."""

import pytest

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Joined


def messages(words):
    """The values of each message, by its id."""
    if isinstance(words, Joined):
        return {id: values for each in words.items for id, values in messages(each).items()}
    return {words.id: words.values} if words else {}


def said(tab, name):
    """The messages that the page gives its template under this name."""
    return messages(tab.page.view().context[name])


def refusal(action, *arguments):
    with pytest.raises(RefusalError) as raised:
        action(*arguments)
    return messages(raised.value.words)


def about(figure):
    """Equal to what reads the same with three decimals."""
    return pytest.approx(figure, abs=0.00050001)
