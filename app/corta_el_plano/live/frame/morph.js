// Brings the page in line with new HTML while keeping its elements, so that focus, a drag in
// progress, scroll positions and live regions survive. Elements match by id, otherwise in order.
// The inside of an element marked data-own belongs to a script and is left alone.

const BROWSERS_OWN = new Set(["open"])
// focus.js lends a section its tabindex, without which it would drop the focus.
const isLent = (node, name) => name === "tabindex" && node === document.activeElement

export function morph(root, html) {
  const template = document.createElement("template")
  template.innerHTML = html
  morphChildren(root, template.content)
}

function morphChildren(parent, wanted) {
  const keyOf = (node) => (node.id ? `#${node.id}` : node.nodeName)
  const spare = new Map()
  for (const node of parent.childNodes) {
    if (!spare.has(keyOf(node))) spare.set(keyOf(node), [])
    spare.get(keyOf(node)).push(node)
  }
  const nodes = [...wanted.childNodes].map((model) => {
    const node = spare.get(keyOf(model))?.shift()
    if (node) morphNode(node, model)
    return node ?? model
  })
  for (const node of [...spare.values()].flat()) node.remove()

  // Moving an element would drop its focus, so the others move around the one that holds it.
  const anchor = nodes.find((node) => node.contains(document.activeElement))
  let next = parent.firstChild
  for (const node of nodes) {
    if (node === next || node === anchor) next = node.nextSibling
    else parent.insertBefore(node, next)
  }
}

export function morphNode(node, model) {
  if (node.isEqualNode(model)) return
  if (node.nodeType !== Node.ELEMENT_NODE) {
    node.nodeValue = model.nodeValue
    return
  }
  const own = node.hasAttribute("data-own") && model.hasAttribute("data-own")
  for (const { name } of [...node.attributes]) {
    const kept = own || model.hasAttribute(name) || BROWSERS_OWN.has(name) || isLent(node, name)
    if (!kept) node.removeAttribute(name)
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value)
  }
  if (!own) morphChildren(node, model)
}
