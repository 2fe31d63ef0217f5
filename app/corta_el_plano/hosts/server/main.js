// The entry script of a page that the server gave.
import { choice } from "../../live/languages/choice.js"
import { isEmbed } from "../../live/visit/address.js"
import { start } from "../document/wiring.js"
import { Connection } from "./connection.js"

const YEAR_SECONDS = 365 * 24 * 3600

/** So that the next page comes in that language (request_locale.py). @param {string} tag */
function tellServer(tag) {
  if (isEmbed) return // the cookie is the full app's
  try {
    document.cookie = `corta-el-plano-idioma=${encodeURIComponent(tag)}; max-age=${tag ? YEAR_SECONDS : 0}; samesite=lax`
  } catch {
    // Cookies are refused: the page changes language once it has connected.
  }
}

tellServer(choice.asked)
start((listener) => new Connection(listener), tellServer)
