"""Scripts and styles use nothing that the oldest supported browsers lack (docs/testing.md)."""

from pathlib import Path

import pytest
from bokeh.util.paths import static_path

from tests.programs import node
from tests.serving import ROOT

IN_BOKEH = {
    "it looks before it uses them": """SuppressedError VideoFrame OffscreenCanvas .asyncDispose
        .toBase64 .fromBase64 .captureStackTrace .fontBoundingBoxAscent .fontBoundingBoxDescent
        .showPopover .codedWidth .codedHeight""",
    "its own functions, by the same names": """.union .difference .intersection .install
        .createContext .displayName .cssFloat""",
    "in tools, which no figure has": """ClipboardItem .requestFullscreen .fullscreenElement
        .exitFullscreen""",
    "in a function that nothing calls": "requestIdleCallback",
}
IN_BOKEH_MENUS = {"grid-template-columns: subgrid"}  # no figure opens one
IN_OURS = {
    ".inert": "base.css also keeps pointers out of the plots",
    **dict.fromkeys(
        ["@container", "container-type", "container-type: inline-size"],
        "layout.css folds the header without them too",
    ),
    ".share": "a key of the page's data",
    **dict.fromkeys(
        ["DecompressionStream", ".pipeThrough"],
        "only on the static site, which looks before it uses them",
    ),
    **dict.fromkeys(
        ["overflow-anchor", "overflow-anchor: none"], "it turns off what Safari does not do"
    ),
    **dict.fromkeys(
        ["overscroll-behavior", "overscroll-behavior: contain"], "the page behind scrolls on"
    ),
    "@page": "without it, printing keeps the browser's margins",
    **dict.fromkeys(["resize", "resize: vertical"], "without it, a text box keeps its size"),
    "align-content: start": "only flex boxes lack it, and these are grids",
}


def too_new(*paths):
    return {Path(path).name: set(found) for path, found in node("floor.js", *paths).items()}


def test_bokeh_uses_nothing_newer_where_the_app_runs_it():
    [found] = too_new(static_path() / "js" / "bokeh.min.js").values()
    assert found == {name for names in IN_BOKEH.values() for name in names.split()} | IN_BOKEH_MENUS


def test_the_apps_scripts_and_styles_use_nothing_newer():
    paths = [path for path in (ROOT / "app").rglob("*") if path.suffix in (".js", ".css")]
    found = node("floor.js", *paths)
    assert len(found) == len(paths) > 0
    faults = [(path, name) for path in found for name in found[path] if name not in IN_OURS]
    assert faults == []


def test_the_check_finds_each_kind_of_fault(tmp_path):
    script, style = tmp_path / "new.js", tmp_path / "new.css"
    script.write_text(
        "class A { static {} }; /(?<=a)b/; AbortSignal.timeout(1); [].toSorted(); [].at(0);"
        "new DecompressionStream('gzip'); form.requestSubmit(); structuredClone(A)"
    )
    style.write_text(
        "a { color: color-mix(in srgb, red, blue); width: 1cqw; user-select: none; b { top: 0 } }"
        "@media (width < 1em) { a:has(b):popover-open { height: 1dvh; text-wrap: balance } }"
    )
    found = too_new(script, style)
    assert found["new.js"] == {
        *("static {}", "lookbehind", "AbortSignal.timeout"),
        *(".toSorted", "DecompressionStream", ".requestSubmit"),
    }
    assert found["new.css"] == {
        *("color-mix()", "cqw", "user-select", "nesting", "@media with a range"),
        *(":popover-open", "text-wrap", "text-wrap: balance"),
    }

    script.write_text("/[a--b]/v")
    with pytest.raises(RuntimeError, match="as ES2022"):
        too_new(script)
