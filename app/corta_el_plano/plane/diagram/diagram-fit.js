// Scales a diagram to its box, and spreads its nodes over the room that is left.
import { drawingOf, numbersIn } from "./diagram-nodes.js"

/**
 * @typedef {import("./diagram-nodes.js").TreeNode} TreeNode
 * @typedef {import("./diagram-nodes.js").Spot} Spot
 */

const SMALLEST = 0.8 // any smaller and a question cannot be read: the diagram scrolls instead, at full size
const LARGEST_PER_REM = 1.45 / 16
const WIDEST = 1.5
const TALLEST = 2.6
const TRAVELLER = 22 // the room that the «?» needs
const LONG_BRANCH = 45

/**
 * Sets each node's `spot`, and draws it there.
 * @param {Element} diagram
 * @param {TreeNode[]} nodes
 */
export function fit(diagram, nodes) {
  const frame = diagram.closest(".diagram-frame")
  const button = frame?.querySelector("[data-enlarge]")
  frame?.classList.remove("crowded")
  const overflows = spread(diagram, nodes)
  if (button && (overflows || coversAny(button, diagram))) {
    frame?.classList.add("crowded")
    spread(diagram, nodes)
  }
}

/**
 * @param {Element} button
 * @param {Element} diagram
 */
function coversAny(button, diagram) {
  const { left, bottom } = button.getBoundingClientRect()
  return [...diagram.querySelectorAll("rect, text")].some((part) => {
    const { right, top } = part.getBoundingClientRect()
    return right > left && top < bottom
  })
}

/**
 * Returns whether the drawing is larger than its box.
 * @param {Element} diagram
 * @param {TreeNode[]} nodes
 */
function spread(diagram, nodes) {
  const above = diagram.querySelector("[data-traveller]") ? TRAVELLER : 0
  const [width, packedHeight] = numbersIn(drawingOf(diagram).dataset.size)
  const height = packedHeight + above
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize)
  const largest = rem * LARGEST_PER_REM * (diagram.closest("dialog") ? 2 : 1)
  const outer = diagram.getBoundingClientRect()
  const fitting = Math.min(outer.width / width, outer.height / height, largest)
  const zoom = fitting < SMALLEST ? 1 : fitting
  diagram.classList.toggle("overflowing", zoom > fitting)

  /** @type {(across: number, down: number) => void} */
  const resize = (across, down) => {
    for (const layer of diagram.querySelectorAll("svg")) {
      layer.setAttribute("viewBox", `0 0 ${across} ${down}`)
      layer.style.cssText = `width: ${Math.floor(across * zoom)}px; height: ${Math.floor(down * zoom)}px`
    }
  }
  resize(width, height) // brings any scroll bars, which take some of the box
  const across = Math.max(width, (diagram.clientWidth - 1) / zoom)
  const down = Math.max(height, (diagram.clientHeight - 1) / zoom)
  resize(across, down)

  const lowest = Math.max(...nodes.map(({ packed }) => packed[1]))
  const wider = Math.min(across / width, WIDEST)
  const taller = Math.min(1 + (down - height) / lowest, TALLEST)
  const left = (across - width * wider) / 2
  const top = above + (down - height - lowest * (taller - 1)) / 2
  for (const node of nodes) node.spot = [left + node.packed[0] * wider, top + node.packed[1] * taller]
  draw(nodes)
  return zoom > fitting
}

/**
 * @param {TreeNode[]} nodes
 * @param {(node: TreeNode) => Spot} spotOf
 */
export function draw(nodes, spotOf = (node) => node.spot) {
  for (const node of nodes) {
    const [x, y] = spotOf(node)
    node.element.setAttribute("transform", `translate(${x} ${y})`)
    node.children.forEach((child, side) => {
      const [line, answer] = child.branch
      const [top, [endX, endY]] = [y + node.height - 1, spotOf(child)]
      const middle = (top + endY) / 2
      line.setAttribute("d", `M${x} ${top}C${x} ${middle} ${endX} ${middle} ${endX} ${endY + 1}`)

      // The answer stands clear of its branch: halfway along a long one, at the end of a short one.
      const obstacle = child.hasTraveller ? TRAVELLER : Number(line.getAttribute("stroke-width"))
      const clear = (side ? 1 : -1) * (obstacle / 2 + 10)
      const slant = Math.atan2(2 * (endX - x), endY - top)
      const isLong = endY - top > LONG_BRANCH && !child.hasTraveller
      answer.setAttribute("x", String(isLong ? (x + endX) / 2 + clear * Math.cos(slant) : endX + clear))
      answer.setAttribute("y", String(isLong ? middle + 3 - clear * Math.sin(slant) : endY - 5))
    })
  }
}

/**
 * Spots along the branches from the first node's middle to the last one's top.
 * @param {TreeNode[]} way
 * @returns {Spot[]}
 */
export function trail(way) {
  const steps = [0, 0.2, 0.4, 0.6, 0.8, 1]
  return way.slice(1).flatMap(({ spot: [endX, endY] }, index) => {
    const { spot, height } = way[index]
    const [x, y] = [spot[0], spot[1] + height]
    // The curve that `draw` gives a branch.
    return steps.map(/** @returns {Spot} */ (t) => [
      x + (endX - x) * t * t * (3 - 2 * t),
      y + (endY - y) * (1.5 * t * (1 - t) + t ** 3),
    ])
  })
}
