// Keeps each diagram fitted to its box as replies come, and shows one large when asked.
import { byId, on } from "../../live/frame/controls.js"
import { fit } from "./diagram-fit.js"
import { relight } from "./diagram-light.js"
import { remembered, showChange, stopFalling, travel } from "./diagram-motion.js"
import { drawingOf, readNodes, shown } from "./diagram-nodes.js"

/** @param {Element} diagram */
const sizeOf = (diagram) => `${diagram.clientWidth} ${diagram.clientHeight}`

const sizes = new ResizeObserver((entries) => {
  // A frame later, since fitting may itself resize the box.
  requestAnimationFrame(() => {
    for (const { target } of entries) {
      if (!shown.has(target) || shown.get(target)?.size === sizeOf(target)) continue
      stopFalling(target)
      refresh(target)
    }
  })
})

/** Call it as soon as the HTML is morphed, which undoes all that these scripts set. */
export function refreshDiagrams() {
  for (const diagram of shown.keys()) {
    if (diagram.isConnected && diagram.matches(".diagram")) continue
    shown.delete(diagram)
    sizes.unobserve(diagram)
  }
  for (const diagram of document.querySelectorAll("#page .diagram")) refresh(diagram)
  relight()
}

/** @param {Element} diagram */
function refresh(diagram) {
  const [before, nodes] = [shown.get(diagram), readNodes(diagram)]
  fit(diagram, nodes)
  const sought = nodes.find(({ element }) => element.hasAttribute("data-reveal")) ?? nodes[0]
  const size = sizeOf(diagram)
  const revealed = `${sought.route}/${nodes.length}/${size}`
  if (revealed !== before?.revealed) reveal(diagram, sought.element)
  const traveller = travel(diagram, nodes, before?.traveller)
  shown.set(diagram, { nodes, size, revealed, traveller, past: remembered(nodes) })
  if (before) showChange(diagram, before.past, () => shown.get(diagram)?.nodes ?? [])
  else sizes.observe(diagram)
}

/**
 * Scrolls the diagram, and never the page.
 * @param {Element} diagram
 * @param {Element} element
 */
function reveal(diagram, element) {
  const [inner, outer] = [element, diagram].map((each) => each.getBoundingClientRect())
  if (inner.left < outer.left || inner.right > outer.right) {
    diagram.scrollLeft += inner.x + inner.width / 2 - (outer.x + outer.width / 2)
  }
  if (inner.top < outer.top || inner.bottom > outer.bottom) {
    diagram.scrollTop += inner.y + inner.height / 2 - (outer.y + outer.height / 2)
  }
}

on("click", "[data-enlarge]", (button) => {
  const copy = /** @type {Element} */ (drawingOf(button.parentElement).cloneNode(true))
  for (const node of copy.querySelectorAll("[tabindex]")) {
    for (const name of ["id", "tabindex", "role", "aria-label", "aria-pressed", "data-leaf", "data-cut"]) {
      node.removeAttribute(name)
    }
  }
  const dialog = byId("enlarged")
  const diagram = dialog.querySelector(".diagram")
  diagram.replaceChildren(copy)
  dialog.showModal()
  shown.delete(diagram)
  refresh(diagram)
})

byId("enlarged").addEventListener("close", () => {
  const diagram = byId("enlarged").querySelector(".diagram")
  if (byId("enlarged").open) return
  shown.delete(diagram)
  diagram.replaceChildren()
})
