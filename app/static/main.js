// Wiring only. Each module below listens to the page or to the bridge.
import { connect } from "./bridge.js"
import { showReply } from "./screen.js"
import "./files.js"
import "./glossary.js"
import "./menus.js"
import "./navigation.js"
import "./player.js"
import "./projector.js"
import "./room.js"
import "./share.js"
import "./shortcuts.js"

// Without Bokeh, the page's watchdog is about to load it again.
if ("Bokeh" in window && !window.unsupported) {
  dispatchEvent(new Event("scripts-loaded"))
  connect(showReply)
}
