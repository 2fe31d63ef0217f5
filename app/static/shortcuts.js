// Keyboard shortcuts and their help sheet, both read from the controls marked with `ui.key`.
import { on } from "./controls.js"
import { recall, remember } from "./memory.js"

const ARROWS = { ArrowLeft: ["←", "Flecha izquierda"], ArrowRight: ["→", "Flecha derecha"] }
const TYPED_IN =
  "textarea, select, [contenteditable], input:not([type=range], [type=radio], [type=checkbox])"
const STRIDE = 10 // a slider's steps with Shift

const sheet = document.getElementById("shortcuts")
const enabled = document.getElementById("shortcuts-enabled")
enabled.checked = recall("atajos") !== false
enabled.addEventListener("change", () => remember("atajos", enabled.checked))

const keysOf = (control) => control.dataset.key.split(" ")
const controls = (within) => [...document.querySelectorAll(`${within} [data-key]`)]

function usesArrows(element) {
  if (element.matches("[type=range], [type=radio]")) return true
  const scroller = element.closest(".diagram, .sheet")
  return Boolean(scroller) && scroller.scrollWidth > scroller.clientWidth
}

function slide(slider, steps) {
  const before = slider.value
  slider.valueAsNumber += steps * Number(slider.step || 1)
  if (slider.value === before) return
  for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, { bubbles: true }))
}

function chooseNext(group) {
  const radios = [...group.querySelectorAll("[type=radio]")]
  radios[(radios.findIndex((radio) => radio.checked) + 1) % radios.length].click()
}

document.addEventListener("keydown", (event) => {
  const { target, key = "" } = event // autofill sends events with no key
  if (!enabled.checked || event.defaultPrevented || event.isComposing) return
  if (event.ctrlKey || event.metaKey || event.altKey) return
  if (document.querySelector("dialog[open]") || target.closest(TYPED_IN)) return
  if (key in ARROWS && usesArrows(target)) return

  const name = key.length === 1 ? key.toUpperCase() : key
  const control = controls("#page:not([inert])").find((each) => keysOf(each).includes(name))
  if (!control || control.matches(":disabled, [aria-disabled=true]")) return
  event.preventDefault()
  if (control.type === "range") {
    slide(control, (keysOf(control).indexOf(name) ? 1 : -1) * (event.shiftKey ? STRIDE : 1))
  } else if (!event.repeat) {
    if (control.matches("fieldset")) chooseNext(control)
    else control.click()
  }
})

function entry(control) {
  const [row, keys, does] = ["div", "dt", "dd"].map((tag) => document.createElement(tag))
  for (const key of keysOf(control)) {
    const cap = keys.appendChild(document.createElement("kbd"))
    const [sign, title] = ARROWS[key] ?? [key]
    cap.textContent = sign
    if (title) cap.title = title
  }
  does.textContent = control.dataset.keyDoes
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
