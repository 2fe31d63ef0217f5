// The site's entry script. It draws the activity's plane while Python loads, and keeps the site
// for offline use once it has.
import { data, onReply } from "../../../live/visit/bridge.js"
import { refreshDiagrams } from "../../../plane/diagram/diagram.js"
import { showPlots } from "../../../charts/plots.js"
import { start } from "../../document/wiring.js"
import { fetchLanguage, hasLanguage, keepsCopy, worker } from "./start.js"

const runs = start((listener) => {
  worker?.addEventListener("message", ({ data }) => typeof data === "string" && listener.received(data))
  // This line is never lost, and requests wait in the worker until Python has started.
  hasLanguage.then(listener.opened)
  return { send: (text) => worker?.postMessage(text) }
}, fetchLanguage)

if (runs && !document.documentElement.matches(".elsewhere")) {
  Object.assign(data, JSON.parse(document.getElementById("plots-json")?.textContent ?? ""))
  refreshDiagrams()
  showPlots(new Set())
}

const stop = onReply(() => {
  stop()
  // Plain HTTP has no service workers, and a host or a private window may refuse them.
  if (keepsCopy) navigator.serviceWorker?.register("offline.js").catch(() => {})
})
