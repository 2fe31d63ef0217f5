// Sizes what Bokeh paints, which no stylesheet reaches. None of it travels to Python.
import { modelNamed } from "./bokeh.js"

const LAPTOP_PLANE = 520 // pixels; the size at which marks are drawn as Python asks
const LAPTOP_REM = 16

const asked = new WeakMap()

/** Sets a model's property from the value that Python gave it. */
function restyle(model, property, scaled) {
  if (!asked.has(model)) asked.set(model, {})
  const original = (asked.get(model)[property] ??= model[property])
  model.setv({ [property]: scaled(original) }, { sync: false })
}

export function scaleMarks(root) {
  const name = root.dataset.root.slice("plot-".length)
  const named = (suffix) => modelNamed(name + suffix)
  const style = getComputedStyle(document.documentElement)
  const rem = parseFloat(style.fontSize)
  const boost = Number(style.getPropertyValue("--weight")) || 1
  const weight = boost === 1 ? 1 : (boost * rem) / LAPTOP_REM

  named("-weight").y = [0, 100 * weight]
  const room = Math.min(root.clientWidth, root.clientHeight) / LAPTOP_PLANE
  // Dots grow less than lines, or they would hide one another.
  const zoom = named("-zoom")
  if (zoom) zoom.y = [0, 100 * Math.max(0.68, room ** 0.8) * boost ** 0.8]

  // In pixels: Bokeh remembers a font's measures by its name, and a rem's would go stale.
  const inPixels = (size) => `${parseFloat(size) * rem * boost ** 0.3}px`
  const plot = named("")
  for (const axis of [...plot.left, ...plot.below]) {
    restyle(axis, "major_label_text_font_size", inPixels)
  }
  for (const { glyph } of plot.renderers) {
    if (glyph.text_font_size) {
      restyle(glyph, "text_font_size", (size) => ({ ...size, value: inPixels(size.value) }))
    }
    if (glyph.line_width?.value) {
      const heavier = glyph.type === "Scatter" ? Math.sqrt(weight) : weight
      restyle(glyph, "line_width", (width) => ({ ...width, value: width.value * heavier }))
    }
    if (glyph.line_dash?.value?.length) {
      const longer = (dash) => dash.map((length) => Math.round(length * weight))
      restyle(glyph, "line_dash", (dash) => ({ ...dash, value: longer(dash.value) }))
    }
  }
}
