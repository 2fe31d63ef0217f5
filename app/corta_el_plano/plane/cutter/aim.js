// One cutter: its trial cut, and the made cut that the student has in hand. It looks their numbers
// up in the tables that Python sent (plane/cutter/preview.py), so hovering and dragging send nothing.
import { data, send } from "../../live/visit/bridge.js"
import { showCuts } from "./handles.js"
import { modelNamed } from "../../charts/bokeh.js"
import { mouse } from "../../live/frame/turns.js"
import { viewOf } from "../../charts/plots.js"
import { showTrial } from "./readout.js"
import { trialsIn } from "./trials.js"

/**
 * @typedef {import("../../charts/plots.js").Place} Place
 * @typedef {{node: number, axis: number, position: number | null}} Aim
 * @typedef {{node: number, axis: number, at: number, name: string, box: number[][], sides: number[]}} Cut A cut already made.
 * @typedef {{node: number, axis: number, name: string, table: any, trials: any[], index: number,
 *   trial: any, cut?: Cut}} Shown One position of a trial cut, or of a made `cut`.
 */

const ON_THE_LINE = 3 // pixels from a cut within which a click takes it, and makes no other
export const FINGER = 14 // the same for a tap
const GRIP = 22 // and from the grip at its end

/** @type {(trials: any[], wanted: number) => number} */
function nearest(trials, wanted) {
  const distance = (/** @type {number} */ index) => Math.abs(trials[index].at - wanted)
  return trials.reduce((best, _, each) => (distance(each) < distance(best) ? each : best), 0)
}

export class Cutter {
  /** The selected region's trial. @type {Aim} */
  aim
  /** The made cut whose figures show until the student aims again. @type {number | null} */
  held = null
  /** Whether they picked that cut, as opposed to having just made it. */
  chosen = false
  /** Where it is being dragged to. @type {number | null} */
  draggedTo = null
  /** Whether it has been let go there, and Python has yet to answer. */
  dropped = false
  /** The diagram's leaf under the mouse. @type {number | null} */
  pointedLeaf = null
  /** Whether a finger or the slider is moving the aim, which Python must not take back. */
  moving = false
  /** When the mouse last moved before the keyboard took over. @type {number | undefined} */
  mouseIgnored
  /** When it last moved before a cut. Until it moves again, it is not aiming. @type {number | undefined} */
  mouseRested
  /** Names the tree on show. */
  #tree = NaN

  /** @param {HTMLElement} root As plane/cutter/cutter.html makes it. */
  constructor(root) {
    this.root = root
    this.plot = root.dataset.cutter ?? ""
    this.aim = this.given("aim")
  }

  /** @param {string} key */
  given(key) {
    return data[`${this.plot}/${key}`]
  }

  /**
   * @type {{active: boolean, step: number | null, point: string, places: number[], sides: string[][], regions: any[], cuts: Cut[],
   *   tree: number, latest: number | null, fills: Record<number, string>}}
   */
  get setup() {
    return this.given("cutter")
  }

  /** @param {number | null} node */
  tableOf(node) {
    return this.given(`region-${node}`)
  }

  /** @param {number | null} node */
  cutOf(node) {
    return this.setup.cuts.find((cut) => cut.node === node)
  }

  /**
   * @param {string} action
   * @param {Record<string, any>} args
   */
  send(action, args) {
    if (action !== "aim") this.mouseRested = mouse.at?.time
    return send(this.root.dataset.prefix + action, args, action === "aim" ? "aim" : null)
  }

  /** @param {Place} place */
  regionAt(place) {
    // A value equal to a threshold goes left, and regions are listed from left to right.
    /** @type {(edges: number[], axis: number) => boolean} */
    const holds = ([low, high], axis) => low <= place[axis] && place[axis] <= high
    return this.setup.regions.find(({ node }) => this.tableOf(node).box.every(holds))?.node
  }

  /**
   * The made cuts that pass by a place, nearest first.
   * @param {Place} place
   * @param {number} reach In pixels. A finger's is longer round a grip.
   */
  cutsNear(place, reach, cuts = this.setup.cuts) {
    if (!viewOf(this.plot)) return []
    const near = cuts.map((cut) => {
      const { axis, at, box } = cut
      const [low, high] = box[1 - axis]
      const across = this.pixels(axis, place[axis], at)
      const from = (/** @type {number} */ along) => Math.hypot(across, this.pixels(1 - axis, place[1 - axis], along))
      const away = from(Math.max(low, Math.min(place[1 - axis], high)))
      return { cut, away, isNear: away <= reach || (reach >= FINGER && from(high) <= GRIP) }
    })
    return near.filter(({ isNear }) => isNear).sort((a, b) => a.away - b.away).map(({ cut }) => cut)
  }

  /** @type {(axis: number, from: number, to: number) => number} */
  pixels(axis, from, to) {
    const view = viewOf(this.plot)
    return Math.abs(view.pixelOf([to, to])[axis] - view.pixelOf([from, from])[axis])
  }

  /**
   * The made cut that a click or a tap takes, instead of making another.
   * @param {Place} place
   * @param {boolean} touch
   */
  cutUnder(place, touch, axis = this.aim.axis, cuts = this.setup.cuts) {
    // All of a thin strip is within a finger of its edges, and it must still be cut across.
    const edges = this.tableOf(this.regionAt(place) ?? null)?.box[1 - axis]
    const isThin = edges && this.pixels(1 - axis, edges[0], edges[1]) < 2.5 * FINGER
    const within = touch ? this.cutsNear(place, FINGER, cuts) : []
    return this.cutsNear(place, ON_THE_LINE, cuts)[0] ?? within.find((cut) => !isThin || cut.axis === axis)
  }

