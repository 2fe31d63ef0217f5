// Wiring only. Each module below listens to the page or to the bridge.
import { connect, onReply } from "./bridge.js"
import { watchConnection } from "./connection.js"
import { keepingFocus } from "./focus.js"
import { morph } from "./morph.js"
import { placePlots, plotsDrawn } from "./plots.js"
import { revealChanges } from "./diagram.js"
import { syncInputs } from "./controls.js"
import { refreshCutter } from "./cutter.js"
import "./files.js"
import "./menus.js"
import "./player.js"
import "./projector.js"
import "./share.js"
import "./shortcuts.js"

const page = document.getElementById("page")

onReply(({ html, settled }) => {
  if (html) keepingFocus(() => morph(page, html))
  placePlots()
  if (settled) syncInputs()
  refreshCutter(settled)
  revealChanges()
})

placePlots()
const connection = watchConnection()
await connect(connection)
await plotsDrawn()
refreshCutter(false)
document.documentElement.dataset.ready = ""
