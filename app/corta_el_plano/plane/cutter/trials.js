// Writes out the trials that preview.py sends in columns. Python has worked out and rounded every figure.

/** @typedef {{at: number[], figures?: number[][], left?: number[][]}} Columns */

/** Every digit of a number and no more, with no exponent. */
const inFull = new Intl.NumberFormat("en", { useGrouping: false, maximumSignificantDigits: 21 })
/** @type {WeakMap<Columns, any[]>} */
const written = new WeakMap()

/**
 * @param {Columns} columns
 * @param {{size: number, counts: number[], impurity: string}} region
 * @param {string} point The visitor's decimal mark.
 * @param {number} places The fewest decimals that a position has.
 */
export function trialsIn(columns, region, point, places) {
  /** @type {(whole: string, decimals?: string, fewest?: number) => string} */
  const marked = (whole, decimals = "", fewest = 0) => [whole.replace("-", "−"), decimals.padEnd(fewest, "0")].filter(Boolean).join(point)
  const ofThousandths = (/** @type {number} */ digits) => marked(`${Math.trunc(digits / 1000)}`, `${digits % 1000}`.padStart(3, "0"))

  /** @type {(at: number, index: number) => object} */
  function trial(at, index) {
    const [whole, decimals] = inFull.format(at + 0).split(".")
    const position = marked(whole, decimals, places)
    if (!columns.figures || !columns.left) return { at, position }
    const [onLeft, onRight, gain, height] = columns.figures.map((each) => each[index])
    const left = columns.left.map((each) => each[index])
    const counts = [left, region.counts.map((count, code) => count - left[code])]
    const impurities = [onLeft, onRight].map(ofThousandths)
    const terms = counts.map((side, which) => `${side.reduce((a, b) => a + b)}/${region.size} × ${impurities[which]}`)
    const formula = `= ${region.impurity} − (${terms.join(" + ")})`
    return { at, position, counts, impurities, gain: ofThousandths(gain), height: height / 1000, formula }
  }

  if (!written.has(columns)) written.set(columns, columns.at.map(trial))
  return /** @type {any[]} */ (written.get(columns))
}
