// Shows how a tree changed: it grows, and its points fall into their leaves.
// The page already holds the end state, so any of this can be cut short.
import { draw, trail } from "./diagram-fit.js"

/**
 * @typedef {import("./diagram-nodes.js").TreeNode} TreeNode
 * @typedef {import("./diagram-nodes.js").Spot} Spot
 */

const GROWING = 220 // milliseconds
const FALLING = 480
const FIRST_START = GROWING / 2
const LAST_START = 440
const TRAVELLING = 700
const MOST_FALLING = 60

/** Each diagram's timer for letting its points go. @type {WeakMap<Element, number>} */
const releases = new WeakMap()
const stillness = matchMedia("(prefers-reduced-motion: reduce)")

/** @type {(spot: Spot, size?: number) => string} */
const placed = ([x, y], size = 1) => `translate(${x}px, ${y}px) scale(${size})`

/** What a node is, apart from where it is drawn. @param {TreeNode} node */
const meaning = ({ route, box, counts, children, element }) =>
  [route, box, counts, children[0]?.box, box.length ? "" : element.textContent].join("/")

/** @param {TreeNode[]} nodes */
export const remembered = (nodes) => ({
  meanings: new Set(nodes.map(meaning)),
  spots: new Map(nodes.map(({ route, spot }) => [route, spot])),
})

/**
 * Nodes slide from where they were, and new ones come out of their parents.
 * @param {Map<string, Spot>} before
 * @returns {(nodes: TreeNode[]) => boolean} Draws this instant, and says whether more is to come.
 */
function growth(before) {
  const start = performance.now()
  return (nodes) => {
    const left = Math.max(0, 1 - (performance.now() - start) / GROWING) ** 2
    draw(nodes, ({ way, spot }) => {
      const [x, y] = way.reduce((last, { route }) => before.get(route) ?? last, spot)
      return [spot[0] + (x - spot[0]) * left, spot[1] + (y - spot[1]) * left]
    })
    return left > 0
  }
}

/**
 * @param {Element} diagram
 * @param {ReturnType<typeof remembered>} before
 * @param {() => TreeNode[]} current Another reply may come while the tree moves.
 */
export function showChange(diagram, before, current) {
  const nodes = current()
  const changed = nodes.filter((node) => !before.meanings.has(meaning(node)))
  if (!changed.length) return
  stopFalling(diagram)
  if (stillness.matches || !diagram.clientWidth) return
  const grow = growth(before.spots)
  const frame = () => grow(current()) && requestAnimationFrame(frame)
  frame()
  fall(diagram, changed)
}

/** @param {Element} diagram */
export function stopFalling(diagram) {
  clearTimeout(releases.get(diagram))
  for (const part of diagram.querySelectorAll("[data-dots]")) {
    for (const animation of part.getAnimations()) animation.cancel()
  }
  diagram.querySelector(".falling")?.replaceChildren()
}

/**
 * Where a leaf's points of one class come to rest. Those that it only counts vanish into it.
 * @param {TreeNode} leaf
 * @param {number} code
 * @param {number} share Of those, the share that is seen to fall.
 * @returns {{spot: Spot, size: number}[]}
 */
function landings({ element, spot: [x, y], height, counts }, code, share) {
  const dots = /** @type {SVGPathElement | null} */ (element.querySelector(`[data-dots="${code}"]`))
  if (!dots) return Array(Math.round(counts[code] * share)).fill({ spot: [x, y + height / 2], size: 0 })
  const size = dots.transform.baseVal.getItem(0).matrix.a
  dots.animate({ opacity: [0, 0] }, LAST_START + FALLING)
  return [...(dots.getAttribute("d") ?? "").matchAll(/M(\S+) ([\d.]+)/g)].map(([, across, down]) => ({
    spot: [x + Number(across) * size, y + Number(down) * size],
    size,
  }))
}

/**
 * Points fall from the highest question that changed.
 * @param {Element} diagram
 * @param {TreeNode[]} changed
 */
function fall(diagram, changed) {
  const shapes = diagram.querySelectorAll("defs path")
  const total = changed.flatMap(({ counts }) => counts).reduce((sum, count) => sum + count, 0)
  const share = Math.min(1, MOST_FALLING / total)
  const falls = changed.flatMap((leaf) => {
    const way = leaf.way.slice(leaf.way.findIndex((node) => changed.includes(node)))
    if (way.length < 2) return []
    const points = leaf.counts.flatMap((_, code) => landings(leaf, code, share).map((landing) => ({ ...landing, code })))
    const descent = trail(way).map((spot) => placed(spot, 1.25))
    return points.map((point, index) => ({ ...point, descent, delay: ((LAST_START - FIRST_START) * index) / points.length }))
  })
  function release() {
    for (const { spot, size, code, descent, delay } of falls) {
      const point = /** @type {SVGElement} */ (shapes[code].cloneNode())
      diagram.querySelector(".falling")?.append(point)
      const transform = [descent[0].replace("1.25)", "0)"), ...descent, placed(spot, size)]
      const timing = { delay, duration: FALLING, endDelay: LAST_START - FIRST_START - delay }
      point.animate({ transform }, { ...timing, fill: "both" }).onfinish = () => point.remove()
    }
  }
  // Not made at once, since so many animations would hold back the cut's first frame.
  releases.set(diagram, window.setTimeout(release, FIRST_START))
}

/**
 * Stands the «?» over its node. It goes down to it from `from`, or else from the root.
 * @param {Element} diagram
 * @param {TreeNode[]} nodes
 * @param {string | undefined} from The route of its last node.
 * @returns {string | undefined} The route of this one.
 */
export function travel(diagram, nodes, from) {
  const traveller = /** @type {SVGElement | null} */ (diagram.querySelector("[data-traveller]"))
  const end = nodes.find(({ hasTraveller }) => hasTraveller)
  if (!traveller) return undefined
  traveller.style.display = end ? "" : "none"
  if (!end) return undefined
  /** @param {TreeNode} node */
  const over = ({ spot: [x, y] }) => placed([x, y - 10])
  traveller.style.transform = over(end)
  const way = end.way.slice(Math.max(0, end.way.findIndex(({ route }) => route === from)))
  if (way.length > 1 && !stillness.matches) {
    const transform = [over(way[0]), ...trail(way).slice(0, -2).map((spot) => placed(spot)), over(end)]
    traveller.animate({ transform }, { duration: TRAVELLING, easing: "ease-in-out" })
  }
  return end.route
}
