// Cutting by hand: what the pointer, a finger and the controls do to each cutter on the screen.
import { data, send } from "./bridge.js"
import { Cutter } from "./aim.js"
import { byId, on } from "./controls.js"
import { placeOf } from "./plots.js"
import { inTurn } from "./turns.js"

/** @typedef {import("./plots.js").Place} Place */

const DRAG_SLOP = 10 // pixels that a finger may wander and still be a tap
const CLICK_SLOP = 3
const DOUBLE_WITHIN = 400 // milliseconds

/** By the name of their plot. @type {Map<string, Cutter>} */
const cutters = new Map()
/** @type {{x: number, y: number, touch: boolean, place: Place | null, dragging?: boolean, end?: Place} | null} */
let press = null
/** @type {{x: number, y: number, time: number, axis: number} | null} */
let lastCut = null

/** Mounts the cutters that a reply brought, and drops those that it took away. @param {boolean} settled */
export function refreshCutters(settled) {
  for (const [plot, { root }] of cutters) {
    if (!root.isConnected || root.dataset.cutter !== plot) cutters.delete(plot)
  }
  for (const root of document.querySelectorAll("[data-cutter]")) {
    const plot = root.getAttribute("data-cutter") ?? ""
    if (!cutters.has(plot)) cutters.set(plot, new Cutter(/** @type {HTMLElement} */ (root)))
    byId(`plot-${plot}`).addEventListener("touchmove", keepDrag, { passive: false })
    cutters.get(plot)?.refresh(settled)
  }
}

/**
 * Left to itself, Chromium ends a quick drag in an unseen fling, and spends the next tap on
 * stopping it: the tap on «Cortar aquí».
 * @param {TouchEvent} event
 */
function keepDrag(event) {
  if (press?.dragging && event.cancelable && event.touches.length === 1) event.preventDefault()
}

/** @param {string} plot */
const cutterOf = (plot) => (data[`${plot}/cutter`] ? cutters.get(plot) : undefined)

/**
 * @template {keyof DocumentEventMap} Type
 * @param {Type} type
 * @param {string} selector
 * @param {(cutter: Cutter, element: any, event: DocumentEventMap[Type]) => unknown} listener
 */
function onCutter(type, selector, listener) {
  on(type, `[data-cutter] ${selector}`, (element, event) => {
    const cutter = cutterOf(element.closest("[data-cutter]").dataset.cutter)
    if (cutter) listener(cutter, element, event)
  })
}

const clickAt = inTurn("click", (/** @type {{plot: string, place: Place, touch: boolean}} */ click) => {
  const [cutter, [x, y]] = [cutterOf(click.plot), click.place]
  cutter?.send("click", { x, y, axis: cutter.aim.axis, touch: click.touch })
})

/**
 * A drag stays in the region where it began.
 * @param {{plot: string, start: Place, end: Place}} drag
 */
function aimAlong({ plot, start, end }, keep = true) {
  const cutter = cutterOf(plot)
  const node = cutter?.regionAt(start)
  if (cutter && node !== undefined) cutter.move({ node, position: end[cutter.aim.axis] }, keep)
}

const dragged = inTurn("drag", aimAlong)

/** @param {Cutter} cutter */
function endPress(cutter) {
  const ended = press
  press = null
  cutter.moving = false
  if (ended?.place && ended.end) dragged({ plot: cutter.plot, start: ended.place, end: ended.end })
  return ended
}

onCutter("pointerdown", "[data-plot]", (cutter, _, event) => {
  const { clientX: x, clientY: y, pointerType } = event
  press = { x, y, touch: pointerType !== "mouse", place: placeOf(cutter.plot, event) }
})

onCutter("pointermove", "[data-plot]", (cutter, _, event) => {
  if (!cutter.setup.active) return
  if (event.pointerType === "mouse") return cutter.draw()
  if (!press?.place || !event.isPrimary) return
  const moved = Math.abs(cutter.aim.axis ? event.clientY - press.y : event.clientX - press.x)
  cutter.moving = press.dragging ||= moved > DRAG_SLOP
  const end = placeOf(cutter.plot, event)
  if (!press.dragging || !end) return
  press.end = end
  aimAlong({ plot: cutter.plot, start: press.place, end }, false)
})

