// Keeps a diagram's chosen leaf in sight, and shows the whole diagram large when asked.
import { on } from "./controls.js"

const revealed = new WeakMap()

/** Scrolls sideways to the element marked data-reveal, whenever that mark changes. */
export function revealChanges() {
  for (const element of document.querySelectorAll(".diagram [data-reveal]")) {
    const diagram = element.closest(".diagram")
    if (revealed.get(diagram) === element.dataset.reveal) continue
    revealed.set(diagram, element.dataset.reveal)
    const [inner, outer] = [element, diagram].map((each) => each.getBoundingClientRect())
    if (inner.left < outer.left || inner.right > outer.right) {
      diagram.scrollLeft += inner.x + inner.width / 2 - (outer.x + outer.width / 2)
    }
  }
}

on("click", "[data-enlarge]", (button) => {
  const copy = button.parentElement.querySelector("svg").cloneNode(true)
  for (const leaf of copy.querySelectorAll("[data-leaf]")) {
    for (const name of leaf.getAttributeNames()) if (name !== "transform") leaf.removeAttribute(name)
  }
  // As large as the screen allows, but never too small to read.
  copy.style.cssText = `min-width: ${0.6 * copy.viewBox.baseVal.width}px`
  const dialog = document.getElementById("enlarged")
  const frame = dialog.querySelector(".diagram")
  frame.replaceChildren(copy)
  dialog.showModal()
  frame.scrollLeft = (frame.scrollWidth - frame.clientWidth) / 2
  dialog.addEventListener("close", () => frame.replaceChildren(), { once: true })
})
