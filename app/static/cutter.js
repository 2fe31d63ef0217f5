// The trial cut: follows the pointer, a finger or the slider, and looks its numbers up in the
// tables that Python sent (views/preview.py). Hovering sends nothing.
import { data, send } from "./bridge.js"
import { on } from "./controls.js"
import { modelNamed, placeOf } from "./plots.js"
import { showTrial } from "./readout.js"

const PLANE = "#plot-plano"
const DRAG_SLOP = 10 // pixels that a finger may wander and still be a tap
const CLICK_SLOP = 3
const DOUBLE_WITHIN = 400 // milliseconds

let aim = null // the selected region's trial: {node, axis, position}
let pointer = null // where the mouse is on the plane
let pointedLeaf = null
let press = null
let lastCut = null
let sliding = false

const isActive = () => Boolean(aim && data.cutter?.active)
const tableOf = (node) => data[`region-${node}`]

function regionAt(place) {
  // A value equal to a threshold goes left, and regions are listed from left to right.
  const holds = ({ node }) =>
    tableOf(node).box.every(([low, high], axis) => low <= place[axis] && place[axis] <= high)
  return data.cutter.regions.find(holds)?.node
}

function lookUp({ node, axis, position }) {
  const table = tableOf(node)
  const trials = table.trials[axis]
  const wanted = position ?? (table.box[axis][0] + table.box[axis][1]) / 2
  const distance = (index) => Math.abs(trials[index].at - wanted)
  const index = trials.reduce((best, _, each) => (distance(each) < distance(best) ? each : best), 0)
  const { name } = data.cutter.regions.find((region) => region.node === node)
  return { node, axis, name, table, trials, index, trial: trials[index] }
}

function aimAt(place) {
  const node = place && regionAt(place)
  return node == null ? null : { node, axis: aim.axis, position: place[aim.axis] }
}

function previewed() {
  const atLeaf = pointedLeaf !== aim.node && tableOf(pointedLeaf)
  return lookUp(aimAt(pointer) ?? (atLeaf ? { ...aim, node: pointedLeaf, position: null } : aim))
}

// Left to itself, Chromium ends a quick drag in an unseen fling, and spends the next tap on
// stopping it: the tap on «Cortar aquí».
function keepDrag(event) {
  if (press?.dragging && event.cancelable && event.touches.length === 1) event.preventDefault()
}

function draw() {
  if (!aim) return
  const shown = isActive() ? previewed() : null
  const line = { x0: [], y0: [], x1: [], y1: [] }
  if (shown?.trial) {
    const ends = shown.table.box.map((edges, axis) =>
      axis === shown.axis ? [shown.trial.at, shown.trial.at] : edges,
    )
    const [[x0, x1], [y0, y1]] = ends
    Object.assign(line, { x0: [x0], y0: [y0], x1: [x1], y1: [y1] })
  }
  const source = modelNamed("trial")
  if (JSON.stringify(source.data) !== JSON.stringify(line)) source.data = line
  // The finger's drag runs across the cut; the other direction is left to scroll the page.
  const scroll = !shown ? "manipulation" : aim.axis ? "pan-x pinch-zoom" : "pan-y pinch-zoom"
  const plane = document.querySelector(PLANE)
  plane.style.touchAction = scroll
  plane.addEventListener("touchmove", keepDrag, { passive: false }) // adding it again does nothing
  showTrial(shown, lookUp(aim), data.cutter)
}

/** After each reply. Python's aim wins unless the student has moved on since. */
export function refreshCutter(settled) {
  const moving = sliding || press?.dragging
  if (!data.cutter) aim = null
  else if (!aim || (settled && !moving)) aim = data.aim
  else if (!tableOf(aim.node)) aim = { ...data.aim, axis: aim.axis }
  draw()
}

function moveAim(changes, keep = true) {
  if (!aim) return
  aim = { ...aim, ...changes }
  draw()
  if (keep) send("aim", aim, "aim")
}

