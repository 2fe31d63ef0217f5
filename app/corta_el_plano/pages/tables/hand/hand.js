// The trial cut of a tree on a table. Python sends the figures of every place, so moving it sends nothing.
import { data, send } from "../../../live/visit/bridge.js"
import { isEmbed } from "../../../live/visit/address.js"
import { byId, on } from "../../../live/frame/controls.js"

/** @typedef {[question: number[], x: number, texts: string[], shares: number[]]} Stop */

/** The place that the student has moved it to, and the node and column that it belongs to. */
let trial = { key: "", at: 0, cell: "" }

/** @returns {Stop[]} */
const stops = () => data.hand?.stops ?? []
const current = () => stops().find(([[, at]]) => at === trial.at) ?? stops()[Number(byId("hand-bench").dataset.start)]

/** Call it after each reply, which puts back the figures of the starting place. */
export function refreshHand() {
  const bench = byId("hand-bench")
  if (!bench) return void (trial = { key: "", at: NaN, cell: "" })
  const [before, key] = [trial, bench.dataset.keyOf]
  const cell = document.querySelector(".hand-confusion [aria-pressed=true]")?.id ?? ""
  trial = { key, at: key === before.key ? before.at : NaN, cell }
  show()
  if (!before.key || (isEmbed && !document.hasFocus())) return
  if (byId("feedback")?.textContent.trim()) return // a scene shows its verdict instead
  // A phone has room for only a part, so bring the next thing to do into sight.
  if (key !== before.key) (byId("hand-buttons") ?? document.querySelector(".hand-tree"))?.scrollIntoView({ block: "nearest" })
  else if (cell && cell !== before.cell) byId("hand-rows")?.scrollIntoView({ block: "nearest" })
}

function show() {
  const [stop, readout] = [current(), byId("hand-readout")]
  if (!stop || !readout) return
  const [index, [, x, texts, shares]] = [stops().indexOf(stop), stop]
  readout.querySelectorAll("[data-slot]").forEach((/** @type {Element} */ slot, /** @type {number} */ at) => {
    if (slot.textContent !== texts[at]) slot.textContent = texts[at]
  })
  readout.querySelectorAll(".bar i").forEach((/** @type {HTMLElement} */ bar, /** @type {number} */ at) => (bar.style.width = `${shares[at]}%`))
  const slider = byId("hand-threshold")
  if (!slider) return void (/** @type {any} */ (document.getElementsByName("hand-stop")[index]).checked = true)
  byId("hand-along").style.setProperty("--at", `${x}%`)
  slider.value = index
  slider.setAttribute("aria-valuetext", readout.textContent.replace(/\s+/g, " ").trim())
}

/** @param {Stop | undefined} stop */
function moveTo(stop) {
  if (stop) trial.at = stop[0][1]
  show()
}

on("input", "#hand-threshold, [name=hand-stop]", ({ value }) => moveTo(stops()[value]))
on("click", "[data-hand] [data-nudge]", ({ dataset }) => moveTo(stops()[stops().indexOf(current()) + Number(dataset.nudge)]))

for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
  on(type, "#hand-along", (along, { buttons, clientX, pointerId, pointerType }) => {
    if (type === "pointerdown") along.setPointerCapture(pointerId)
    // A finger's first touch may be the start of a scroll.
    if (type === "pointerdown" ? pointerType === "touch" : type === "pointermove" && !buttons) return
    const { left, width } = along.getBoundingClientRect()
    const distance = (/** @type {Stop} */ [, x]) => Math.abs(left + (width * x) / 100 - clientX)
    moveTo(stops().reduce((nearest, each) => (distance(each) < distance(nearest) ? each : nearest)))
  })
}

on("click", "[data-try]", ({ dataset }) => current() && send(dataset.try, { path: data.hand.path, question: current()[0] }))
on("click", "[data-hand] :is([data-leaf], [data-cut])", ({ dataset }) => send("hand_take", { node: Number(dataset.node) }))
