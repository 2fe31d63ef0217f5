// «Tablas» replaces much of the page at once, so the focus has to be given somewhere to go.
import { onReply } from "./bridge.js"

const title = () => document.getElementById("step-title")
let shown = title().dataset.stepShown
let pressedIn = null

document.addEventListener("click", ({ target }) => {
  pressedIn = target.closest?.("button")?.closest("section[id]")?.id
})

// After the other listeners, one of which brings the page up to date.
onReply(() =>
  queueMicrotask(() => {
    if (shown !== title().dataset.stepShown) {
      shown = title().dataset.stepShown
      if (!document.activeElement.closest(".steps, .parts")) title().focus({ preventScroll: true })
      scrollTo(0, 0)
    } else if (pressedIn && document.activeElement === document.body) {
      const section = document.getElementById(pressedIn)
      section?.setAttribute("tabindex", "-1")
      section?.focus({ preventScroll: true })
    }
  }),
)
