// The entry script of the component's frame. Once it has loaded, view.js hands it a port to Python.
import { start } from "../document/wiring.js"

/** @param {MessagePort} port */
function startOn(port) {
  const { body, title } = document
  port.postMessage({ title })
  new ResizeObserver(() => port.postMessage({ height: Math.ceil(body.getBoundingClientRect().height) })).observe(body)
  start((listener) => {
    port.onmessage = ({ data }) => listener.received(data)
    queueMicrotask(listener.opened)
    return { send: (request) => port.postMessage({ request }) }
  }, () => {})
}

addEventListener("message", ({ source, ports: [port] }) => source === parent && port && startOn(port))

// This document's links are relative to its host's address, so following one would load the host here.
addEventListener("click", (event) => /** @type {Element} */ (event.target).closest("a[href]") && event.preventDefault())
