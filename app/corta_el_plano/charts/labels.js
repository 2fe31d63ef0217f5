// Puts each «×2» beside its point, clear of the other points, the lines and the other labels.
// One that finds no room stays unseen: its point's size still tells that it is repeated.
import { isLaidOut, scaled } from "./bokeh.js"

/** @typedef {{x: number, y: number, across: number, down: number}} Box Its centre and half sides. */

/** Where a label may go from its point, best first. Down is positive. */
const SIDES = [0, 0.35, -0.35, 0.7, -0.7].flatMap((slid) => [
  [1, slid],
  [-1, slid],
  [slid, -1],
  [slid, 1],
])
const EDGES = ["left", "right", "bottom", "top"]
const DIGIT_HEIGHT = 0.8 // of the font's size
const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"))

/** @type {(one: Box, other: Box) => boolean} */
const overlap = (one, other) =>
  Math.abs(one.x - other.x) < one.across + other.across &&
  Math.abs(one.y - other.y) < one.down + other.down

/** @param {any} plot A Bokeh figure. */
export function placeLabels(plot) {
  const layer = (/** @type {string} */ name) =>
    plot.renderers.find((/** @type {any} */ each) => each.data_source.name === `${plot.name}-${name}`)
  const labels = layer("labels")
  if (!labels?.data_source.get_length() || !isLaidOut(plot)) return
  const { inner_width: width, inner_height: height, x_range, y_range } = plot
  /** @type {(x: number, y: number) => {x: number, y: number}} */
  const pixel = (x, y) => ({
    x: (width * (x - x_range.start)) / (x_range.end - x_range.start),
    y: (height * (y_range.end - y)) / (y_range.end - y_range.start),
  })

  /** @type {(name: string) => Box[]} */
  function rounds(name) {
    const { glyph, data_source: { data } } = layer(name)
    return Array.from(data.size, (size, at) => {
      const radius = scaled(glyph.size, size) / 2
      return { ...pixel(data.x[at], data.y[at]), across: radius, down: radius }
    })
  }
  /** @type {(x0: number, y0: number, x1: number, y1: number, thickness: number) => Box} */
  function line(x0, y0, x1, y1, thickness) {
    const [start, end] = [pixel(x0, y0), pixel(x1, y1)]
    const [across, down] = [Math.abs(end.x - start.x), Math.abs(end.y - start.y)]
    const centre = pixel((x0 + x1) / 2, (y0 + y1) / 2)
    return { ...centre, across: (across + thickness) / 2, down: (down + thickness) / 2 }
  }

  const marks = [...rounds("dots"), ...rounds("rings")]
  const { glyph: stroke, data_source: { data: lines } } = layer("lines")
  const taken = marks.concat(
    Array.from(lines.line_width, (thickness, at) => {
      const drawn = scaled(stroke.line_width, thickness)
      return line(lines.x0[at], lines.y0[at], lines.x1[at], lines.y1[at], drawn + 2)
    }),
  )
  const boxes = layer("boxes").data_source.data
  for (let at = 0; at < boxes.left.length; at++) {
    const [left, right, bottom, top] = EDGES.map((edge) => boxes[edge][at])
    for (const x of [left, right]) taken.push(line(x, bottom, x, top, 2))
    for (const y of [bottom, top]) taken.push(line(left, y, right, y, 2))
  }
  /** @type {(box: Box) => boolean} */
  const isFree = (box) =>
    Math.abs(box.x - width / 2) + box.across < width / 2 &&
    Math.abs(box.y - height / 2) + box.down < height / 2 &&
    !taken.some((other) => overlap(box, other))

  const { glyph, data_source: source } = labels
  const type = glyph.text_font_size.value
  pen.font = `bold ${type} system-ui`
  const [x_offset, y_offset, text_alpha] = [0, 0, 0].map(() => new Float32Array(source.get_length()))
  source.data.text.forEach((/** @type {string} */ text, /** @type {number} */ at) => {
    const { x, y } = pixel(source.data.x[at], source.data.y[at])
    const own = marks.filter((mark) => mark.x === x && mark.y === y)
    const clearance = Math.max(...own.map((mark) => mark.across)) + 0.5
    const [across, down] = [pen.measureText(text).width / 2, (DIGIT_HEIGHT * parseFloat(type)) / 2]
    const place = SIDES.map(([right, below]) => ({
      x: x + right * (clearance + across),
      y: y + below * (clearance + down),
      across,
      down,
    })).find(isFree)
    if (!place) return
    taken.push(place)
    x_offset[at] = place.x - x
    y_offset[at] = place.y - y
    text_alpha[at] = 1
  })
  source.data = { ...source.data, x_offset, y_offset, text_alpha }
}
