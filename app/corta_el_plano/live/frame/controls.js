// Sends what native controls do to Python, as live/frame/controls.html marks them.
import { send } from "../visit/bridge.js"

/** An element that the templates are known to have. @type {(id: string) => any} */
export const byId = (id) => document.getElementById(id)

/**
 * Listens on the whole document, since the page's elements come and go.
 * @template {keyof DocumentEventMap} Type
 * @param {Type} type
 * @param {string} selector
 * @param {(element: any, event: DocumentEventMap[Type]) => unknown} listener
 * @param {AbortSignal} [signal] Ends the listening.
 */
export function on(type, selector, listener, signal) {
  /** @param {DocumentEventMap[Type]} event */
  function listen(event) {
    const element = event.target instanceof Element && event.target.closest(selector)
    if (element && element.getAttribute("aria-disabled") !== "true") listener(element, event)
  }
  document.addEventListener(type, listen, { signal })
}

/** @param {HTMLInputElement} input */
export function sendValue(input) {
  const value = input.type === "checkbox" ? input.checked : input.value
  const { set: option, action = "set", args = "{}" } = input.dataset
  // Only a slider's values replace one another: each of the others may have consequences.
  const replaces = input.type === "range" ? input.id : null
  return send(action, { ...JSON.parse(args), option, value }, replaces)
}

const INPUTS = ":is(input, select, textarea):is([data-set], [data-action])"
const isTyped = (/** @type {Element} */ input) => input.matches("[type=text], textarea")
/** What the mouse or a finger is down on. @type {EventTarget | null} */
let pressed = null
/** The field whose text Python has not had yet. @type {HTMLInputElement | null} */
let unsent = null

/**
 * Typed text goes ahead of whatever is done next. A phone may not even leave the field for that.
 * @param {Element} [next] What is being used now. The field itself is still being typed in.
 */
export function sendTyped(next) {
  if (!unsent || unsent === next) return
  if (unsent.isConnected) sendValue(unsent)
  unsent = null
}

/** Show Python's values. Called only when no request is under way, or it would undo an edit. */
export function syncInputs() {
  for (const input of /** @type {NodeListOf<any>} */ (document.querySelectorAll(INPUTS))) {
    if (input === unsent || (input === pressed && input.type === "range")) continue
    if (isTyped(input) && input === document.activeElement) continue
    if (input.type === "radio" || input.type === "checkbox") input.checked = input.defaultChecked
    else if (input.options) for (const each of input.options) each.selected = each.defaultSelected
    else input.value = input.defaultValue
  }
}

on("click", "[data-action]:not(input, select, textarea)", ({ dataset }) =>
  send(dataset.action, JSON.parse(dataset.args ?? "{}")),
)
on("click", "[data-set]:not(input, select, textarea)", ({ dataset }) =>
  send("set", { option: dataset.set, value: JSON.parse(dataset.value) }),
)
on("click", "[data-toggle]", (button) => {
  const value = button.getAttribute("aria-pressed") !== "true"
  button.setAttribute("aria-pressed", value)
  send("set", { option: button.dataset.toggle, value })
})
on("click", "[data-print]", () => print())
// A form's fields are the action's arguments, by their names.
on("submit", "form[data-send]", (form, event) => {
  event.preventDefault()
  send(form.dataset.send, { ...JSON.parse(form.dataset.args ?? "{}"), ...Object.fromEntries(new FormData(form)) })
})
// A file goes whole, as the action's `name` and `content`. One byte past the limit shows that it was too long.
on("change", "input[data-bring]", (input) => {
  const [[file], { bring, limit }, reader] = [input.files, input.dataset, new FileReader()]
  if (!file) return
  reader.onloadend = () => send(bring, { name: file.name, content: String(reader.result ?? "").split(",")[1] ?? "" })
  reader.readAsDataURL(file.slice(0, Number(limit) + 1))
  input.value = "" // so that the same file can be chosen again
})
on("input", INPUTS, (input) => {
  sendTyped(input)
  if (isTyped(input)) unsent = input
  else sendValue(input)
})
// Not in the middle of a press, since the reply could move the button from under it.
on("change", INPUTS, () => pressed || sendTyped())
addEventListener("pointerdown", ({ target }) => (pressed = target), { capture: true })
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (pressed = null))
for (const type of ["popstate", "pagehide"]) addEventListener(type, () => sendTyped())
document.addEventListener("visibilitychange", () => sendTyped())

// Shapes in an SVG are not native buttons.
on("keydown", "[role=button]", (shape, event) => {
  if (event.key !== "Enter" && event.key !== " ") return
  event.preventDefault()
  shape.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }))
})
