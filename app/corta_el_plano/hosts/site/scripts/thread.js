// Starts Python's worker. The embeds in a host page share one, which spares a phone the download
// and the memory of each. Frames of one origin reach each other even where storage is denied.
import { isEmbed } from "../../../live/visit/address.js"
import { languageFetcher } from "./languages.js"

/**
 * @typedef {{stage: string, share?: number}} News Without a share, it is a failure.
 * @typedef {ReturnType<typeof startThread>} Thread
 */

/** A SCORM package has an address of its own, so a copy of each would fill the browser. */
const keepsCopy = !isEmbed && !document.querySelector("meta[name=start]")?.getAttribute("content")
const built = JSON.parse(document.getElementById("site-json")?.textContent ?? "")
export const setup = { ...built, root: new URL("./", location.href).href, keepsCopy }

// Only frames of this version of this site know the name.
const SHARED = Symbol.for(import.meta.url + setup.archives["app.tar"].path)

export function startThread() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" })
  const thread = {
    worker,
    home: window, // the worker ends with it
    fetchLanguage: languageFetcher(worker, setup),
    hasReplied: false,
    /** The latest, for an embed that joins late. @type {News} */
    news: { stage: "downloading", share: 0 },
    /** Gets how far Python has got, until `signal`. @type {(show: (news: News) => void, signal?: AbortSignal) => void} */
    follow(show, signal) {
      worker.addEventListener("message", ({ data }) => data.stage && show(data), { signal })
      // An error with no message is a script that did not come.
      worker.addEventListener("error", ({ message }) => show({ stage: message ? "crashed" : "unreachable" }), { signal })
    },
  }
  worker.addEventListener("message", ({ data }) => (thread.hasReplied ||= "reply" in data))
  worker.postMessage(setup)

  const withdraw = () => Reflect.get(window, SHARED) === thread && Reflect.deleteProperty(window, SHARED)
  Reflect.set(window, SHARED, thread)
  addEventListener("pagehide", ({ persisted }) => persisted || withdraw())
  thread.follow((news) => {
    thread.news = news
    if (news.share !== undefined) return
    withdraw()
    if (isEmbed) worker.terminate() // trying again starts another
  })
  return thread
}

/**
 * The one that a frame of this tab has started, if any has.
 * @param {Window} frame
 * @returns {Thread | undefined}
 */
export function runningThread(frame = window.top ?? window) {
  try {
    const thread = Reflect.get(frame, SHARED)
    if (thread) return thread
  } catch {
    // It is of another origin, though the frames in it may be ours.
  }
  return Array.from({ length: frame.length }, (_, index) => runningThread(frame[index])).find(Boolean)
}
