// Keyboard shortcuts and their help sheet, both read from the controls marked with `ui.key`.
import { say } from "../../language/words.js"
import { isBehind } from "../visit/bridge.js"
import { byId, on } from "./controls.js"
import { recall, remember } from "../visit/memory.js"
import { inTurn } from "./turns.js"

/** A presenter's clicker sends PageUp and PageDown. @type {Record<string, string>} */
const ARROWS = { ArrowLeft: "←", ArrowRight: "→", PageUp: "⇞", PageDown: "⇟" }
/** @type {Record<string, number>} */
const SLIDER_STEPS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }
const TYPED_IN =
  "textarea, select, [contenteditable], input:not([type=range], [type=radio], [type=checkbox])"
const STRIDE = 10 // a slider's steps with Shift

const sheet = byId("shortcuts")
const enabled = byId("shortcuts-enabled")
enabled.checked = recall("atajos") !== false
enabled.addEventListener("change", () => remember("atajos", enabled.checked))

/** @type {(control: any) => string[]} */
const keysOf = (control) => control.dataset.key.split(" ")
/** @type {(within: string) => any[]} */
const controls = (within) => [...document.querySelectorAll(`${within} [data-key]`)]
/** @param {string} name */
const controlFor = (name) => controls("#page").find((each) => keysOf(each).includes(name))

/** @param {Element} element */
function usesArrows(element) {
  if (element.matches("[type=range], [type=radio]")) return true
  const scroller = element.closest(".diagram, .sheet")
  return scroller !== null && scroller.scrollWidth > scroller.clientWidth
}

/** @param {{id: string, steps: number}} move */
function slide({ id, steps }) {
  const slider = byId(id)
  if (!slider || slider.disabled) return
  const before = slider.value
  slider.valueAsNumber += steps * Number(slider.step || 1)
  if (slider.value === before) return
  for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, { bubbles: true }))
}

/** @param {Element} group */
function chooseNext(group) {
  const radios = [...group.querySelectorAll("input")]
  radios[(radios.findIndex((radio) => radio.checked) + 1) % radios.length].click()
}

/** @param {{name: string, shift: boolean, repeat: boolean}} key */
function useKey({ name, shift, repeat }) {
  const control = controlFor(name)
  if (!control || control.matches(":disabled, [aria-disabled=true]")) return
  if (control.type === "range") {
    slide({ id: control.id, steps: (keysOf(control).indexOf(name) ? 1 : -1) * (shift ? STRIDE : 1) })
  } else if (!repeat) {
    if (control.matches("fieldset")) chooseNext(control)
    else control.click()
  }
}

const keyInTurn = inTurn("key", useKey)
const slideInTurn = inTurn("nudge", slide)

on("keydown", "#main [type=range]", ({ id }, event) => {
  if (!(event.key in SLIDER_STEPS) || !isBehind(id)) return
  event.preventDefault()
  slideInTurn({ id, steps: SLIDER_STEPS[event.key] })
})

document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target)
  const { key = "", shiftKey: shift, repeat } = event // autofill sends events with no key
  if (event.defaultPrevented || event.isComposing || event.altKey) return
  if (document.querySelector("dialog[open], #on-hold") || target.closest(TYPED_IN)) return
  if (event.ctrlKey || event.metaKey) {
    // Undo and redo, as in any program: these work even with the single keys turned off.
    if (key.toUpperCase() !== "Z") return
    event.preventDefault()
    return keyInTurn({ name: shift ? "Y" : "Z", shift, repeat }, { anywhere: true })
  }
  if (!enabled.checked) return
  if (key in ARROWS ? usesArrows(target) : key.trim().length !== 1) return

  const name = key in ARROWS ? key : key.toUpperCase()
  const control = controlFor(name)
  if (control) event.preventDefault()
  // The header's buttons need no server. A key with no control may have one on the page to come.
  if (control?.matches(".top button")) useKey({ name, shift, repeat })
  else keyInTurn({ name, shift, repeat }, { control: control?.id, anywhere: true })
})

/** @param {HTMLElement} control */
function entry(control) {
  const [row, keys, does] = ["div", "dt", "dd"].map((tag) => document.createElement(tag))
  for (const key of keysOf(control)) {
    const cap = keys.appendChild(document.createElement("kbd"))
    cap.textContent = ARROWS[key] ?? key
    if (key in ARROWS) cap.title = say("key-names", key)
  }
  does.textContent = control.dataset.keyDoes ?? ""
  row.append(keys, does)
  return row
}

on("click", "#shortcuts-open", () => {
  for (const list of sheet.querySelectorAll("[data-keys-in]")) {
    list.replaceChildren(...controls(list.dataset.keysIn).map(entry))
    list.parentElement.hidden = !list.children.length
  }
  sheet.showModal()
})
