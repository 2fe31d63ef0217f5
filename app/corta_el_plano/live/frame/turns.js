// On a slow link the page lags behind the student, and a press would act on what is no longer
// there. So it waits until the earlier moves have been answered, and then acts on the page as it
// has become: a slow link ends in the state that a fast one gives.
import { gestures, isBehind, postpone } from "../visit/bridge.js"
import { sendTyped } from "./controls.js"

/**
 * Where the mouse is, if on a plot. A gesture that has waited sees it where it was then.
 * @type {{at: {plot: string, place: [number, number], time: number} | null}}
 */
export const mouse = { at: null }

/**
 * Returns a function that runs `handler` now, or in its turn. Its `detail` is saved as JSON.
 * @template Detail
 * @param {string} name
 * @param {(detail: Detail) => void} handler
 * @returns {(detail: Detail, options?: {control?: string, anywhere?: boolean, replaces?: string}) => void}
 */
export function inTurn(name, handler) {
  gestures.set(name, ({ detail, mouseAt }) => {
    const now = mouse.at
    mouse.at = mouseAt
    handler(detail)
    mouse.at = now
  })
  return (detail, options = {}) => {
    if (isBehind(options.control)) postpone(name, { detail, mouseAt: mouse.at }, options)
    else handler(detail)
  }
}

const PRESSED = ":is(#main, #asking, #draft) :is(button, [role=button], [type=radio], [type=checkbox]):not([data-close])"

/** How to know a control again, and what it would have sent. @param {Element} control */
function describe(control) {
  const has = (/** @type {string[]} */ ...names) => names.map((name) => control.getAttribute(name))
  const label = control.getAttribute("aria-label") ?? control.textContent
  // Like buttons in a list of forms, or in a table, differ only by where they are.
  const place = (control.closest("form, tr")?.id ?? "") + (control.closest("td")?.cellIndex ?? "")
  const name = control.id || place + [label, ...has("name", "value", "data-set", "data-action")].join()
  return { name, sends: has("data-args", "data-value").join() }
}

const press = inTurn("press", (/** @type {ReturnType<describe>} */ { name, sends }) => {
  const alike = [...document.querySelectorAll(PRESSED)].filter((each) => describe(each).name === name)
  const control = alike.find((each) => describe(each).sends === sends) ?? alike[0]
  control?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }))
})

/** @type {Element | null} */
let lastPressed = null

addEventListener(
  "click",
  (event) => {
    if (!(event.target instanceof Element)) return
    sendTyped(event.target)
    const control = event.target.closest(PRESSED)
    // A double click's second half. If the first took its own control away, another is now under it.
    const isGone = lastPressed && (!lastPressed.isConnected || lastPressed.closest("dialog:not([open])"))
    const isEcho = event.detail > 1 && (control?.matches("[data-once]") || isGone)
    if (!isEcho) lastPressed = control ?? event.target.closest("[data-close]")
    if (!isEcho && !(control && isBehind())) return
    event.preventDefault()
    event.stopPropagation()
    if (!isEcho && control) press(describe(control))
  },
  { capture: true },
)
