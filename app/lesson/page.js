// The lesson's typed answers, its drags on a picture, and where the focus goes on a new step.

/** @param {import("../static/screen.js").Tools} tools */
export function mount({ byId, on, onReply, placeOf, send }) {
  let shown = byId("scene-title")?.dataset.screen

  onReply(() => {
    const title = byId("scene-title")
    if (title && title.dataset.screen !== shown) {
      shown = title.dataset.screen
      // The title stays within a scene, so a screen reader is sent to the new words.
      const words = getComputedStyle(byId("words")).visibility === "visible" ? byId("words") : byId("talk")
      ;(shown.endsWith("/0") ? title : words).focus({ preventScroll: true })
      scrollTo(0, 0)
    }
    if (byId("typed")?.readOnly) byId("typed").value = byId("typed").defaultValue
    for (const { dataset } of dragMarks()) {
      const [axis] = JSON.parse(dataset.along)
      byId(`plot-${dataset.drags}`).style.touchAction = axis ? "pan-x pinch-zoom" : "pan-y pinch-zoom"
    }
  })

  on("submit", "[data-respond]", (_, event) => {
    event.preventDefault()
    send("respond", { value: byId("typed").value })
  })

  on("click", "[data-share]", () => byId("share-open").click())
  on("click", "[data-print]", () => print())

  /** @returns {any[]} */
  const dragMarks = () => [...document.querySelectorAll("[data-drags]")]

  /**
   * @param {HTMLElement} canvas
   * @param {PointerEvent} event
   */
  function drag({ dataset: { plot = "" } }, event) {
    const mark = dragMarks().find(({ dataset }) => dataset.drags === plot)
    const [slider, place] = [mark && byId(mark.dataset.slider), placeOf(plot, event)]
    // A finger's first touch may be the start of a scroll.
    const pressed = event.type === "pointerup" || (event.buttons === 1 && event.type === "pointermove")
    if (!slider || !place || !pressed) return
    const [axis, low, high] = JSON.parse(mark.dataset.along)
    const [before, min, max] = [slider.value, Number(slider.min), Number(slider.max)]
    slider.value = min + ((place[axis] - low) / (high - low)) * (max - min)
    if (slider.value !== before) slider.dispatchEvent(new Event("input", { bubbles: true }))
  }
  on("pointermove", "[data-plot]", drag)
  on("pointerup", "[data-plot]", drag)
}
