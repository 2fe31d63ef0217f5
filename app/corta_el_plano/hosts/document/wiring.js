// Loads the scripts that every page has. Each listens to the page or to the bridge.
import { connect } from "../../live/visit/bridge.js"
import { offerLanguages } from "../../live/languages/languages.js"
import { on } from "../../live/frame/controls.js"
import { showReply } from "./screen.js"
import "./host.js"
import "../../own_data/files.js"
import "../../live/glossary/glossary.js"
import "../../live/frame/menus.js"
import "../../live/frame/navigation.js"
import "../../live/frame/player.js"
import "../../live/frame/projector.js"
import "../../teaching/classroom/student/room.js"
import "../../own_data/share.js"
import "../../live/frame/shortcuts.js"

// Few visitors need these, so they load on the first press.
on("click", "#code-open", async () => (await import("../../code/code.js")).toggle())
on("click", "#insert-open", async () => (await import("../../live/inserting/inserting.js")).show())
on("click", "[data-pack]", async (button) => (await import("../../teaching/homework/scorm/pack.js")).pack(button))

/**
 * Called by a host's entry script. Returns whether the page can run.
 * @param {Parameters<typeof connect>[0]} open Opens that host's connection to Python.
 * @param {Parameters<typeof offerLanguages>[0]} prepare Gets that host ready for a language.
 */
export function start(open, prepare) {
  // Without Bokeh, watchdog.js is about to load the page again.
  if (!("Bokeh" in window) || window.unsupported) return false
  dispatchEvent(new Event("scripts-loaded"))
  offerLanguages(prepare)
  connect(open, showReply)
  return true
}
