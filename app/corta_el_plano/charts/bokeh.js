// All that the scripts take from BokehJS beyond its models' properties. Bokeh promises none of it,
// so tests/browser/test_bokehjs.py fails when any of it changes.

/** @typedef {[number, number]} Pair */

/** It belongs to no session, so nothing that happens to a plot is sent anywhere. */
const plotDocument = () => Bokeh.documents[0] ?? new (Bokeh.require("document").Document)()

/** @param {object} event A change, as a Bokeh server would send it. */
const patch = (event) => plotDocument().apply_json_patch({ events: [event] })

/** @param {string} name */
export const modelNamed = (name) => plotDocument().get_model_by_name(name)

/** @param {object} model A figure, as Bokeh's Python serializes it. */
export const addFigure = (model) => patch({ kind: "RootAdded", model })

/** @param {any} model */
export const removeFigure = (model) => plotDocument().remove_root(model)

/**
 * @param {any} source
 * @param {[string, unknown][]} entries Columns by name, serialized as in live/visit/render.py.
 */
export function setColumns(source, entries) {
  const cols = entries.map(([name]) => name)
  patch({ kind: "ColumnDataChanged", model: { id: source.id }, attr: "data", data: { type: "map", entries }, cols })
}

/** A figure has no size until then. @param {any} model */
export const isLaidOut = (model) => !model.properties.inner_height.is_unset

/** The pixels that a glyph's size or line width gives to a value. @type {(spec: any, value: number) => number} */
export const scaled = (spec, value) => spec.transform.compute(value)

/** A figure on the page. Pixels count from its top left corner. */
export class PlotView {
  /**
   * @param {any} model
   * @param {HTMLElement} root
   */
  static async draw(model, root) {
    const view = await Bokeh.index.build_view(model)
    view.build(root)
    // Bokeh strokes its outline without starting a path, and so repeats its last ticks wherever they were.
    view.repainted.connect(() => view.canvas_view.primary.ctx.beginPath())
    return new PlotView(view)
  }

  /** @param {any} view */
  constructor(view) {
    this.inner = view
    this.model = view.model
  }

  /** @returns {{width: number, height: number}} */
  get size() {
    return this.inner.bbox
  }

  /** The part inside the axes. @returns {{left: number, right: number, top: number, bottom: number}} */
  get frame() {
    return this.inner.frame.bbox
  }

  /** Without the overlay, where the trial cut is. @returns {HTMLCanvasElement} */
  get canvas() {
    return this.inner.canvas_view.primary.canvas
  }

  /** @type {(place: number[]) => Pair} */
  pixelOf([x, y]) {
    const { x_scale, y_scale } = this.inner.frame
    return [x_scale.compute(x), y_scale.compute(y)]
  }

  /**
   * The data coordinates under a pointer, and whether that is inside the frame.
   * @param {{clientX: number, clientY: number}} pointer
   * @returns {{place: Pair, isInside: boolean}}
   */
  under({ clientX, clientY }) {
    const { left, top } = this.inner.el.getBoundingClientRect()
    const [across, down] = [clientX - left, clientY - top]
    const { bbox, x_scale, y_scale } = this.inner.frame
    return { place: [x_scale.invert(across), y_scale.invert(down)], isInside: bbox.contains(across, down) }
  }

  /** @param {() => void} listener Runs whenever the frame changes its size. */
  onLayout(listener) {
    const { inner_width, inner_height } = this.model.properties
    this.model.on_change([inner_width, inner_height], listener)
  }

  remove() {
    this.inner.remove()
  }
}
