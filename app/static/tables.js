// «Tablas» replaces much of the page at once, so the focus has to be given somewhere to go.
import { onReply } from "./bridge.js"

const title = () => document.getElementById("step-title")
let shown = title().dataset.stepShown

// After the other listeners, one of which brings the page up to date.
onReply(() =>
  queueMicrotask(() => {
    if (shown === title().dataset.stepShown) return
    shown = title().dataset.stepShown
    if (!document.activeElement.closest(".steps, .parts")) title().focus({ preventScroll: true })
    scrollTo(0, 0)
  }),
)
