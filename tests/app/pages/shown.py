"""What a tab shows, read back as a student would read it. Nothing here uses the app's sums."""

import re
from decimal import Decimal
from html import unescape


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def number(text):
    return Decimal(text.replace(",", ".").replace("−", "-"))


def figures(text):
    """Every number with decimals, in order."""
    return [number(each) for each in re.findall(r"−?\d+,\d+", text)]


def part(tab, marker):
    """The words of the first element whose opening tag holds `marker`."""
    opening = re.search(rf"<(\w+)[^>]*{re.escape(marker)}[^>]*>", tab.html)
    depth = 1
    for tag in re.finditer(rf"<(/?){opening[1]}\b", tab.html[opening.end() :]):
        depth += -1 if tag[1] else 1
        if not depth:
            return words(tab.html[opening.end() : opening.end() + tag.start()])
