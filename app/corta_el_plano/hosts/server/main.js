// The entry script of a page that the server gave.
import { start } from "../document/wiring.js"
import { Connection } from "./connection.js"

start((listener) => new Connection(listener))
