// Links between pages are real links. A plain click follows them within the visit.
import { destination, send } from "./bridge.js"
import { on } from "./controls.js"
import { addAddress, journal, visit } from "./journal.js"

/** An address without its work, of which the visit has a newer copy. @param {string} query */
function pageOf(query) {
  const parameters = new URLSearchParams(query)
  parameters.delete("estado")
  return `?${parameters}`
}

const currentPage = () => pageOf(destination() ?? journal.address)

function followAddress() {
  if (pageOf(location.search) !== currentPage()) send("go", { address: pageOf(location.search) })
}

/** @param {string} query */
export function go(query) {
  if (pageOf(query) === currentPage()) return
  addAddress(query)
  followAddress()
}

on("click", "a[href^='?']:not([target])", (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return
  event.preventDefault()
  go(link.search)
})

on("submit", "form:not([method])", (form, event) => {
  event.preventDefault()
  go(`?${new URLSearchParams(/** @type {any} */ (new FormData(form)))}`)
})

addEventListener("popstate", ({ state }) => state?.visit === visit && followAddress())
// Back may have come from another site to an earlier page of this visit.
followAddress()
