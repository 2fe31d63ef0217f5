// An embed's line to Python. It shows a reply that was made with the site (first_screens.py), and
// opens at the first move, which waits in the bridge's queue like any other.
import { firstAddress, uniqueName } from "../../../live/visit/address.js"
import { byId, on } from "../../../live/frame/controls.js"
import { choice, languageOf } from "../../../live/languages/choice.js"
import { journal } from "../../../live/visit/journal.js"
import { onReply } from "../../../live/visit/bridge.js"
import { download } from "./download.js"
import { show } from "./start.js"
import { runningThread, setup, startThread } from "./thread.js"

const root = document.documentElement
let isFromPython = false // the latest reply

/** The reply for this embed's page. Unless it `isExact`, it is only a sample. @param {string} language */
async function firstScreen(language) {
  const query = new URLSearchParams(journal.address)
  const page = query.has("tarea") ? "tarea" : [query.get("pagina") ?? "plano", query.get("escena")].filter(Boolean).join("/")
  const ticked = query.get("controles")?.split(",").filter((name) => name !== "mano")
  const paths = setup.screens[language]
  const own = paths[ticked ? `${page}:${ticked.sort()}` : page]
  const content = await download(setup.root + (own ?? paths[page] ?? paths.plano), null, () => {})
  const { reply, varies } = JSON.parse(new TextDecoder().decode(content))
  return { reply, isExact: Boolean(own) && !varies && !query.get("estado") }
}

/** Veils the page until Python has shown the real one. */
function cover() {
  root.dataset.cover = journal.address === firstAddress ? "sample" : "kept"
  byId("page").inert = true
  const stop = onReply(() => {
    if (!isFromPython) return
    stop()
    delete root.dataset.cover
    byId("page").inert = false
    if (document.hasFocus()) byId("page").querySelector("h1").focus({ preventScroll: true })
  })
}

/** @param {import("../../../live/visit/bridge.js").Listener} listener */
export function openWhenUsed(listener) {
  const language = languageOf(choice.asked || root.lang)
  /** @type {{thread: import("./thread.js").Thread, line: string, ended: AbortController} | null} */
  let using = null

  function wake() {
    if (using) return
    const [thread, line, ended] = [runningThread() ?? startThread(), uniqueName(), new AbortController()]
    const { signal } = ended
    using = { thread, line, ended }
    root.toggleAttribute("data-awake", true)
    byId("loading").classList.remove("failed")
    show(thread.news)
    thread.follow(show, signal)
    /** @param {MessageEvent} message */
    function onMessage({ data }) {
      if (data.line !== line) return
      isFromPython = true
      listener.received(data.reply)
    }
    thread.worker.addEventListener("message", onMessage, { signal })
    for (const frame of new Set([thread.home, window])) {
      frame.addEventListener("pagehide", ({ persisted }) => persisted || hangUp(frame !== window), { signal })
    }
    thread.fetchLanguage(language).then(
      () => signal.aborted || listener.opened(),
      () => (signal.aborted ? undefined : show({ stage: "unreachable" })),
    )
  }

  /** The journal keeps the work and the unanswered moves for the next line. @param {boolean} stays */
  function hangUp(stays) {
    using?.ended.abort()
    using?.thread.worker.postMessage({ line: using.line })
    using = null
    root.removeAttribute("data-awake")
    if (stays) listener.lost()
  }

  async function showFirst() {
    const first = await firstScreen(language).catch(() => null)
    if (using) return
    if (!first?.isExact) cover()
    // A sample's progress is not this visitor's, so the host page is not told of it.
    if (first && !first.isExact) delete first.reply.data.embed
    if (first) listener.received(JSON.stringify({ ...first.reply, address: journal.address }))
  }

  on("click", "#cover", wake)
  // Not a reload, which would lose the work where storage is denied.
  on("click", "#loading button", () => (hangUp(true), wake()))
  // A frame may be taller than the screen, so the wait shows near the finger.
  on("pointerdown", "html:not([data-awake]) body", (_, { clientY }) => root.style.setProperty("--tap", `${clientY}px`))

  if (runningThread()?.hasReplied) wake()
  else showFirst()
  return { wanted: wake, send: (/** @type {string} */ request) => using?.thread.worker.postMessage({ line: using.line, request }) }
}
