// The visit's address, and the only script that uses the History API. The full app shows the address
// in the browser's bar. An embed has it in its journal alone, since a frame's history is its host's.
import { placeOf } from "./framing.js"
import { read, write } from "./tab.js"

// shell.html sets the attribute. In a frame with no address of its own, it holds the first one.
const given = document.documentElement.getAttribute("data-embed")
export const isEmbed = given !== null

export const uniqueName = () => Math.random().toString(36).slice(2)

// On the static site the work goes after a «#». A file server has no use for it, and would
// refuse a long address.
const isStatic = Boolean(document.getElementById("site-json"))
const WORK = /[?&](estado=[^&#]*)$/

/** What the address bar shows for one of Python's addresses. @param {string} query */
export function urlOf(query) {
  return location.pathname + (isStatic ? query.replace(WORK, "#$1") : query).replace(/^\?$/, "")
}

function addressShown() {
  if (!location.hash.startsWith("#estado=")) return location.search
  return `${location.search}${location.search ? "&" : "?"}${location.hash.slice(1)}`
}

/** The one that the document was opened with. */
export const firstAddress = given || addressShown()

/** An address without its work, of which the visit has a newer copy. @param {string} query */
export function pageOf(query) {
  const parameters = new URLSearchParams(query)
  parameters.delete("estado")
  parameters.delete("lang") // the device remembers it
  return `?${parameters}`
}

const entryKey = () => `entrada/${location.href}`

// A reload comes back, with no state, to the address at which it began. Cuts go on meanwhile.
const MOST_REPLACED = 20
const entryAddress = () => location.pathname + addressShown() // without a slip's code
/** The latest addresses that gave way to others, each with its visit. @returns {[string, string][]} */
const replaced = () => read("anteriores") ?? []

/**
 * The browser's error page drops an entry's state, so each entry's address names its visit too.
 * A link opened anew starts another, unless this one still has moves to deliver.
 * @returns {string | null}
 */
function visitByAddress() {
  const name = read(entryKey()) ?? new Map(replaced()).get(entryAddress()) ?? null
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"))
  return load?.type !== "navigate" || read(`visita/${name}`)?.pending.length ? name : null
}

function nameVisit() {
  if (given) return null // whoever made the frame keeps its work
  if (isEmbed) return placeOf(window) + location.pathname + firstAddress
  return history.state?.visit ?? visitByAddress() ?? uniqueName()
}

/** Every history entry of a visit names it, so that Back and a reload find its latest work. */
export const visit = nameVisit()

/** The address that the bar has yet to show. @type {URL | null} */
let coming = null
let timer = 0

/** What the bar shows, or is about to. */
export function currentAddress() {
  const { search, hash } = coming ?? location
  return search + hash
}

/**
 * Changing it takes the browser about as long as painting a cut, so the paint goes first.
 * @param {string} query
 */
export function showAddress(query) {
  if (isEmbed) return
  coming = new URL(urlOf(query), location.href)
  if (document.hidden) replaceAddress()
  else requestAnimationFrame(() => setTimeout(replaceAddress))
}

function replaceAddress() {
  clearTimeout(timer)
  const url = coming
  coming = null
  if (!url) return
  const isShown = () => url.href === location.href && history.state?.visit === visit
  if (isShown()) return
  try {
    write("anteriores", [...replaced(), [entryAddress(), visit]].slice(-MOST_REPLACED))
    write(entryKey(), null)
    history.replaceState({ visit }, "", url)
  } catch {
    // Safari throws, and Chromium does nothing, after many changes within a few seconds.
  }
  write(entryKey(), visit)
  if (isShown()) return
  coming = url
  timer = setTimeout(replaceAddress, 500)
}

/** @param {string} query */
export function addAddress(query) {
  if (isEmbed) return
  replaceAddress()
  coming = null
  history.pushState({ visit }, "", urlOf(query))
  write(entryKey(), visit)
}

/** @param {(query: string) => void} follow Gets each page of this visit that Back or Forward leads to. */
export function onHistory(follow) {
  if (isEmbed) return
  addEventListener("popstate", ({ state }) => {
    coming = null // it was for the entry that has been left
    if (state?.visit === visit) follow(location.search)
    // An address that differs only after its «#» loads nothing by itself, yet it is another visit's.
    else if (isStatic) location.reload()
  })
  follow(location.search) // Back may have come from another site
}

if (!isEmbed) {
  if (!history.state) history.replaceState({ visit }, "")
  document.addEventListener("visibilitychange", replaceAddress) // a hidden tab paints nothing
  write(entryKey(), visit)
}
