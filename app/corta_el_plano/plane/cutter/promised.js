// The cuts that still wait in the tab's journal, so that one made offline shows at once.
// It is only a sketch: Python makes the cuts, and may refuse one.
import { journal } from "../../live/visit/journal.js"

/**
 * @typedef {import("./aim.js").Cutter} Cutter
 * @typedef {import("./aim.js").Cut} Cut
 */

/** @param {Cutter} cutter */
export function promisedCuts(cutter) {
  const { prefix } = cutter.root.dataset
  /** @type {Cut[]} */
  const cuts = []
  let { axis } = cutter.aim

  /** @type {(place: import("../../charts/plots.js").Place, axis: number, node?: number) => void} */
  function add(place, axis, node = cutter.regionAt(place)) {
    if (node === undefined || !cutter.tableOf(node)) return
    const { table, trial } = cutter.lookUp({ node, axis, position: place[axis] })
    const box = table.box.map((/** @type {number[]} */ edges) => [...edges])
    for (const { axis: across, at, box: around } of cuts) {
      const divides = around.every(([low, high], each) => low <= place[each] && place[each] <= high)
      if (divides) box[across][Number(place[across] <= at)] = at
    }
    cuts.push({ node, axis, at: trial?.at ?? place[axis], box, name: "", sides: [] })
  }

  for (const { action, args = {}, gesture, detail: { detail } = {} } of journal.pending) {
    // turns.js names a pressed control by its id, or else by its label, name and value.
    const used = action ?? detail.name ?? ""
    const direction = used.match(`,${prefix}axis,([01]),`)
    if (action === `${prefix}click`) add([args.x, args.y], args.axis)
    else if (action === `${prefix}cut`) add([args.position, args.position], args.axis, args.node)
    else if (gesture === "click" && detail.plot === cutter.plot && detail.handle === null) {
      if (!cutter.cutUnder(detail.end, detail.touch, axis, [...cutter.setup.cuts, ...cuts])) add(detail.end, axis)
    } else if (direction || used === "D") axis = direction ? Number(direction[1]) : 1 - axis
    else if (used === `${prefix}undo` || used === "Z") cuts.pop()
    else if (used === `${prefix}restart`) cuts.length = 0
  }
  return cuts
}
