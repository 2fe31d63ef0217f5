// Wiring only. Each module below listens to the page or to the bridge.
import { connect } from "../../live/visit/bridge.js"
import { showReply } from "./screen.js"
import "../../own_data/files.js"
import "../../live/glossary/glossary.js"
import "../../live/frame/menus.js"
import "../../live/frame/navigation.js"
import "../../live/frame/player.js"
import "../../live/frame/projector.js"
import "../../teaching/classroom/student/room.js"
import "../../own_data/share.js"
import "../../live/frame/shortcuts.js"

// Without Bokeh, the page's watchdog is about to load it again.
if ("Bokeh" in window && !window.unsupported) {
  dispatchEvent(new Event("scripts-loaded"))
  connect(showReply)
}
