// A diagram and its plane light each other. Nothing here is sent to Python.
import { shown } from "./diagram-nodes.js"
import { modelNamed } from "../../charts/bokeh.js"
import { placeOf, viewOf } from "../../charts/plots.js"

/**
 * @typedef {import("./diagram-nodes.js").TreeNode} TreeNode
 * @typedef {import("../../charts/plots.js").Place} Place
 */

const POINT_REACH = { mouse: 12, finger: 22 } // pixels
const CUT_REACH = 6
const RING = 14

/**
 * What was last pointed at, tapped or focused.
 * @type {{target: Element, clientX: number, clientY: number, reach: number} | null}
 */
let attention = null

/** @param {Element} diagram */
function plotOf(diagram) {
  if (diagram.closest("[data-unlit]")) return null // its plane is showing something else
  return diagram.getAttribute("data-lights") ?? diagram.closest("[data-cutter]")?.getAttribute("data-cutter")
}

/** @type {(plot: string, place: number[]) => Place} */
const pixelOf = (plot, place) => viewOf(plot).pixelOf(place)

/** @type {(plot: string, place: Place, reach: number) => Place | null} */
function pointNear(plot, place, reach) {
  const { x, y } = modelNamed(`${plot}-dots`).data
  const [across, down] = pixelOf(plot, place)
  let [nearest, least] = [-1, reach]
  for (let index = 0; index < x.length; index++) {
    const [column, row] = pixelOf(plot, [x[index], y[index]])
    const distance = Math.hypot(column - across, row - down)
    if (distance <= least) [nearest, least] = [index, distance]
  }
  return nearest < 0 ? null : [x[nearest], y[nearest]]
}

/** A place on a cut belongs to its «sí». @type {(node: TreeNode, place: Place) => TreeNode} */
function leafAt(node, place) {
  const [yes, no] = node.children
  return yes ? leafAt(place[0] <= yes.box[1] && place[1] <= yes.box[3] ? yes : no, place) : node
}

/** @type {(plot: string, question: TreeNode, place: Place) => boolean} */
function isOnCut(plot, { box, children: [yes] }, place) {
  if (!yes) return false
  const axis = yes.box[1] < box[1] ? 0 : 1
  return Math.abs(pixelOf(plot, [yes.box[1], yes.box[3]])[axis] - pixelOf(plot, place)[axis]) <= CUT_REACH
}

/** @type {(plot: string, kind: string, topLeft: number[], bottomRight: number[]) => void} */
function spotlight(plot, kind, [left, top], [right, bottom]) {
  const light = document.createElement("div")
  light.className = `spotlight ${kind}`
  light.style.cssText = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px`
  document.getElementById(`plot-${plot}`)?.append(light)
}

/** @type {(diagram: Element, node: TreeNode) => void} */
function trace(diagram, { way }) {
  diagram.classList.add("tracing")
  for (const part of way.flatMap(({ element, branch }) => [element, ...branch])) part.classList.add("traced")
}

export function relight() {
  for (const light of document.querySelectorAll(".spotlight")) light.remove()
  for (const [diagram, { nodes }] of shown) {
    for (const part of [diagram, ...diagram.querySelectorAll(".traced, .pointed")]) {
      part.classList.remove("tracing", "traced", "pointed")
    }
    const plot = plotOf(diagram)
    if (!attention || !plot || !viewOf(plot)) continue
    const { target, reach } = attention
    const node = nodes.find(({ element }) => element === target)
    const place = target.getAttribute("data-plot") === plot && placeOf(plot, attention)
    const point = place && pointNear(plot, place, reach)
    if (node) {
      const [left, right, bottom, top] = node.box
      node.element.classList.add("pointed")
      spotlight(plot, "area", pixelOf(plot, [left, top]), pixelOf(plot, [right, bottom]))
    } else if (point) {
      const [x, y] = pixelOf(plot, point)
      trace(diagram, leafAt(nodes[0], point))
      spotlight(plot, "point", [x - RING, y - RING], [x + RING, y + RING])
    } else if (place) {
      const leaf = leafAt(nodes[0], place)
      const pointed = leaf.way.find((question) => isOnCut(plot, question, place)) ?? leaf
      pointed.element.classList.add("pointed")
    }
  }
}

/**
 * @param {EventTarget | null} within
 * @param {{clientX?: number, clientY?: number, pointerType?: string}} pointer
 */
function attend(within, { clientX = 0, clientY = 0, pointerType } = {}) {
  const target = within instanceof Element ? within.closest("[data-node], [data-plot]") : null
  if (!target && !attention) return
  const reach = pointerType === "mouse" ? POINT_REACH.mouse : POINT_REACH.finger
  attention = target && { target, clientX, clientY, reach }
  relight()
}

// A finger has no hover: what it taps stays lit until it touches something else.
addEventListener("pointerdown", (event) => attend(event.target, event))
addEventListener("pointermove", (event) => {
  if (event.pointerType === "mouse") attend(event.buttons ? null : event.target, event)
})
addEventListener("pointerout", ({ pointerType, relatedTarget }) => {
  if (pointerType === "mouse" && !relatedTarget) attend(null)
})
for (const type of ["pointercancel", "resize"]) addEventListener(type, () => attend(null))
addEventListener("focusin", ({ target }) => {
  if (target instanceof Element && target.matches(":focus-visible")) attend(target)
})
addEventListener("focusout", ({ target }) => {
  if (target === attention?.target) attend(null)
})
