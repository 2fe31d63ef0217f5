// After a change of language, rewords what a reply's HTML leaves alone.
import { morphNode } from "../frame/morph.js"

const parsed = (/** @type {string} */ html) => new DOMParser().parseFromString(html, "text/html")

/** The texts and attributes in an element. @param {Element} element @returns {Node[]} */
const piecesOf = (element) => [
  ...element.attributes,
  ...[...element.childNodes].flatMap((node) => (node instanceof Element ? piecesOf(node) : [node])),
]

/**
 * Each text and attribute of `old`, with the one that stands in its place in `now`.
 * @param {Node} old
 * @param {Node | undefined} now
 * @returns {(string | null)[][]}
 */
function pairs(old, now) {
  if (old.nodeName !== now?.nodeName) return []
  if (!(old instanceof Element && now instanceof Element)) return [[old.nodeValue, now.nodeValue]]
  const children = old.childNodes.length === now.childNodes.length ? [...old.childNodes] : []
  return [
    ...[...old.attributes].map(({ name, value }) => [value, now.getAttribute(name)]),
    ...children.flatMap((child, at) => pairs(child, now.childNodes[at])),
  ]
}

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
  const [olds, news] = [before, after].map((html) => [...parsed(html).querySelectorAll("[data-own]")])
  const twin = (/** @type {Element} */ old) => news.find(({ id, className }) => id === old.id && className === old.className)
  const all = olds.flatMap((old) => pairs(old, twin(old)))
  const words = new Map(all.filter(([old, now]) => old?.trim() && now && old !== now).map(([old, now]) => [old, now]))
  for (const piece of new Set([...document.querySelectorAll("#page [data-own]")].flatMap(piecesOf))) {
    if (words.has(piece.nodeValue)) piece.nodeValue = words.get(piece.nodeValue) ?? null
  }
}