onCutter("pointerout", "[data-plot]", (cutter) => cutter.draw())

// A scroll ends in pointercancel, never in pointerup, so it cannot cut. Bokeh's own Tap is not
// used: it drops a long press, and turns a quick second tap into a DoubleTap.
onCutter("pointercancel", "[data-plot]", endPress)

onCutter("pointerup", "[data-plot]", (cutter, _, event) => {
  const ended = endPress(cutter)
  if (!ended || ended.dragging || event.button !== 0 || !event.isPrimary) return
  const { clientX: x, clientY: y, timeStamp: time } = event
  const from = (/** @type {{x: number, y: number}} */ other) => Math.hypot(x - other.x, y - other.y)
  const [place, { axis, node }] = [placeOf(cutter.plot, event), cutter.aim]
  if (!place || (ended.touch && from(ended) > DRAG_SLOP)) return
  // A double click or tap cuts once: its second half would shave a sliver off the first cut.
  const slop = ended.touch ? DRAG_SLOP : CLICK_SLOP
  if (lastCut?.axis === axis && time - lastCut.time < DOUBLE_WITHIN && from(lastCut) < slop) return
  const onlySelects = ended.touch && cutter.regionAt(place) !== node
  lastCut = onlySelects ? null : { x, y, time, axis }
  clickAt({ plot: cutter.plot, place, touch: ended.touch })
})

addEventListener("pointerup", () => {
  press = null // it may have ended outside the plane
  for (const cutter of cutters.values()) cutter.moving = false
})

onCutter("click", "[data-cut-here]", (cutter) => {
  if (!cutter.setup.active) return
  const { node, axis, trial } = cutter.previewed()
  cutter.send("cut", { node, axis, position: trial?.at ?? 0 })
})

onCutter("input", ".aim [type=radio]", (cutter, radio) =>
  cutter.move({ axis: Number(radio.value), position: null }),
)

const slid = inTurn("slide", (/** @type {{plot: string, value: number, done: boolean}} */ slide) => {
  const cutter = cutterOf(slide.plot)
  if (!cutter) return
  const { node, trials } = cutter.previewed() // the region whose range the slider shows
  const position = cutter.setup.step ? slide.value : trials[Math.min(slide.value, trials.length - 1)]?.at
  cutter.ignoreMouse()
  cutter.pointedLeaf = null
  cutter.moving = !slide.done
  cutter.move({ node, position: position ?? null }, slide.done)
})

for (const type of /** @type {const} */ (["input", "change"])) {
  onCutter(type, ".aim [type=range]", ({ plot }, slider) =>
    slid({ plot, value: slider.valueAsNumber, done: type === "change" }, { replaces: "slide" }),
  )
}

/**
 * @param {Cutter} cutter
 * @param {number} node
 */
function select(cutter, node) {
  cutter.ignoreMouse()
  cutter.move({ node, position: null })
  if (byId("trees")?.value > 0) send("set", { option: "trees", value: 0 })
}

onCutter("click", "[data-region-step]", (cutter, { dataset }) => {
  const { regions } = cutter.setup
  const index = regions.findIndex(({ node }) => node === cutter.aim.node) + Number(dataset.regionStep)
  select(cutter, regions.at(index % regions.length).node)
})

onCutter("click", "[data-leaf]", (cutter, { dataset }) => select(cutter, Number(dataset.leaf)))

for (const type of /** @type {const} */ (["pointerover", "pointerout"])) {
  onCutter(type, "[data-leaf]", (cutter, { dataset }, { pointerType }) => {
    const pointed = type === "pointerover" && pointerType === "mouse"
    cutter.pointedLeaf = pointed ? Number(dataset.leaf) : null
    cutter.draw()
  })
}

// Bokeh lays its plot out again a moment after a resize.
addEventListener("resize", () => setTimeout(() => cutters.forEach(({ plot }) => cutterOf(plot)?.draw()), 200))
