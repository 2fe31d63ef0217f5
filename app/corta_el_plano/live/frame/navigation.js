// Links between pages are real links. A plain click follows them within the visit.
import { destination, send } from "../visit/bridge.js"
import { on } from "./controls.js"
import { addAddress, firstAddress, isEmbed, onHistory, pageOf, urlOf } from "../visit/address.js"
import { journal } from "../visit/journal.js"

const currentPage = () => pageOf(destination() ?? journal.address)

/** @param {string} query */
function follow(query) {
  if (pageOf(query) !== currentPage()) send("go", { address: pageOf(query) })
}

/** @param {string} query */
export function go(query) {
  if (pageOf(query) === currentPage()) return
  addAddress(query)
  follow(query)
}

/** In the full app it is a visit of its own, so that Back finds the work of this one. @param {string} query */
export function openAnew(query) {
  if (isEmbed) send("open_anew", { address: query })
  else location.assign(urlOf(query))
}

on("click", "[data-restart]", () => openAnew(firstAddress))

on("click", "a[href^='?']:not([target])", (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return
  event.preventDefault()
  go(link.getAttribute("href"))
})

// Many links would be heavy with the work in each, so it is added to the one about to be used.
for (const type of /** @type {const} */ (["pointerdown", "focusin"])) {
  on(type, "a[data-with-work]", (link) => {
    const work = new URLSearchParams(journal.address).get("estado")
    // Not through `link.search`, which would make the address absolute.
    if (work) link.setAttribute("href", `${pageOf(link.search)}&estado=${work}`)
  })
  on(type, "#full-app[href^='?']", (link) => (link.href = urlOf(link.search)))
}

on("submit", "form[method=get]", (form, event) => {
  event.preventDefault()
  go(`?${new URLSearchParams(/** @type {any} */ (new FormData(form)))}`)
})

addEventListener("popstate", () => {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close()
})
onHistory(follow)
