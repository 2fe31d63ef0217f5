// Draws a cutter's made cuts and their handles, and the regions as a dragged cut would leave them.
// What each position does comes from Python (plane/cutter/handles.py); only geometry is done here.
import { modelNamed } from "../../charts/bokeh.js"
import { viewOf } from "../../charts/plots.js"
import { say } from "../../language/words.js"
import { promisedCuts } from "./promised.js"
import { spoken, write } from "./readout.js"

/**
 * @typedef {import("./aim.js").Cutter} Cutter
 * @typedef {import("./aim.js").Cut} Cut
 * @typedef {import("./aim.js").Shown} Shown
 * @typedef {{from: number, going: number[], fills: Record<number, string | null>, warning: string}} Effect
 * @typedef {{cut: Cut, at: number, box: number[][]}} Line
 */

const BESIDE = 23 // pixels from a handle to the middle of its ✕
const STALE_IN_A_DRAG = ["lines", "rings", "boxes", "hatched"]

/**
 * Returns a warning, if the drag in progress would take cuts away.
 * @param {Cutter} cutter
 * @param {Shown | null} inHand
 */
export function showCuts(cutter, inHand) {
  const view = viewOf(cutter.plot)
  if (!view) return ""
  const dragged = cutter.draggedTo === null ? null : inHand
  /** @type {Effect[]} */
  const effects = dragged ? cutter.given(`effects-${dragged.node}`) : []
  const effect = effects.filter(({ from }) => from <= dragged?.trial.at).pop()
  const going = effect?.going ?? []
  const { lines, regions } = layOut(cutter, dragged, effect)

  const style = getComputedStyle(cutter.root)
  const colour = (/** @type {Line} */ { cut: { node } }) =>
    style.getPropertyValue(going.includes(node) ? "--warning" : node === inHand?.node ? "--action" : "--ink").trim()
  const width = (/** @type {Line} */ { cut: { node } }) => (node === inHand?.node || going.includes(node) ? 5 : 2)
  const promised = cutter.setup.active ? promisedCuts(cutter).map((cut) => ({ cut, at: cut.at, box: cut.box })) : []
  /** @type {(axis: number, end: number) => number[]} */
  const ends = (axis, end) => [...lines, ...promised].map(({ cut, at, box }) => (cut.axis === axis ? at : box[axis][end]))
  cutter.fill("cuts", {
    ...{ x0: ends(0, 0), y0: ends(1, 0), x1: ends(0, 1), y1: ends(1, 1) },
    line_color: [...lines.map(colour), ...promised.map(() => style.getPropertyValue("--muted").trim())],
    line_width: [...lines.map(width), ...promised.map(() => 3)],
  })
  const tinted = modelNamed(`${cutter.plot}-boxes`).get_length() ? regions : []
  /** @type {(axis: number, end: number) => number[]} */
  const edges = (axis, end) => tinted.map(({ box }) => box[axis][end])
  cutter.fill("moved", {
    ...{ left: edges(0, 0), right: edges(0, 1), bottom: edges(1, 0), top: edges(1, 1) },
    fill_color: tinted.map(({ fill }) => fill),
  })
  for (const layer of view.model.renderers) {
    if (STALE_IN_A_DRAG.some((name) => layer.data_source.name === `${cutter.plot}-${name}`)) {
      layer.visible = !regions.length
    }
  }

  showHandles(cutter, lines, inHand, going)
  for (const question of cutter.root.querySelectorAll("[data-cut]")) {
    const node = Number(question.getAttribute("data-cut"))
    question.classList.toggle("in-hand", node === inHand?.node)
    question.classList.toggle("going", going.includes(node))
    reword(question, node === dragged?.node ? dragged.trial.position : null)
  }
  for (const button of cutter.root.querySelectorAll("[data-remove-cut]")) {
    button.toggleAttribute("hidden", !cutter.chosen || !cutter.cutOf(cutter.held) || Boolean(dragged))
  }
  return effect?.warning ?? ""
}

/**
 * A question follows its cut while that is dragged, and gets its own words back afterwards.
 * @param {Element} question
 * @param {string | null} position
 */
function reword(question, position) {
  const text = /** @type {SVGTextElement} */ (question.querySelector("text"))
  if (position !== null) text.dataset.atRest ??= text.textContent ?? ""
  const { atRest } = text.dataset
  if (atRest) text.textContent = position === null ? atRest : `${atRest.slice(0, atRest.lastIndexOf("≤") + 2)}${position}?`
}

/**
 * Where each cut stands. The regions are given only in a drag, and not of a huge tree.
 * @param {Cutter} cutter
 * @param {Shown | null} dragged
 * @param {Effect | undefined} effect
 */
