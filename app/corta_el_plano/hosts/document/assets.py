"""The scripts and styles that a browser fetches. Each lives in the folder of its subject."""

from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parents[2]


@cache
def browser_files() -> dict[str, Path]:
    """By their path in the package, so that their imports hold wherever they are served.
    A page's own files are left out, since they travel in its replies."""
    return {
        path.relative_to(PACKAGE).as_posix(): path
        for path in sorted(PACKAGE.rglob("*"))
        if path.suffix in (".js", ".css")
        and not any(path.parent.glob("page.[cj]s*"))
        and "lesson" not in path.relative_to(PACKAGE).parts
    }
