// Reads the tree that plane/diagram/diagram.html drew.

/**
 * @typedef {[number, number]} Spot In the drawing's units.
 * @typedef {object} TreeNode
 * @property {SVGElement} element
 * @property {string} route The answers that lead to it. Its number may change; this does not.
 * @property {TreeNode[]} way From the root to itself.
 * @property {TreeNode[]} children «Sí», then «no».
 * @property {Element[]} branch The line that leads to it, and that line's answer.
 * @property {Spot} packed The middle of its top, as Python laid it out.
 * @property {Spot} spot The same, spread over the box.
 * @property {number} width
 * @property {number} height
 * @property {number[]} box Its region's left, right, bottom and top, if it has a plane.
 * @property {number[]} counts
 * @property {boolean} hasTraveller Whether the «?» stands over it.
 */

/** @param {string | null | undefined} text */
export const numbersIn = (text) => text?.split(" ").map(Number) ?? []

/** @param {Element} diagram */
export const drawingOf = (diagram) => /** @type {SVGSVGElement} */ (diagram.querySelector("svg"))

/** Parents first. @param {Element} diagram */
export function readNodes(diagram) {
  const branches = [...diagram.querySelectorAll("[data-to]")]
  const visited = diagram.querySelector("[data-traveller]")?.getAttribute("data-traveller")
  /** @type {TreeNode[]} */
  const waiting = [] // a question stands here once for each child still to come
  const elements = /** @type {NodeListOf<SVGElement>} */ (diagram.querySelectorAll("[data-node]"))
  return [...elements].map((element) => {
    const { dataset } = element
    const [x, y, width, height] = numbersIn(dataset.at)
    const parent = waiting.pop()
    /** @type {TreeNode} */
    const node = {
      element,
      route: parent ? parent.route + parent.children.length : "",
      way: [...(parent?.way ?? [])],
      children: [],
      branch: branches.filter((part) => part.getAttribute("data-to") === dataset.node),
      packed: [x, y],
      spot: [x, y],
      width,
      height,
      box: numbersIn(dataset.box),
      counts: numbersIn(dataset.counts),
      hasTraveller: dataset.node === visited,
    }
    node.way.push(node)
    parent?.children.push(node)
    if (element.classList.contains("question")) waiting.push(node, node)
    return node
  })
}

/**
 * The diagrams on the screen, as diagram.js last fitted them.
 * @type {Map<Element, {
 *   nodes: TreeNode[], size: string, revealed: string, traveller: string | undefined,
 *   past: {meanings: Set<string>, spots: Map<string, Spot>}
 * }>}
 */
export const shown = new Map()
