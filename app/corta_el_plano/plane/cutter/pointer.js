// What a mouse or a finger does on a cutter's plane: a click cuts, a drag from a made cut moves
// it, and any other drag aims.
import { FINGER } from "./aim.js"
import { isEmbed } from "../../live/visit/address.js"
import { isBehind } from "../../live/visit/bridge.js"
import { cutterOf, onCutter, pick } from "./cutter.js"
import { placeOf, viewOf } from "../../charts/plots.js"
import { inTurn } from "../../live/frame/turns.js"

/**
 * @typedef {import("./aim.js").Cutter} Cutter
 * @typedef {import("../../charts/plots.js").Place} Place
 * @typedef {{plot: string, touch: boolean, start: Place, end: Place, axis: number, handle: number | null}} Drag
 *   `axis` is the one that it set off along, and `handle` the cut whose handle was pressed.
 */

// In pixels: how far a press may wander and still be a click, and how near it grabs a cut.
const SLOP = { mouse: 8, touch: 10, onCut: 3 }
const REACH = { mouse: 9, touch: FINGER }
const DOUBLE_WITHIN = 400 // milliseconds
const PLANE = ":is([data-plot], [data-handle])"

/** @type {{x: number, y: number, drag: Drag, dragging: boolean} | null} */
let press = null
/** @type {{x: number, y: number, time: number, axis: number} | null} */
let lastCut = null

/** Like `placeOf`, but it goes on past the plane's edge. @type {(plot: string, event: PointerEvent) => Place} */
const placeAround = (plot, event) => viewOf(plot).under(event).place

/**
 * The made cut that a drag takes. A finger that sets off along one is scrolling or aiming.
 * @param {Cutter} cutter
 * @param {Drag} drag
 */
function grabbed(cutter, { start, touch, axis, handle }) {
  if (handle !== null) return cutter.cutOf(handle)
  const near = cutter.cutsNear(start, touch ? REACH.touch : REACH.mouse)
  return near.find((cut) => cut.axis === axis) ?? (touch ? undefined : near[0])
}

/** An aim stays in the region where its drag began. @param {Drag} drag */
function follow(drag, released = true) {
  const { plot, start, end } = drag
  const cutter = cutterOf(plot)
  if (!cutter?.setup.active) return
  const [cut, node] = [grabbed(cutter, drag), cutter.regionAt(start)]
  if (cut) {
    cutter.hold(cut.node, cut.at + end[cut.axis] - start[cut.axis])
    if (released) cutter.drop()
  } else if (node !== undefined) cutter.move({ node, position: end[cutter.aim.axis] }, released)
}

const dragged = inTurn("drag", follow)

const clicked = inTurn("click", (/** @type {Drag} */ { plot, end, touch, handle }) => {
  const cutter = cutterOf(plot)
  if (!cutter) return
  const node = handle ?? cutter.cutUnder(end, touch)?.node
  if (node === undefined) cutter.send("click", { x: end[0], y: end[1], axis: cutter.aim.axis, touch })
  else if (touch) cutter.hold(node)
  else pick(cutter, node)
})

/**
 * Keeps the page from scrolling under a dragged cut. Also, left to itself, Chromium ends a quick
 * drag in an unseen fling, and spends the next tap on stopping it: the tap on «Cortar aquí».
 * @param {TouchEvent} event
 */
function keepDrag(event) {
  if (press?.dragging && event.cancelable && event.touches.length === 1) event.preventDefault()
}

/** A listener added once the finger is down comes too late to hold a scroll back. */
export function watchFingers() {
  for (const plane of document.querySelectorAll("[data-cutter] .plot")) {
    /** @type {HTMLElement} */ (plane).addEventListener("touchmove", keepDrag, { passive: false })
  }
}

onCutter("pointerdown", PLANE, (cutter, element, event) => {
  const { plot } = cutter
  const handle = "handle" in element.dataset ? Number(element.dataset.handle) : null
  if (event.button !== 0 || !event.isPrimary || !viewOf(plot)) return
  const [start, touch] = [placeAround(plot, event), event.pointerType !== "mouse"]
  // Half of a grip lies outside the plane.
  if (handle === null && !placeOf(plot, event) && !cutter.cutUnder(start, touch)) return
  cutter.drop() // one that the arrows were moving
  const drag = { plot, touch, start, end: start, axis: 0, handle }
  press = { x: event.clientX, y: event.clientY, drag, dragging: false }
  element.setPointerCapture(event.pointerId)
})

onCutter("pointermove", PLANE, (cutter, _, event) => {
  if (!cutter.setup.active || !event.isPrimary) return
  if (press && !press.dragging) {
    const { drag } = press
    const moved = [Math.abs(event.clientX - press.x), Math.abs(event.clientY - press.y)]
    drag.axis = Number(moved[1] > moved[0])
    const cut = grabbed(cutter, drag)
    if (drag.touch && drag.handle === null) {
      if (isEmbed && drag.axis) return // it scrolls the host's page
      // On a lagging page, the cut under the finger may be yet to show.
      press.dragging = moved[cut || isBehind() ? drag.axis : cutter.aim.axis] > SLOP.touch
    } else press.dragging = moved[drag.axis] > (cut ? SLOP.onCut : SLOP.mouse)
  }
  if (!press?.dragging) return cutter.draw()
  cutter.moving = true
  press.drag.end = placeAround(cutter.plot, event)
  // While the page lags, the drag waits for its turn: it may be another tree's by then.
  if (!isBehind()) follow(press.drag, false)
})

onCutter("pointerout", "[data-plot]", (cutter) => cutter.draw())

/** Ends the press, and puts back a cut that it was dragging. */
function giveUp() {
  const cutter = press && cutterOf(press.drag.plot)
  press = null
  if (!cutter) return
  cutter.moving = false
  if (cutter.draggedTo !== null && !cutter.dropped) cutter.hold(cutter.held)
}

// A scroll ends in pointercancel, never in pointerup, so it cannot cut. Bokeh's own Tap is not
// used: it drops a long press, and turns a quick second tap into a DoubleTap.
addEventListener("pointercancel", giveUp)
addEventListener("keydown", ({ key }) => key === "Escape" && giveUp())

addEventListener("pointerup", (event) => {
  const [ended, cutter] = [press, press && cutterOf(press.drag.plot)]
  if (!event.isPrimary) return
  press = null
  if (!ended) lastCut = null // a press elsewhere, as on «Deshacer», parts two clicks on one spot
  if (!ended || !cutter) return
  cutter.moving = false
  const { drag } = ended
  if (ended.dragging) return dragged(drag)
  const [{ clientX: x, clientY: y, timeStamp: time }, { axis }] = [event, cutter.aim]
  const from = (/** @type {{x: number, y: number}} */ other) => Math.hypot(x - other.x, y - other.y)
  const slop = drag.touch ? SLOP.touch : SLOP.mouse
  const isOnCut = drag.handle !== null || cutter.cutUnder(drag.start, drag.touch)
  const end = isOnCut ? drag.start : placeOf(drag.plot, event)
  if (!end || from(ended) > slop) return
  // A double click or tap cuts once: its second half would shave a sliver off the first cut.
  if (lastCut?.axis === axis && time - lastCut.time < DOUBLE_WITHIN && from(lastCut) < slop) return
  lastCut = { x, y, time, axis }
  clicked({ ...drag, end })
})
