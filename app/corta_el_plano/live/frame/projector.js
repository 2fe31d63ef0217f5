// The «Proyector» toggle. shell.html restores it before the first paint.
import { on } from "./controls.js"
import { remember } from "../visit/memory.js"

const root = document.documentElement
document.getElementById("projector")?.setAttribute("aria-pressed", "projector" in root.dataset)

on("click", "#projector", (button) => {
  const projecting = root.toggleAttribute("data-projector")
  button.setAttribute("aria-pressed", projecting)
  remember("proyector", projecting)
  dispatchEvent(new Event("resize")) // whatever is measured in pixels has to measure again
})
