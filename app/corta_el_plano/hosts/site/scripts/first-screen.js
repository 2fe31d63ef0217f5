// Draws the activity's plane while Python loads, and keeps the site for offline use once it has.
import { data, onReply } from "../../../live/visit/bridge.js"
import { refreshDiagrams } from "../../../plane/diagram/diagram.js"
import { showPlots } from "../../../charts/plots.js"
import { keepsCopy } from "./start.js"

if ("Bokeh" in window && !window.unsupported && !document.documentElement.matches(".elsewhere")) {
  Object.assign(data, JSON.parse(document.getElementById("plots-json")?.textContent ?? ""))
  refreshDiagrams()
  showPlots(new Set())
}

const stop = onReply(() => {
  stop()
  // Plain HTTP has no service workers, and a host or a private window may refuse them.
  if (keepsCopy) navigator.serviceWorker?.register("offline.js").catch(() => {})
})
