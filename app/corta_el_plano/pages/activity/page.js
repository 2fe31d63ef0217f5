// Decides which figures are in sight where «Plano» has no room for all of them,
// and words the way into the lesson for one who has begun it.

/** @param {Tools} tools */
export function mount({ byId, data, left, on, onReply, recall }) {
  const handling = (/** @type {boolean} */ is) => document.documentElement.toggleAttribute("data-handling", is)
  for (const type of /** @type {const} */ (["pointerdown", "focusin", "input"])) {
    on(type, ".plot, .aim, [data-cut], [data-leaf]", () => handling(true))
  }
  on("click", "#main button", () => handling(false))
  left.addEventListener("abort", () => handling(false))

  let compared = Boolean(byId("comparison"))
  let tree = NaN
  onReply(() => {
    const [lesson, way] = [recall("leccion"), byId("welcome")?.querySelector("a")]
    if (way && lesson?.lessons?.length && lesson.last !== null) {
      way.textContent = way.dataset.begun
      way.previousElementSibling.hidden = true
    }
    if (tree !== data["plano/cutter"]?.tree) handling(false)
    tree = data["plano/cutter"]?.tree
    const table = byId("comparison")
    // On a phone the table opens beneath its button, which may be at the foot of the screen.
    const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth"
    if (table && !compared) table.scrollIntoView({ block: "nearest", behavior })
    compared = Boolean(table)
  })
}
