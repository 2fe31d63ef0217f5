// Taps and drags on the drawing page's plane. Python decides which point they reach.
import { data, send } from "./bridge.js"
import { on } from "./controls.js"
import { placeOf } from "./plots.js"

const PLANE = "#plot-plano"
const DRAG_SLOP = 8

const ghost = Object.assign(document.createElement("div"), { className: "ghost", hidden: true })
document.body.append(ghost)
let press = null

function release() {
  press = null
  ghost.hidden = true
}

on("pointerdown", PLANE, (_, event) => {
  const place = event.isPrimary && event.button === 0 && placeOf("plano", event)
  if (place) press = { place, x: event.clientX, y: event.clientY, end: place, dragging: false }
})

addEventListener("pointermove", (event) => {
  if (!press) return
  press.dragging ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_SLOP
  const place = press.dragging && data.tool === "move" && placeOf("plano", event)
  if (!place) return
  press.end = place
  ghost.hidden = false
  ghost.style.translate = `${event.clientX}px ${event.clientY}px`
})

addEventListener("pointerup", () => {
  if (!press) return
  const [[x0, y0], [x1, y1]] = [press.place, press.end]
  if (!press.dragging) send("touch", { x: x0, y: y0 })
  else if (data.tool === "move") send("drag", { x0, y0, x1, y1 })
  release()
})

addEventListener("pointercancel", release)
