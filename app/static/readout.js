// Writes a trial cut's ready-made texts into templates/parts/cutter.html. It computes no result.
import { measure, modelNamed } from "./plots.js"

const byId = (id) => document.getElementById(id)
const NOTHING = "—"

/** `shown` is the trial on the plane, null while there is none; `aimed` is the selected one. */
export function showTrial(shown, aimed, { step, sides }) {
  showAim(shown ?? aimed, step, Boolean(shown))
  for (const leaf of document.querySelectorAll("[data-leaf]")) {
    leaf.classList.toggle("previewed", Number(leaf.dataset.leaf) === shown?.node)
  }
  if (!shown || !byId("readout")) return
  showNumbers(shown, sides[shown.axis])
  if (byId("gain-curve")) showCurve(shown)
}

function showAim({ axis, trials, index, trial }, step, active) {
  for (const radio of document.getElementsByName("axis")) radio.checked = radio.value == axis
  const slider = byId("position")
  slider.disabled = !active || !trial
  byId("position-value").textContent = active && trial ? trial.position : NOTHING
  if (!trial) return
  const range = step ? [trials[0].at, trials.at(-1).at, step] : [0, trials.length - 1, 1]
  ;[slider.min, slider.max, slider.step] = range
  slider.value = step ? trial.at : index
  const gain = trial.gain ? `; ganancia ${trial.gain}` : ""
  slider.setAttribute("aria-valuetext", trial.position + gain)
}

function showNumbers({ name, table, trial, axis }, sideNames) {
  byId("region-name").textContent = name
  byId("region-summary").textContent = table.summary
  byId("gain").textContent = trial?.gain ?? NOTHING
  byId("formula").textContent = trial?.formula ?? table.instead
  document.querySelectorAll("#readout .side").forEach((row, place) => {
    const side = axis ? 1 - place : place // «arriba» reads above «abajo»
    row.querySelector(".name").textContent = sideNames[side]
    const hasPoints = trial?.counts[side].some((count) => count > 0)
    row.querySelector(".impurity b").textContent = hasPoints ? trial.impurities[side] : NOTHING
    const bars = row.querySelectorAll(".bar i")
    row.querySelectorAll(".counts b").forEach((count, code) => {
      count.textContent = trial?.counts[side][code] ?? NOTHING
      bars[code].style.width = `${(100 * (trial?.counts[side][code] ?? 0)) / table.size}%`
    })
  })
}

// The curve lies along the plane's edge: above it for a vertical cut, beside it otherwise.
function showCurve({ axis, trials, trial }) {
  const plane = measure("plano")
  if (!plane) return
  const strip = byId("gain-curve")
  // Bokeh's height, not the element's: just after a resize the frame is still the old one.
  const below = modelNamed("plano").outer_height - plane.frame.bottom
  strip.dataset.axis = axis
  strip.style.setProperty("--left", `${plane.frame.left}px`)
  strip.style.setProperty("--below", `${below}px`)

  const [low, high] = plane.ranges[axis]
  const point = (at, height) => {
    const along = (at - low) / (high - low)
    return axis ? `${height} ${1 - along}` : `${along} ${1 - height}`
  }
  const steps = trials.flatMap(({ at, height }, index) =>
    [trials[index - 1], trials[index + 1]].map((next) => point((at + (next?.at ?? at)) / 2, height)),
  )
  const area = trial ? [point(trials[0].at, 0), ...steps, point(trials.at(-1).at, 0)] : null
  strip.querySelector(".area").setAttribute("d", area ? `M${area.join("L")}Z` : "")
  const mark = trial ? `M${point(trial.at, 0)}L${point(trial.at, 1)}` : ""
  strip.querySelector(".mark").setAttribute("d", mark)
}
