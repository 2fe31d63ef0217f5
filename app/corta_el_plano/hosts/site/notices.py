"""The licences and credits of all that a site holds, as one text."""

import re
from importlib.metadata import distribution
from pathlib import Path

from corta_el_plano.hosts.site import contents, runtime
from corta_el_plano.hosts.site.worker import LATE_PACKAGES

_IS_NOTICE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING|NOTICE|AUTHORS)")


def notices() -> str:
    # What comes with no licence file of its own has one here.
    own = sorted(Path(__file__).with_name("licences").glob("*.txt"))
    parts = {file.stem[2:].replace("-", " "): file.read_bytes() for file in own}
    for wheel in runtime.WHEELS:
        parts |= contents.unzipped(runtime.read(wheel), only=_IS_NOTICE)
    for package in ("bokeh", *LATE_PACKAGES, *contents.PURE_PACKAGES):
        paths = distribution(package).files or ()
        parts |= {str(path): path.read_binary() for path in paths if _IS_NOTICE.search(str(path))}
    rule = "=" * 79
    return "\n\n".join(
        f"{rule}\n{name}\n{rule}\n\n{text.decode(errors='replace').strip()}"
        for name, text in parts.items()
    )
