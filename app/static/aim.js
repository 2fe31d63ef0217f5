// One cutter's trial cut. It looks its numbers up in the tables that Python sent
// (plane/preview.py), so hovering sends nothing.
import { data, send } from "./bridge.js"
import { modelNamed, mouse } from "./plots.js"
import { showTrial } from "./readout.js"

/**
 * @typedef {import("./plots.js").Place} Place
 * @typedef {{node: number, axis: number, position: number | null}} Aim
 * @typedef {ReturnType<Cutter["lookUp"]>} Shown
 */

export class Cutter {
  /** The selected region's trial. @type {Aim} */
  aim
  /** The diagram's leaf under the mouse. @type {number | null} */
  pointedLeaf = null
  /** Whether a finger or the slider is moving the aim, which Python must not take back. */
  moving = false
  /** When the mouse last moved before the keyboard took over. @type {number | undefined} */
  mouseIgnored

  /** @param {HTMLElement} root As plane/cutter.html makes it. */
  constructor(root) {
    this.root = root
    this.plot = root.dataset.cutter ?? ""
    this.aim = this.given("aim")
  }

  /** @param {string} key */
  given(key) {
    return data[`${this.plot}/${key}`]
  }

  /** @type {{active: boolean, step: number | null, sides: string[][], regions: any[]}} */
  get setup() {
    return this.given("cutter")
  }

  /** @param {number | null} node */
  tableOf(node) {
    return this.given(`region-${node}`)
  }

  /**
   * @param {string} action
   * @param {Record<string, any>} args
   */
  send(action, args) {
    send(this.root.dataset.prefix + action, args, action === "aim" ? "aim" : null)
  }

  /** @param {Place} place */
  regionAt(place) {
    // A value equal to a threshold goes left, and regions are listed from left to right.
    /** @type {(edges: number[], axis: number) => boolean} */
    const holds = ([low, high], axis) => low <= place[axis] && place[axis] <= high
    return this.setup.regions.find(({ node }) => this.tableOf(node).box.every(holds))?.node
  }

  /** @param {Aim} aim */
  lookUp({ node, axis, position }) {
    const table = this.tableOf(node)
    /** @type {any[]} */
    const trials = table.trials[axis]
    const wanted = position ?? (table.box[axis][0] + table.box[axis][1]) / 2
    const distance = (/** @type {number} */ index) => Math.abs(trials[index].at - wanted)
    /** @type {number} */
    const index = trials.reduce((best, _, each) => (distance(each) < distance(best) ? each : best), 0)
    const { name } = this.setup.regions.find((region) => region.node === node)
    return { node, axis, name, table, trials, index, trial: trials[index] }
  }

  /** The trial on show: under the mouse, in the leaf under it, or else the aim. */
  previewed() {
    const { aim, pointedLeaf } = this
    const at = mouse.at?.plot === this.plot && mouse.at.time !== this.mouseIgnored ? mouse.at : null
    const node = at ? this.regionAt(at.place) : undefined
    if (at && node !== undefined) return this.lookUp({ ...aim, node, position: at.place[aim.axis] })
    const atLeaf = pointedLeaf !== null && pointedLeaf !== aim.node && this.tableOf(pointedLeaf)
    return this.lookUp(atLeaf ? { ...aim, node: pointedLeaf, position: null } : aim)
  }

  /** A mouse left on the plane must not hide what the keyboard or the slider chose. */
  ignoreMouse() {
    this.mouseIgnored = mouse.at?.time
  }

  /**
   * @param {Partial<Aim>} changes
   * @param {boolean} keep Whether to tell Python.
   */
  move(changes, keep = true) {
    this.aim = { ...this.aim, ...changes }
    this.draw()
    if (keep) this.send("aim", this.aim)
  }

  /** After each reply. Python's aim wins unless the student has moved on since. @param {boolean} settled */
  refresh(settled) {
    if (settled && !this.moving) this.aim = this.given("aim")
    else if (!this.tableOf(this.aim.node)) this.aim = { ...this.given("aim"), axis: this.aim.axis }
    this.draw()
  }

  draw() {
    const shown = this.setup.active ? this.previewed() : null
    /** @type {Record<string, number[]>} */
    let line = { x0: [], y0: [], x1: [], y1: [] }
    if (shown?.trial) {
      const ends = [...shown.table.box]
      ends[shown.axis] = [shown.trial.at, shown.trial.at]
      const [[x0, x1], [y0, y1]] = ends
      line = { x0: [x0], y0: [y0], x1: [x1], y1: [y1] }
    }
    const source = modelNamed(`${this.plot}-trial`)
    if (source && JSON.stringify(source.data) !== JSON.stringify(line)) source.data = line
    // A finger's drag runs across the cut; the other direction is left to scroll the page.
    const scroll = this.aim.axis ? "pan-x pinch-zoom" : "pan-y pinch-zoom"
    const plane = /** @type {HTMLElement} */ (document.getElementById(`plot-${this.plot}`))
    plane.style.touchAction = shown ? scroll : "manipulation"
    showTrial(this, shown, this.lookUp(this.aim))
  }
}
