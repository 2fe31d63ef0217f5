// Sends what native controls do to Python, as templates/parts/controls.html marks them.
import { send } from "./bridge.js"

/** Listens on the whole document, since the page's elements come and go. */
export function on(type, selector, listener) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector)
    if (element && element.getAttribute("aria-disabled") !== "true") listener(element, event)
  })
}

export function sendValue(input) {
  const value = input.type === "checkbox" ? input.checked : input.value
  const { set: option, action, args = "{}" } = input.dataset
  if (option) return send("set", { option, value }, option)
  return send(action, { ...JSON.parse(args), value }, action + args)
}

const INPUTS = ":is(input, select):is([data-set], [data-action])"
const isTyped = (input) => input.type === "text"
let dragged = null

/** Show Python's values. Called only when no request is under way, or it would undo an edit. */
export function syncInputs() {
  for (const input of document.querySelectorAll(INPUTS)) {
    if (input === dragged || (isTyped(input) && input === document.activeElement)) continue
    if (input.type === "radio" || input.type === "checkbox") input.checked = input.defaultChecked
    else if (input.options) for (const each of input.options) each.selected = each.defaultSelected
    else input.value = input.defaultValue
  }
}

on("click", "[data-action]:not(input, select)", ({ dataset }) =>
  send(dataset.action, JSON.parse(dataset.args ?? "{}")),
)
on("click", "[data-set]:not(input, select)", ({ dataset }) =>
  send("set", { option: dataset.set, value: JSON.parse(dataset.value) }),
)
on("click", "[data-toggle]", (button) => {
  const value = button.getAttribute("aria-pressed") !== "true"
  button.setAttribute("aria-pressed", value)
  send("set", { option: button.dataset.toggle, value })
})
on("input", INPUTS, (input) => isTyped(input) || sendValue(input))
on("change", INPUTS, (input) => isTyped(input) && sendValue(input))
on("pointerdown", "input[type=range]", (input) => (dragged = input))
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (dragged = null))

// Shapes in an SVG are not native buttons.
on("keydown", "[role=button]", (shape, event) => {
  if (event.key !== "Enter" && event.key !== " ") return
  event.preventDefault()
  shape.dispatchEvent(new MouseEvent("click", { bubbles: true }))
})
