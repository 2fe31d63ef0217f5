// Cutting by hand: the cutters on the screen, and what their controls and keys do.
import { data, isBehind, send } from "../../live/visit/bridge.js"
import { Cutter } from "./aim.js"
import { byId, on } from "../../live/frame/controls.js"
import { viewOf } from "../../charts/plots.js"
import { inTurn } from "../../live/frame/turns.js"

/** @type {Record<string, number>} */
const NUDGES = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }
const LATE = 200 // milliseconds without a reply, after which a cut is sketched (promised.js)
const STRIDE = 10 // a handle's steps with Shift

/** By the name of their plot. @type {Map<string, Cutter>} */
const cutters = new Map()
/** The planes whose layout is being followed. */
const followed = new WeakSet()

/** @param {string} plot */
export const cutterOf = (plot) => (data[`${plot}/cutter`] ? cutters.get(plot) : undefined)

/** Mounts the cutters that a reply brought, and drops those that it took away. @param {boolean} settled */
export function refreshCutters(settled) {
  for (const [plot, cutter] of cutters) {
    if (cutter.root.isConnected && cutter.root.dataset.cutter === plot) continue
    cutter.erase()
    cutters.delete(plot)
  }
  for (const root of document.querySelectorAll("[data-cutter]")) {
    const plot = root.getAttribute("data-cutter") ?? ""
    if (!cutters.has(plot)) cutters.set(plot, new Cutter(/** @type {HTMLElement} */ (root)))
    cutters.get(plot)?.refresh(settled)
    // Handles are placed in pixels, which change whenever Bokeh lays the plane out again.
    const view = viewOf(plot)
    if (!view || followed.has(view)) continue
    followed.add(view)
    view.onLayout(() => queueMicrotask(() => cutterOf(plot)?.draw()))
  }
}

for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => setTimeout(() => isBehind() && cutters.forEach(({ plot }) => cutterOf(plot)?.draw()), LATE))
}

/**
 * @template {keyof DocumentEventMap} Type
 * @param {Type} type
 * @param {string} selector
 * @param {(cutter: Cutter, element: any, event: DocumentEventMap[Type]) => unknown} listener
 */
export function onCutter(type, selector, listener) {
  on(type, `[data-cutter] ${selector}`, (element, event) => {
    const cutter = cutterOf(element.closest("[data-cutter]").dataset.cutter)
    if (cutter) listener(cutter, element, event)
  })
}

onCutter("click", "[data-cut-here]", (cutter) => {
  if (!cutter.setup.active) return
  const { node, axis, trial } = cutter.previewed()
  cutter.send("cut", { node, axis, position: trial?.at ?? 0 })
})

onCutter("click", "[data-cut-best]", (cutter) => {
  const { node } = cutter.previewed()
  if (cutter.setup.active && node !== cutter.aim.node) cutter.move({ node, position: null })
  cutter.send("cut_best", {})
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

/**
 * From here the arrows move the cut and Delete removes it.
 * @param {Cutter} cutter
 * @param {number} node
 */
export function pick(cutter, node) {
  if (!cutter.cutOf(node)) return
  cutter.hold(node)
  byId(`handles-${cutter.plot}`).querySelector(`[data-handle="${node}"]`)?.focus({ preventScroll: true })
}

onCutter("click", "[data-cut]", (cutter, { dataset }) => pick(cutter, Number(dataset.cut)))

/** @param {Cutter} cutter */
function removeHeld(cutter) {
  if (cutter.cutOf(cutter.held)) cutter.send("remove", { node: cutter.held })
}

onCutter("click", "[data-remove-cut]", (cutter) => {
  byId(`handles-${cutter.plot}`).focus({ preventScroll: true }) // the button is about to go
  removeHeld(cutter)
})

/** The arrows drag a cut, and any other key lets it go: all their steps are one move. */
const keyed = inTurn("handle", (/** @type {{plot: string, node: number, key: string, steps: number}} */ press) => {
  const cutter = cutterOf(press.plot)
  const cut = cutter?.cutOf(press.node)
  if (!cutter || !cut) return
  if (press.steps) {
    const { trials, index } = cutter.lookUpCut(cut, cutter.held === cut.node ? cutter.draggedTo : null)
    cutter.hold(cut.node, trials[Math.max(0, Math.min(index + press.steps, trials.length - 1))].at)
  } else if (["Escape", "Delete", "Backspace"].includes(press.key)) {
    cutter.hold(cut.node)
    if (press.key !== "Escape") removeHeld(cutter)
  } else cutter.drop()
})

onCutter("keydown", "[data-handle]", ({ plot }, { dataset }, event) => {
  const { key, shiftKey } = event
  if (key === "Shift") return
  if (key in NUDGES || [" ", "Backspace"].includes(key)) event.preventDefault()
  keyed({ plot, node: Number(dataset.handle), key, steps: (NUDGES[key] ?? 0) * (shiftKey ? STRIDE : 1) })
})

onCutter("focusin", "[data-handle]", (cutter, { dataset }) => {
  if (cutter.draggedTo === null) cutter.hold(Number(dataset.handle))
})

onCutter("focusout", "[data-handle]", ({ plot }, { dataset }) =>
  keyed({ plot, node: Number(dataset.handle), key: "Tab", steps: 0 }),
)