function layOut(cutter, dragged, effect) {
  const { cuts, active } = cutter.setup
  const atOf = (/** @type {Cut} */ cut) => (cut.node === dragged?.node ? dragged.trial.at : cut.at)
  /** @type {Line[]} */
  const lines = active ? cuts.map((cut) => ({ cut, at: atOf(cut), box: cut.box })) : []
  /** @type {{box: number[][], fill: string | null}[]} */
  const regions = []
  if (!effect || !Object.keys(effect.fills).length) return { lines, regions }

  const fills = { ...cutter.setup.fills, ...effect.fills }
  /** @type {(node: number) => boolean} */
  const hasPoints = (node) => cutter.cutOf(node)?.sides.some(hasPoints) ?? fills[node] !== null
  /** @type {(node: number, box: number[][]) => void} */
  const place = (node, box) => {
    const line = lines.find(({ cut }) => cut.node === node)
    if (!line) return void regions.push({ box, fill: fills[node] })
    const { axis, sides } = line.cut
    line.box = box
    sides.forEach((side, index) => {
      const part = box.map((edges) => [...edges])
      if (!effect.going.includes(node)) part[axis][1 - index] = line.at
      if (hasPoints(side)) place(side, part)
    })
  }
  place(0, /** @type {Cut} */ (cutter.cutOf(0)).box)
  return { lines, regions }
}

/**
 * Every cut has a grip at its end, which the keyboard reaches. The one in hand shows its value.
 * @param {Cutter} cutter
 * @param {Line[]} lines
 * @param {Shown | null} inHand
 * @param {number[]} going
 */
function showHandles(cutter, lines, inHand, going) {
  const layer = /** @type {HTMLElement} */ (document.getElementById(`handles-${cutter.plot}`))
  const view = viewOf(cutter.plot)
  if (!layer.firstChild) layer.append(newRemover(), newCaption())
  const remover = /** @type {HTMLElement} */ (layer.querySelector("button"))
  remover.title = say("cut-handle", "remove-hint")
  remover.setAttribute("aria-label", say("cut-handle", "remove"))
  /** @type {HTMLElement[]} */
  const handles = [...layer.querySelectorAll("div")]
  for (const spare of handles.filter(({ dataset }) => !lines.some(({ cut }) => `${cut.node}` === dataset.handle))) {
    // The keyboard's place must outlive the cut.
    if (spare === document.activeElement) layer.focus({ preventScroll: true })
    spare.remove()
  }
  layer.tabIndex = -1
  const written = lines.map(({ cut, at }) => {
    const handle = handles.find(({ dataset }) => dataset.handle === `${cut.node}`) ?? layer.insertBefore(document.createElement("div"), remover)
    const { trial, trials } = cut.node === inHand?.node ? inHand : cutter.lookUpCut(cut)
    const attributes = {
      class: `handle${cut.node === inHand?.node ? " in-hand" : ""}${going.includes(cut.node) ? " going" : ""}`,
      role: "slider",
      tabindex: 0,
      "data-handle": cut.node,
      "aria-label": cut.name,
      "aria-description": say("cut-handle", "keys"),
      "aria-orientation": cut.axis ? "vertical" : "horizontal",
      "aria-valuemin": trials[0].at,
      "aria-valuemax": trials.at(-1).at,
      "aria-valuenow": at,
      "aria-valuetext": spoken(trial),
    }
    for (const [name, value] of Object.entries(attributes)) {
      if (handle.getAttribute(name) !== String(value)) handle.setAttribute(name, String(value))
    }
    write(handle, trial.position)
    return handle
  })
  // All are measured before any is moved, or the browser would lay the page out once for each.
  const [width, halves] = [layer.clientWidth, written.map((handle) => handle.offsetWidth / 2)]
  const spots = lines.map(({ cut, at, box }, index) => {
    const [x, y] = view.pixelOf(cut.axis ? [box[0][1], at] : [at, box[1][1]])
    const left = Math.min(x, width - halves[index])
    Object.assign(written[index].style, { left: `${left}px`, top: `${y}px` })
    return [left, y]
  })
  const held = lines.findIndex(({ cut }) => cut.node === cutter.held)
  if (held < 0) return
  // The ✕ goes inwards, unless there it would pass for another cut's.
  const [[x, y], away] = [spots[held], halves[held] + BESIDE]
  const room = (/** @type {number} */ at) => (at < 0 || at > width - BESIDE / 2 ? -1 : Math.min(BESIDE, ...spots.map(([across, down]) => Math.hypot(across - at, down - y))))
  const [inner, outer] = x > width / 2 ? [x - away, x + away] : [x + away, x - away]
  Object.assign(remover.style, { left: `${room(outer) > room(inner) ? outer : inner}px`, top: `${y}px` })
}

function newRemover() {
  const button = document.createElement("button")
  button.className = "remover"
  button.textContent = "✕"
  button.toggleAttribute("data-remove-cut")
  return button
}

function newCaption() {
  const caption = document.createElement("p")
  caption.className = "drag-warning"
  caption.setAttribute("aria-live", "polite")
  return caption
}
