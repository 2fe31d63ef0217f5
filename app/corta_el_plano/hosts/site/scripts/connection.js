// Takes the place of live/visit/connection.js: Python is in a worker, and that line is never lost.
import { worker } from "./start.js"

export class Connection {
  listening = false

  /** @param {import("../../../live/visit/connection.js").Listener} listener */
  constructor(listener) {
    worker?.addEventListener("message", ({ data }) => typeof data === "string" && listener.received(data))
    // Requests wait in the worker until Python has started.
    queueMicrotask(listener.opened)
  }

  /** @param {string} text */
  send(text) {
    worker?.postMessage(text)
  }

  replied() {}
}
