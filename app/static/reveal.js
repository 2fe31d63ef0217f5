// Scrolls a diagram sideways to the element marked data-reveal, whenever that mark changes.

const revealed = new WeakMap()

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
