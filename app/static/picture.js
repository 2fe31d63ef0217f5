// The plot on the stage as a PNG, with the axis names and the legend that the page draws as text.
import { viewOf } from "./plots.js"

const MARGIN = 26
const SCALE = 2

export function pictureOfPlane() {
  const frame = document.querySelector(".stage .plot") ?? document.querySelector(".plot")
  const view = viewOf(frame.querySelector("[data-plot]").dataset.plot)
  const { width, height } = view.bbox
  const canvas = document.createElement("canvas")
  canvas.width = SCALE * (width + MARGIN)
  canvas.height = SCALE * (height + 2 * MARGIN)
  const pen = canvas.getContext("2d")
  pen.scale(SCALE, SCALE)
  pen.fillStyle = "#fff"
  pen.fillRect(0, 0, canvas.width, canvas.height)
  // Not Bokeh's export, which would add the dashed trial line from its overlay.
  pen.drawImage(view.canvas_view.primary.canvas, MARGIN, 0, width, height)

  pen.font = "14px system-ui"
  let across = MARGIN
  for (const symbol of (frame.closest(".stage") ?? frame.parentElement).querySelectorAll(".symbol[data-name]")) {
    const text = `${symbol.textContent} ${symbol.dataset.name}`
    pen.fillStyle = symbol.style.color
    pen.fillText(text, across, height + 1.6 * MARGIN)
    across += pen.measureText(text).width + MARGIN / 2
  }
  pen.fillStyle = getComputedStyle(frame).color
  pen.textAlign = "center"
  pen.fillText(frame.querySelector(".axis-x").textContent, MARGIN + width / 2, height + MARGIN / 2)
  pen.rotate(-Math.PI / 2)
  pen.fillText(frame.querySelector(".axis-y").textContent, -height / 2, 0.7 * MARGIN)
  return new Promise((resolve) => canvas.toBlob(resolve))
}
