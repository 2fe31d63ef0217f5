// Gives each plot on the page a copy of its Bokeh figure (charts/figures.py), fills its layers
// with the marks that Python sent, and converts pointer places to data.
import { on } from "../live/frame/controls.js"
import { mouse } from "../live/frame/turns.js"
import { data, send } from "../live/visit/bridge.js"
import { addFigure, modelNamed, PlotView, removeFigure, setColumns } from "./bokeh.js"
import { placeLabels } from "./labels.js"
import { scaleMarks } from "./marks.js"

/**
 * @typedef {[number, number]} Place
 * @typedef {{kind: string, root: HTMLElement, model: any, view: PlotView | null}} Plot
 */

/** @type {Map<string, Plot>} */
const plots = new Map()
const figures = JSON.parse(document.getElementById("figures-json")?.textContent ?? "{}")
const sizes = new ResizeObserver(rescale)
let copies = 0

/** Missing until the plot is drawn, so callers check once. @param {string} name */
export const viewOf = (name) => /** @type {PlotView} */ (plots.get(name)?.view)

/** @param {Set<string>} changed The keys of `data` that the last reply changed. */
export async function showPlots(changed) {
  const placeFor = (/** @type {string} */ name) => document.getElementById(`plot-${name}`)
  for (const [name, { kind }] of plots) {
    if (!placeFor(name) || data[`plot/${name}/frame`]?.kind !== kind) remove(name)
  }
  for (const key of Object.keys(data)) {
    const [start, name, part] = key.split("/")
    const place = start === "plot" && part === "frame" && placeFor(name)
    if (!place) continue
    const plot = plots.get(name) ?? copyFigure(name, data[key].kind)
    if (plot.root.parentElement !== place) place.append(plot.root)
    fill(name, plot, plot.view ? changed : new Set(Object.keys(data)))
    if (!plot.view) await draw(plot)
    else if (changed.has("locale")) rewriteTicks(plot.model)
    placeLabels(plot.model)
  }
}

/**
 * @param {string} name
 * @param {string} kind
 */
function copyFigure(name, kind) {
  const copy = ++copies
  const model = JSON.parse(JSON.stringify(figures[kind]), (key, value) => {
    if (key === "id") return `${copy}-${value}`
    return key === "name" ? value.replace("$plot", name) : value
  })
  addFigure(model)
  const root = document.createElement("div")
  root.dataset.root = `plot-${name}`
  // The page's own listeners handle pointers: Bokeh's would take over scrolling.
  root.inert = true
  /** @type {Plot} */
  const plot = { kind, root, model: modelNamed(name), view: null }
  plots.set(name, plot)
  return plot
}

/** @param {Plot} plot */
async function draw(plot) {
  scaleMarks(plot.root)
  plot.view = await PlotView.draw(plot.model, plot.root)
  plot.view.onLayout(() => placeLabels(plot.model))
  sizes.observe(plot.root)
}

/** With another region's marks. Bokeh writes them anew for a new formatter. @param {any} model */
function rewriteTicks(model) {
  for (const axis of [...model.left, ...model.below]) axis.formatter = axis.formatter.clone()
}

function rescale() {
  for (const { root, model } of plots.values()) {
    scaleMarks(root)
    placeLabels(model)
  }
}

/** @param {string} name */
function remove(name) {
  const { root, model, view } = /** @type {Plot} */ (plots.get(name))
  sizes.unobserve(root)
  view?.remove()
  root.remove()
  removeFigure(model)
  plots.delete(name)
}

/**
 * @param {string} name
 * @param {Plot} plot
 * @param {Set<string>} changed
 */
function fill(name, { model }, changed) {
  const { x, y } = data[`plot/${name}/frame`]
  model.x_range.setv({ start: x[0], end: x[1] })
  model.y_range.setv({ start: y[0], end: y[1] })
  for (const { data_source: source } of model.renderers) {
    const keyOf = (/** @type {string} */ column) =>
      `plot/${name}/${source.name.slice(name.length + 1)}/${column}`
    /** @type {string[]} */
    const cols = source.columns().filter((/** @type {string} */ each) => changed.has(keyOf(each)))
    if (cols.length) setColumns(source, cols.map((column) => [column, data[keyOf(column)] ?? []]))
  }
}

/**
 * The data coordinates under a pointer event, or null outside the plot's frame.
 * @param {string} name
 * @param {{clientX: number, clientY: number}} event
 * @returns {Place | null}
 */
export function placeOf(name, event) {
  const under = viewOf(name)?.under(event)
  return under?.isInside ? under.place : null
}

on("click", "[data-tap]", async ({ dataset }, event) => {
  const place = placeOf(dataset.plot, event)
  if (!place) return
  await send(dataset.tap, { x: place[0], y: place[1] })
  // The plot stays in sight while the page scrolls, so its answer may be anywhere.
  document.querySelector(`[data-answers="${dataset.tap}"]`)?.scrollIntoView({ block: "nearest" })
})

/** @param {PointerEvent} event */
function followMouse(event) {
  if (event.pointerType !== "mouse") return
  const canvas = event.target instanceof Element ? event.target.closest("[data-plot]") : null
  const plot = event.type === "pointermove" ? canvas?.getAttribute("data-plot") : null
  const place = plot ? placeOf(plot, event) : null
  mouse.at = plot && place ? { plot, place, time: event.timeStamp } : null
}

addEventListener("pointermove", followMouse, { capture: true })
addEventListener("pointerout", followMouse, { capture: true })
addEventListener("resize", rescale)
