// Puts Bokeh's plots where the page has room for them, and converts pointer places to data.
import { send } from "./bridge.js"
import { on } from "./controls.js"
import { scaleMarks } from "./marks.js"

const backstage = document.getElementById("backstage")
const roots = [...backstage.querySelectorAll("[data-root^=plot-]")]

export function modelNamed(name) {
  return window.Bokeh?.documents?.[0]?.get_model_by_name(name)
}

export function viewOf(name) {
  const model = modelNamed(name)
  return model && Bokeh.index.find_one(model)
}

export function placePlots() {
  for (const root of roots) {
    const place = document.getElementById(root.dataset.root) ?? backstage
    if (root.parentElement !== place) place.append(root)
  }
}

export async function plotsDrawn() {
  const idle = () => Bokeh.documents[0].is_idle
  if (!idle()) await new Promise((resolve) => Bokeh.documents[0].idle.connect(resolve))
  const sizes = new ResizeObserver((entries) => entries.forEach(({ target }) => scaleMarks(target)))
  for (const root of roots) sizes.observe(root)
  addEventListener("resize", () => roots.forEach(scaleMarks))
}

/** The data coordinates under a pointer event, or null outside the plot's frame. */
export function placeOf(name, event) {
  const view = viewOf(name)
  if (!view) return null
  const { left, top } = view.el.getBoundingClientRect()
  const [across, down] = [event.clientX - left, event.clientY - top]
  const { bbox, x_scale, y_scale } = view.frame
  return bbox.contains(across, down) ? [x_scale.invert(across), y_scale.invert(down)] : null
}

/** The frame in the pixels of its plot, and the data range of each axis. */
export function measure(name) {
  const view = viewOf(name)
  if (!view) return null
  const { x_range: x, y_range: y } = view.model
  return { frame: view.frame.bbox, ranges: [[x.start, x.end], [y.start, y.end]] }
}

on("click", "[data-tap]", ({ dataset }, event) => {
  const place = placeOf(dataset.plot, event)
  if (place) send(dataset.tap, { x: place[0], y: place[1] })
})
