"""The scripts and styles that a browser fetches. Each lives in the folder of its subject."""

from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parents[2]
HOST_SCRIPT = "hosts/document/insertar.js"  # for pages that embed the app
# A page's own script and style are not here, since they travel in its replies.
_SERVED = (
    *("language/", "live/", "charts/", "plane/", "own_data/", "code/", "hosts/"),
    *("teaching/classroom/student/room.js", "teaching/homework/scorm/", "pages/tables/hand/"),
)


@cache
def browser_files() -> dict[str, Path]:
    """By their path in the package, so that their imports hold wherever they are served."""
    files = (path for path in sorted(PACKAGE.rglob("*")) if path.suffix in (".js", ".css"))
    by_name = {path.relative_to(PACKAGE).as_posix(): path for path in files}
    return {name: path for name, path in by_name.items() if name.startswith(_SERVED)}


def files_of(host: str) -> dict[str, Path]:
    """The browser's files, without those of the other hosts."""
    others = tuple(f"hosts/{name}/" for name in ("server", "site", "component") if name != host)
    return {name: path for name, path in browser_files().items() if not name.startswith(others)}
