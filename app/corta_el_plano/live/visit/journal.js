// What a visit keeps in its tab: the last address that Python gave, and the moves made since.
// They are saved together, so a new connection can apply each move exactly once.
// The entry is a stored format (docs/links.md).

/**
 * A request for Python, or a gesture that waits for its turn (turns.js).
 * @typedef {object} Entry
 * @property {string} screen The one it was made on. Empty if it holds on any.
 * @property {string} [action]
 * @property {Record<string, any>} [args]
 * @property {string} [move] Tells it from every other move.
 * @property {string} [gesture]
 * @property {any} [detail]
 * @property {string | null} [replaces] It gives way to the next entry with the same value.
 * @property {boolean} [first] It sets the connection up, and goes with it.
 * @property {boolean} [passes] It was made while the page was not ready, and need not wait for it.
 * @property {(answered: boolean) => void} [done]
 */

export const uniqueName = () => Math.random().toString(36).slice(2)

const keyOf = (/** @type {string} */ name) => `corta-el-plano/visita/${name}`
const entryKey = () => `corta-el-plano/entrada/${location.href}`

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null")
  } catch {
    return null
  }
}

/** @type {(key: string, value: unknown) => void} null forgets. */
function write(key, value) {
  try {
    if (value === null) sessionStorage.removeItem(key)
    else sessionStorage.setItem(key, JSON.stringify(value))
  } catch {
    // Storage is refused or full. Moves still outlive a lost connection, though not a reload.
  }
}

/**
 * The browser's error page drops an entry's state, so each entry's address names its visit too.
 * A link opened anew starts another, unless this one still has moves to deliver.
 * @returns {string | null}
 */
function visitByAddress() {
  const name = read(entryKey())
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"))
  return load?.type !== "navigate" || read(keyOf(name))?.pending.length ? name : null
}

/** Every history entry of a visit names it, so that Back and a reload find its latest work. */
export const visit = history.state?.visit ?? visitByAddress() ?? uniqueName()
const kept = read(keyOf(visit))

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

/** @type {{version: 1, address: string, memo: string, pending: Entry[], room?: {code: string, summons: number}}} */
export const journal = kept?.version === 1 ? kept : { version: 1, address: addressShown(), memo: "", pending: [] }

export function save() {
  write(keyOf(visit), { ...journal, pending: journal.pending.filter((entry) => !entry.first) })
}

/** An address without its work, of which the visit has a newer copy. @param {string} query */
export function pageOf(query) {
  const parameters = new URLSearchParams(query)
  parameters.delete("estado")
  parameters.delete("lang") // the device remembers it
  return `?${parameters}`
}

let retry = 0

/** @param {string} query */
export function showAddress(query) {
  clearTimeout(retry)
  const url = new URL(urlOf(query), location.href)
  const isShown = () => url.href === location.href && history.state?.visit === visit
  if (isShown()) return
  try {
    write(entryKey(), null)
    history.replaceState({ visit }, "", url)
  } catch {
    // Safari throws, and Chromium does nothing, after many changes within a few seconds.
  }
  write(entryKey(), visit)
  if (!isShown()) retry = setTimeout(showAddress, 500, query)
}

/** @param {string} query */
export function addAddress(query) {
  clearTimeout(retry)
  history.pushState({ visit }, "", urlOf(query))
  write(entryKey(), visit)
}

if (!history.state) history.replaceState({ visit }, "")
write(entryKey(), visit)

// An address that differs only after its «#» loads nothing by itself, yet it is another visit's.
if (isStatic) addEventListener("popstate", ({ state }) => state?.visit === visit || location.reload())
