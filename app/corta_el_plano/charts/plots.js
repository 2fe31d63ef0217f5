// Gives each plot on the page a copy of its Bokeh figure (charts/figures.py), fills its layers
// with the marks that Python sent, and converts pointer places to data.
import { data } from "../live/visit/bridge.js"
import { placeLabels } from "./labels.js"
import { scaleMarks } from "./marks.js"

/**
 * @typedef {[number, number]} Place
 * @typedef {{kind: string, root: HTMLElement, model: any, view: any}} Plot
 */

/** @type {Map<string, Plot>} */
const plots = new Map()
const figures = JSON.parse(document.getElementById("figures-json")?.textContent ?? "{}")
const sizes = new ResizeObserver(rescale)
let copies = 0

/** It belongs to no session, so nothing that happens to a plot is sent anywhere. */
function plotDocument() {
  return Bokeh.documents[0] ?? new (Bokeh.require("document").Document)()
}

/** @param {object} event A change, as a Bokeh server would send it. */
const patch = (event) => plotDocument().apply_json_patch({ events: [event] })

/** @param {string} name */
export const modelNamed = (name) => plotDocument().get_model_by_name(name)
/** @param {string} name */
export const viewOf = (name) => plots.get(name)?.view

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
  patch({ kind: "RootAdded", model })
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
  plot.view = await Bokeh.index.build_view(plot.model)
  plot.view.build(plot.root)
  // Bokeh strokes its outline without starting a path, and so repeats its last ticks wherever they were.
  plot.view.repainted.connect(() => plot.view.canvas_view.primary.ctx.beginPath())
  sizes.observe(plot.root)
  const { inner_width, inner_height } = plot.model.properties
  plot.model.on_change([inner_width, inner_height], () => placeLabels(plot.model))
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
  plotDocument().remove_root(model)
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
    if (!cols.length) continue
    const entries = cols.map((column) => [column, data[keyOf(column)] ?? []])
    const columns = { type: "map", entries }
    patch({ kind: "ColumnDataChanged", model: { id: source.id }, attr: "data", data: columns, cols })
  }
}

/**
 * The data coordinates under a pointer event, or null outside the plot's frame.
 * @param {string} name
 * @param {{clientX: number, clientY: number}} event
 * @returns {Place | null}
 */
export function placeOf(name, event) {
  const view = viewOf(name)
  if (!view) return null
  const { left, top } = view.el.getBoundingClientRect()
  const [across, down] = [event.clientX - left, event.clientY - top]
  const { bbox, x_scale, y_scale } = view.frame
  return bbox.contains(across, down) ? [x_scale.invert(across), y_scale.invert(down)] : null
}

/** Where the mouse is, if on a plot. @type {{at: {plot: string, place: Place, time: number} | null}} */
export const mouse = { at: null }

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
