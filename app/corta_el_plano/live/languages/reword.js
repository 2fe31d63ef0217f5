// After a change of language, rewords what a reply's HTML leaves alone.
import { morphNode } from "../frame/morph.js"

const parsed = (/** @type {string} */ html) => new DOMParser().parseFromString(html, "text/html")

/** The texts and attributes in an element, in order. @param {Element} element @returns {Node[]} */
const piecesOf = (element) => [
  ...element.attributes,
  ...[...element.childNodes].flatMap((node) => (node instanceof Element ? piecesOf(node) : [node])),
]

/**
 * @param {string} shell The document around the pages, in the new language.
 * @param {string} before The page in the old one.
 * @param {string} after The page in the new one.
 */
export function reword(shell, before, after) {
  for (const model of parsed(shell).querySelectorAll("body > [id]:not(#page, script), body > [id^=words-]")) {
    morphNode(document.getElementById(model.id), model)
  }
  // Scripts keep their state in these parts, such as typed text, so only their words are swapped.
  const [olds, news] = [before, after].map((html) => [...parsed(html).querySelectorAll("[data-own]")].map(piecesOf))
  const words = new Map()
  olds.forEach((pieces, part) => {
    if (pieces.length !== news[part]?.length) return
    pieces.forEach(({ nodeValue }, at) => nodeValue === news[part][at].nodeValue || words.set(nodeValue, news[part][at].nodeValue))
  })
  for (const piece of new Set([...document.querySelectorAll("#page [data-own]")].flatMap(piecesOf))) {
    if (words.has(piece.nodeValue)) piece.nodeValue = words.get(piece.nodeValue)
  }
}
