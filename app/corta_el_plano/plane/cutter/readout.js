// Writes a trial cut's ready-made texts into plane/cutter/cutter.html. It computes no result.
import { viewOf } from "../../charts/plots.js"
import { say } from "../../language/words.js"

/**
 * @typedef {import("./aim.js").Cutter} Cutter
 * @typedef {import("./aim.js").Shown} Shown
 */

const NOTHING = "—"

/** A position, for a screen reader. @param {{position: string, gain: string}} trial */
export const spoken = ({ position, gain }) => (gain ? say("cut-position", "with-gain", { position, gain }) : position)

/** @type {(root: Element, selector: string) => any} */
const one = (root, selector) => root.querySelector(selector)
/** @type {(root: Element, selector: string) => any[]} */
const all = (root, selector) => [...root.querySelectorAll(selector)]

/**
 * In place, and only if it differs: a new node has the browser check the page's `:has` rules again.
 * @param {Element | null} element
 * @param {string | number} text
 */
export function write(element, text) {
  if (!element || element.textContent === String(text)) return
  const [node, another] = element.childNodes
  if (node instanceof Text && !another && text !== "") node.data = String(text)
  else element.textContent = String(text)
}

/**
 * @param {Cutter} cutter
 * @param {Shown | null} shown The trial on the plane, if there is one.
 * @param {Shown | null} inHand A made cut, whose figures then take the trial's place.
 * @param {string} warning
 */
export function showTrial(cutter, shown, inHand, warning) {
  const { root, plot, setup } = cutter
  const [controls, readout, curve] = [".aim", "[data-readout]", ".gain-curve"].map((part) => one(root, part))
  if (controls) showAim(controls, shown ?? cutter.lookUp(cutter.aim), setup.step, Boolean(shown))
  for (const leaf of all(root, "[data-leaf]")) {
    leaf.classList.toggle("previewed", !inHand && Number(leaf.dataset.leaf) === shown?.node)
  }
  write(one(root, ".drag-warning"), warning)
  const figures = inHand ?? shown
  if (figures && readout) showNumbers(readout, figures, setup.sides[figures.axis])
  if (figures && curve) showCurve(curve, viewOf(plot), figures)
}

/**
 * @param {Element} controls
 * @param {Shown} shown
 * @param {number | null} step
 * @param {boolean} active
 */
function showAim(controls, { axis, trials, index, trial }, step, active) {
  for (const radio of all(controls, "[type=radio]")) radio.checked = Number(radio.value) === axis
  const slider = one(controls, "[type=range]")
  slider.disabled = !active || !trial
  write(one(controls, ".value"), active && trial ? trial.position : NOTHING)
  if (!trial) return
  const range = step ? [trials[0].at, trials.at(-1).at, step] : [0, trials.length - 1, 1]
  ;[slider.min, slider.max, slider.step] = range
  slider.value = step ? trial.at : index
  slider.setAttribute("aria-valuetext", spoken(trial))
}

/**
 * @param {Element} readout
 * @param {Shown} shown
 * @param {string[]} sideNames
 */
function showNumbers(readout, { name, table, trial, axis, cut }, sideNames) {
  write(one(readout, ".region-name"), cut ? table.title + trial.position : name)
  write(one(readout, ".region-summary"), table.summary)
  write(one(readout, ".gain strong"), trial?.gain ?? NOTHING)
  write(one(readout, ".formula[data-own]"), trial?.formula ?? table.instead ?? "")
  all(readout, ".side").forEach((row, place) => {
    const side = axis ? 1 - place : place // «arriba» reads above «abajo»
    /** @type {number[] | undefined} */
    const counts = trial?.counts[side]
    write(one(row, ".name"), sideNames[side])
    write(one(row, ".impurity b"), counts?.some(Boolean) ? trial.impurities[side] : NOTHING)
    const bars = all(row, ".bar i")
    all(row, ".counts b").forEach((count, code) => {
      write(count, counts?.[code] ?? NOTHING)
      bars[code].style.width = `${(100 * (counts?.[code] ?? 0)) / table.size}%`
    })
  })
}

/**
 * The curve lies along the plane's edge: above it for a vertical cut, beside it otherwise.
 * @param {HTMLElement} strip
 * @param {ReturnType<typeof viewOf>} view
 * @param {Shown} shown
 */
function showCurve(strip, view, { axis, trials, trial }) {
  if (!view) return
  const { left, bottom } = view.frame
  strip.dataset.axis = String(axis)
  strip.style.setProperty("--left", `${left}px`)
  // Bokeh's height, not the element's: just after a resize the frame is still the old one.
  strip.style.setProperty("--below", `${view.size.height - bottom}px`)

  const { start, end } = axis ? view.model.y_range : view.model.x_range
  /** @type {(at: number, height: number) => string} */
  const point = (at, height) => {
    const along = (at - start) / (end - start)
    return axis ? `${height} ${1 - along}` : `${along} ${1 - height}`
  }
  const steps = trials.flatMap(({ at, height }, index) =>
    [trials[index - 1], trials[index + 1]].map((next) => point((at + (next?.at ?? at)) / 2, height)),
  )
  const area = trial ? [point(trials[0].at, 0), ...steps, point(trials.at(-1).at, 0)] : null
  one(strip, ".area").setAttribute("d", area ? `M${area.join("L")}Z` : "")
  one(strip, ".mark").setAttribute("d", trial ? `M${point(trial.at, 0)}L${point(trial.at, 1)}` : "")
}