  /** @param {Aim} aim @returns {Shown} */
  lookUp({ node, axis, position }) {
    const table = this.tableOf(node)
    const trials = trialsIn(table.trials[axis], table, this.setup.point, this.setup.places[axis])
    const index = nearest(trials, position ?? (table.box[axis][0] + table.box[axis][1]) / 2)
    const { name } = this.setup.regions.find((region) => region.node === node)
    return { node, axis, name, table, trials, index, trial: trials[index] }
  }

  /** @param {Cut} cut @param {number | null} position @returns {Shown} */
  lookUpCut(cut, position = null) {
    const table = this.given(`cut-${cut.node}`)
    const trials = trialsIn(table.trials, table, this.setup.point, this.setup.places[cut.axis])
    const index = nearest(trials, position ?? cut.at)
    return { ...cut, cut, table, trials, index, trial: trials[index] }
  }

  /** The mouse, if it is on this plane and the keyboard has not overruled it. */
  get pointer() {
    return mouse.at?.plot === this.plot && mouse.at.time !== this.mouseIgnored ? mouse.at : null
  }

  /** The trial that a press would cut: under the mouse, in the leaf under it, or else the aim. */
  previewed() {
    const { aim, pointedLeaf, pointer } = this
    const node = pointer ? this.regionAt(pointer.place) : undefined
    if (pointer && node !== undefined) return this.lookUp({ ...aim, node, position: pointer.place[aim.axis] })
    const atLeaf = pointedLeaf !== null && pointedLeaf !== aim.node && this.tableOf(pointedLeaf)
    return this.lookUp(atLeaf ? { ...aim, node: pointedLeaf, position: null } : aim)
  }

  /** The made cut whose figures are on show, if any. */
  inHand() {
    const { pointer, draggedTo } = this
    let cut = this.cutOf(this.held)
    if (draggedTo === null) {
      if (pointer && !(cut && pointer.time === this.mouseRested)) [cut] = this.cutsNear(pointer.place, ON_THE_LINE)
      else if (this.tableOf(this.pointedLeaf)) cut = undefined
    }
    return cut ? this.lookUpCut(cut, draggedTo) : null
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
    this.hold(null)
    if (keep) this.send("aim", this.aim)
  }

  /**
   * Takes a made cut in hand, or none.
   * @param {number | null} node
   * @param {number | null} draggedTo
   */
  hold(node, draggedTo = null) {
    Object.assign(this, { held: node, chosen: node !== null, draggedTo, dropped: false })
    this.mouseRested = mouse.at?.time
    this.draw()
  }

  /** Leaves the dragged cut where it stands. It is drawn there until Python answers. */
  drop() {
    const shown = this.draggedTo === null || this.dropped ? null : this.inHand()
    if (!shown) return
    if (shown.trial.at === shown.cut?.at) return this.hold(this.held)
    this.dropped = true
    this.send("shift", { node: shown.node, position: shown.trial.at })
  }

  /** After each reply. Python's aim wins unless the student has moved on since. @param {boolean} settled */
  refresh(settled) {
    if (settled && !this.moving) this.aim = this.given("aim")
    else if (!this.tableOf(this.aim.node)) this.aim = { ...this.given("aim"), axis: this.aim.axis }
    const { tree, latest, active } = this.setup
    if (tree !== this.#tree || !active || (settled && this.dropped)) {
      Object.assign(this, { held: latest, chosen: this.dropped, draggedTo: null, dropped: false })
    }
    this.#tree = tree
    this.draw()
  }

  draw() {
    // A reply's tables come a moment before `refresh`, which draws again.
    if (!this.tableOf(this.aim.node)) return
    const shown = this.setup.active ? this.previewed() : null
    const inHand = shown && this.inHand()
    /** @type {Record<string, number[]>} */
    let line = { x0: [], y0: [], x1: [], y1: [], line_alpha: [] }
    if (shown?.trial && !(inHand && (this.pointer || this.draggedTo !== null))) {
      const ends = [...shown.table.box]
      ends[shown.axis] = [shown.trial.at, shown.trial.at]
      const [[x0, x1], [y0, y1]] = ends
      // Faint while the figures are another cut's.
      line = { x0: [x0], y0: [y0], x1: [x1], y1: [y1], line_alpha: [inHand ? 0.4 : 1] }
    }
    this.fill("trial", line)
    // A finger's drag runs across the cut; the other direction is left to scroll the page.
    const scroll = this.aim.axis ? "pan-x pinch-zoom" : "pan-y pinch-zoom"
    const plane = /** @type {HTMLElement} */ (document.getElementById(`plot-${this.plot}`))
    plane.style.touchAction = shown ? scroll : "manipulation"
    plane.style.cursor = inHand ? ["ew-resize", "ns-resize"][inHand.axis] : ""
    showTrial(this, shown, inHand, showCuts(this, inHand))
  }

  /** The plot may outlive its cutter, on a screen that has a plane of the same name. */
  erase() {
    for (const layer of ["trial", "moved", "cuts"]) {
      /** @type {string[]} */
      const columns = modelNamed(`${this.plot}-${layer}`)?.columns() ?? []
      this.fill(layer, Object.fromEntries(columns.map((column) => [column, []])))
    }
    for (const layer of viewOf(this.plot)?.model.renderers ?? []) layer.visible = true
  }

  /**
   * Fills one of the layers that plane/figure.py leaves to the browser.
   * @param {string} layer
   * @param {Record<string, unknown[]>} columns
   */
  fill(layer, columns) {
    const source = modelNamed(`${this.plot}-${layer}`)
    if (source && JSON.stringify(source.data) !== JSON.stringify(columns)) source.data = columns
  }
}
