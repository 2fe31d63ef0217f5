"""charts/bokeh.js, whose every function leans on a part of BokehJS that Bokeh may change."""

import json

import numpy as np
import pytest

from corta_el_plano.live.visit.render import encoded

TRIAL = """async (column) => {
    const assets = document.querySelector("script[src$='wiring.js']").src.split("hosts/")[0]
    const bokeh = await import(`${assets}charts/bokeh.js`)
    async function until(test) {
        for (let frames = 0; !test(); frames++) {
            if (frames > 1000) throw new Error(`Never came true: ${test}`)
            await new Promise(requestAnimationFrame)
        }
    }
    const seen = {}

    const { kind } = (await import(`${assets}live/visit/bridge.js`)).data["plot/plano/frame"]
    const figure = JSON.parse(document.getElementById("figures-json").textContent)[kind]
    const renamed = (key, value) =>
        key === "id" ? `trial-${value}` : key === "name" ? value.replace("$plot", "trial") : value
    bokeh.addFigure(JSON.parse(JSON.stringify(figure), renamed))
    const model = bokeh.modelNamed("trial")
    model.x_range.setv({ start: 0, end: 10 })
    model.y_range.setv({ start: 0, end: 20 })
    seen.laidOutAtFirst = bokeh.isLaidOut(model)

    const root = document.body.appendChild(document.createElement("div"))
    root.style.cssText = "position: fixed; left: 50px; top: 30px; width: 400px; height: 300px"
    const view = await bokeh.PlotView.draw(model, root)
    await until(() => bokeh.isLaidOut(model) && view.frame.right > 300)
    const { left, right, top, bottom } = view.frame
    seen.size = [view.size.width, view.size.height]
    seen.corners = [...view.pixelOf([0, 0]), ...view.pixelOf([10, 20])]
    seen.frame = [left, bottom, right, top]
    const [x, y] = view.pixelOf([2, 15])
    seen.under = view.under({ clientX: 50 + x, clientY: 30 + y })
    seen.isOutside = !view.under({ clientX: 0, clientY: 0 }).isInside
    const painted = () => view.canvas.getContext("2d").getImageData(0, 0, 400, 300).data
    await until(() => painted().some(Boolean))

    const dots = model.renderers.find(({ data_source }) => data_source.name === "trial-dots")
    bokeh.modelNamed("trial-zoom").y = [0, 200]
    seen.doubled = bokeh.scaled(dots.glyph.size, 5)

    view.onLayout(() => (seen.toldOfLayout = true))
    root.style.width = "300px"
    await until(() => seen.toldOfLayout)
    view.remove()
    seen.leftInRoot = root.childElementCount

    bokeh.setColumns(dots.data_source, [["x", column]])
    seen.column = [...dots.data_source.data.x]
    bokeh.removeFigure(model)
    seen.isGone = !bokeh.modelNamed("trial")
    return seen
}"""


def test_bokehjs_still_does_what_the_scripts_ask_of_it(visit):
    column = json.loads(encoded({"x": np.array([1.5, 2.5])})["x"])
    seen = visit().page.evaluate(TRIAL, column)
    assert seen.pop("corners") == pytest.approx(seen.pop("frame"))
    assert seen == {
        "laidOutAtFirst": False,
        "size": [400, 300],
        "under": {"place": pytest.approx([2, 15]), "isInside": True},
        "isOutside": True,
        "doubled": 10,
        "toldOfLayout": True,
        "leftInRoot": 0,
        "column": [1.5, 2.5],
        "isGone": True,
    }
