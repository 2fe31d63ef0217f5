// The site's entry script. It draws the activity's plane while Python loads, and keeps the site
// for offline use once it has.
import { data, onReply } from "../../../live/visit/bridge.js"
import { isEmbed } from "../../../live/visit/address.js"
import { refreshDiagrams } from "../../../plane/diagram/diagram.js"
import { showPlots } from "../../../charts/plots.js"
import { start } from "../../document/wiring.js"
import { openWhenUsed } from "./embedded.js"
import { hasLanguage, thread } from "./start.js"
import { setup } from "./thread.js"

/** @param {import("../../../live/visit/bridge.js").Listener} listener */
function open(listener) {
  thread?.worker.addEventListener("message", ({ data }) => data.line === "" && listener.received(data.reply))
  // This line is never lost, and requests wait in the worker until Python has started.
  hasLanguage.then(listener.opened)
  return { send: (/** @type {string} */ request) => thread?.worker.postMessage({ line: "", request }) }
}

const runs = start(isEmbed ? openWhenUsed : open, (language) => thread?.fetchLanguage(language))

if (runs && !isEmbed && !document.documentElement.matches(".elsewhere")) {
  Object.assign(data, JSON.parse(document.getElementById("plots-json")?.textContent ?? ""))
  refreshDiagrams()
  showPlots(new Set())
}

const stop = onReply(() => {
  stop()
  // Plain HTTP has no service workers, and a host or a private window may refuse them.
  if (setup.keepsCopy) navigator.serviceWorker?.register("offline.js").catch(() => {})
})
