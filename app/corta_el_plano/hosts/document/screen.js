// Brings the document in line with a reply: the page's HTML, style and script, and its plots.
import { data, onReply, send, sendFirst } from "../../live/visit/bridge.js"
import { currentAddress, isEmbed } from "../../live/visit/address.js"
import { byId, on, syncInputs } from "../../live/frame/controls.js"
import { refreshCutters } from "../../plane/cutter/cutter.js"
import { refreshDiagrams } from "../../plane/diagram/diagram.js"
import { refreshHand } from "../../pages/tables/hand/hand.js"
import { keepingFocus } from "../../live/frame/focus.js"
import { recall, remember } from "../../live/visit/memory.js"
import { morph } from "../../live/frame/morph.js"
import { reword } from "../../live/languages/reword.js"
import { say } from "../../language/words.js"
import { modelNamed } from "../../charts/bokeh.js"
import { placeOf, showPlots } from "../../charts/plots.js"
import { watchFingers } from "../../plane/cutter/pointer.js"

let shownSlug = byId("main").className
let shownHtml = byId("page").innerHTML
/** @type {AbortController | null} */
let mounted = null

/**
 * What a page's own script gets in its `mount`. Its listeners end when the page is left.
 * @typedef {ReturnType<typeof toolsUntil>} Tools
 * @param {AbortSignal} left
 */
function toolsUntil(left) {
  /** @type {typeof on} */
  const onWhileShown = (type, selector, listener) => on(type, selector, listener, left)
  /** @param {Parameters<typeof onReply>[0]} listener */
  const onReplyWhileShown = (listener) => left.addEventListener("abort", onReply(listener))
  const tools = { byId, currentAddress, data, isEmbed, send, sendFirst, modelNamed, placeOf, recall, remember, say, left }
  return { ...tools, on: onWhileShown, onReply: onReplyWhileShown }
}

/** Scripts come in the reply, so that changing page needs nothing but the socket. */
const loaded = new Map()

/** @param {string} source */
function load(source) {
  if (!loaded.has(source)) {
    loaded.set(source, import(URL.createObjectURL(new Blob([source], { type: "text/javascript" }))))
  }
  return loaded.get(source)
}

/** @param {import("../../live/visit/bridge.js").Update} update */
export async function showReply(update) {
  const { look: slug, title, style, scripts } = data.page
  const arrives = slug !== shownSlug
  const own = arrives || !mounted ? await Promise.all(scripts.map(load)) : []
  if (arrives) {
    mounted?.abort()
    mounted = null
    for (const dialog of document.querySelectorAll("dialog")) dialog.close()
    byId("main").replaceChildren()
    byId("page-style").textContent = style
    shownSlug = slug
  }
  if (document.title !== title) document.title = title
  if (update.changed.has("locale")) document.documentElement.lang = data.locale
  if (data.shell) reword(data.shell, shownHtml, data.html)
  shownHtml = data.html
  if (update.changed.has("html")) keepingFocus(() => morph(byId("page"), data.html))
  refreshDiagrams()
  refreshHand()
  // An embed that nobody is using must not take the keys from its host.
  if (arrives && (!isEmbed || document.hasFocus())) {
    scrollTo(0, 0)
    byId("page").querySelector("h1").focus({ preventScroll: true })
  }
  if (!mounted) {
    mounted = new AbortController()
    for (const script of own) script.mount(toolsUntil(mounted.signal))
  }
  await showPlots(update.changed)
  if (update.settled) syncInputs()
  refreshCutters(update.settled)
  watchFingers()
}
