// The plot on the stage as a PNG, with the axis names and the legend that the page draws as text.
import { viewOf } from "./plots.js"

const MARGIN = 26
const SCALE = 2
const GAP = 13
const LINE = 20
const FONT = "14px system-ui"

/**
 * Each class's name and place, on as many lines as they need.
 * @param {Element} stage
 * @param {CanvasRenderingContext2D} pen
 * @param {number} width
 */
function layOutLegend(stage, pen, width) {
  let [next, down] = [0, 0]
  const symbols = /** @type {NodeListOf<HTMLElement>} */ (stage.querySelectorAll(".symbol[data-name]"))
  return [...symbols].map((symbol) => {
    const text = `${symbol.textContent} ${symbol.dataset.name}`
    const length = pen.measureText(text).width + GAP
    if (next && next + length > width) [next, down] = [0, down + LINE]
    next += length
    return { text, color: symbol.style.color, across: next - length, down }
  })
}

export function pictureOfPlane() {
  const frame = document.querySelector(".stage .plot") ?? document.querySelector(".plot")
  const view = viewOf(frame.querySelector("[data-plot]").dataset.plot)
  const { width, height } = view.size
  const canvas = document.createElement("canvas")
  const pen = canvas.getContext("2d")
  pen.font = FONT
  const legend = layOutLegend(frame.closest(".stage") ?? frame.parentElement, pen, width)
  canvas.width = SCALE * (width + MARGIN)
  canvas.height = SCALE * (height + 2 * MARGIN + (legend.at(-1)?.down ?? 0))
  pen.scale(SCALE, SCALE)
  pen.fillStyle = "#fff"
  pen.fillRect(0, 0, canvas.width, canvas.height)
  // Not Bokeh's export, which would add the dashed trial line from its overlay.
  pen.drawImage(view.canvas, MARGIN, 0, width, height)

  pen.font = FONT
  for (const { text, color, across, down } of legend) {
    pen.fillStyle = color
    pen.fillText(text, MARGIN + across, height + 1.6 * MARGIN + down, width - GAP)
  }
  pen.fillStyle = getComputedStyle(frame).color
  pen.textAlign = "center"
  pen.fillText(frame.querySelector(".axis-x").textContent, MARGIN + width / 2, height + MARGIN / 2)
  pen.rotate(-Math.PI / 2)
  pen.fillText(frame.querySelector(".axis-y").textContent, -height / 2, 0.7 * MARGIN)
  return new Promise((resolve) => canvas.toBlob(resolve))
}