function select(node) {
  pointer = null // a mouse left on the plane must not hide what the keyboard chose
  moveAim({ node, position: null })
  if (document.getElementById("trees")?.value > 0) send("set", { option: "trees", value: 0 })
}

on("pointerdown", PLANE, (_, event) => {
  const { clientX: x, clientY: y, pointerType } = event
  press = { x, y, touch: pointerType !== "mouse", place: placeOf("plano", event) }
})

on("pointermove", PLANE, (_, event) => {
  if (!isActive()) return
  const place = placeOf("plano", event)
  if (event.pointerType === "mouse") {
    pointer = place
    return draw()
  }
  if (!press?.place || !event.isPrimary) return
  const moved = Math.abs(aim.axis ? event.clientY - press.y : event.clientX - press.x)
  press.dragging ||= moved > DRAG_SLOP
  // A drag stays in the region where it began.
  const begun = press.dragging && place && aimAt(press.place)
  if (begun) moveAim({ node: begun.node, position: place[aim.axis] }, false)
})

on("pointerout", PLANE, () => {
  pointer = null
  draw()
})

// A scroll ends in pointercancel, never in pointerup, so it cannot cut. Bokeh's own Tap is not
// used: it drops a long press, and turns a quick second tap into a DoubleTap.
on("pointercancel", PLANE, () => {
  if (press?.dragging) moveAim({})
  press = null
})

on("pointerup", PLANE, (_, event) => {
  const ended = press
  press = null
  if (!ended || !aim || event.button !== 0 || !event.isPrimary) return
  if (ended.dragging) return moveAim({})
  const from = (earlier) => Math.hypot(event.clientX - earlier.x, event.clientY - earlier.y)
  const place = placeOf("plano", event)
  if (!place || (ended.touch && from(ended) > DRAG_SLOP)) return
  // A double click or tap cuts once: its second half would shave a sliver off the first cut.
  const doubled = lastCut?.axis === aim.axis && event.timeStamp - lastCut.time < DOUBLE_WITHIN
  if (doubled && from(lastCut) < (ended.touch ? DRAG_SLOP : CLICK_SLOP)) return
  const { clientX: x, clientY: y, timeStamp: time } = event
  const onlySelects = ended.touch && regionAt(place) !== aim.node
  lastCut = onlySelects ? null : { x, y, time, axis: aim.axis }
  send("click", { x: place[0], y: place[1], axis: aim.axis, touch: ended.touch })
})

on("click", "#cut-here", () => {
  if (!isActive()) return
  const { node, axis, trial } = previewed()
  send("cut", { node, axis, position: trial?.at ?? 0 })
})

on("input", "input[name=axis]", (radio) => moveAim({ axis: Number(radio.value), position: null }))

on("input", "#position", (slider) => {
  if (!aim) return
  const { node, trials } = previewed() // the region whose range the slider shows
  const position = data.cutter.step ? slider.valueAsNumber : trials[slider.value].at
  pointer = pointedLeaf = null
  sliding = true
  moveAim({ node, position }, false)
})

on("change", "#position", () => {
  sliding = false
  moveAim({})
})

addEventListener("pointerup", () => {
  sliding = false // a slider released where it was picked up fires no change
  press = null // it may have ended outside the plane
})

on("click", "[data-region-step]", ({ dataset }) => {
  if (!aim) return
  const { regions } = data.cutter
  const index = regions.findIndex(({ node }) => node === aim.node) + Number(dataset.regionStep)
  select(regions.at(index % regions.length).node)
})

on("click", "[data-leaf]", ({ dataset }) => aim && select(Number(dataset.leaf)))

for (const type of ["pointerover", "pointerout"]) {
  on(type, "[data-leaf]", ({ dataset }, { pointerType }) => {
    pointedLeaf = type === "pointerover" && pointerType === "mouse" ? Number(dataset.leaf) : null
    draw()
  })
}

addEventListener("resize", () => setTimeout(draw, 200))
