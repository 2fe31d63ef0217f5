// Taps and drags on the drawing page's plane. Python decides which point they reach.

const DRAG_SLOP = 8

/** @param {Tools} tools */
export function mount({ byId, data, left, on, placeOf, send }) {
  /** @type {{place: number[], end: number[], x: number, y: number, dragging: boolean} | null} */
  let press = null

  function release() {
    press = null
    byId("ghost").hidden = true
  }

  on("pointerdown", "#plot-plano", (_, event) => {
    const place = event.isPrimary && event.button === 0 && placeOf("plano", event)
    if (place) press = { place, x: event.clientX, y: event.clientY, end: place, dragging: false }
  })

  /** @param {PointerEvent} event */
  function follow(event) {
    if (!press) return
    press.dragging ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_SLOP
    const place = press.dragging && placeOf("plano", event)
    if (!place) return
    press.end = place
    byId("ghost").hidden = data.tool !== "move"
    byId("ghost").style.translate = `${event.clientX}px ${event.clientY}px`
  }

  function lift() {
    if (!press) return
    const [[x0, y0], [x1, y1]] = [press.place, press.end]
    if (press.dragging) send("drag", { x0, y0, x1, y1 })
    else send("touch", { x: x0, y: y0 })
    release()
  }

  addEventListener("pointermove", follow, { signal: left })
  addEventListener("pointerup", lift, { signal: left })
  addEventListener("pointercancel", release, { signal: left })
}
