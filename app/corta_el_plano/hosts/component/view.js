// One view of a Frame (frame.py), in the host's page. It asks Python for the document, so that a saved
// notebook does not hold it, and passes messages between the two. Panel loads it alone: it can import nothing.

const uniqueName = () => Math.random().toString(36).slice(2)

/**
 * In a notebook Panel holds each message back until the last is acknowledged, which a moved cell never
 * hears. Ours go one at a time anyway, so an output that holds nothing else need not wait.
 * @param {any} model
 */
function sendAtOnce(model) {
  const roots = model.document.roots()
  const manager = roots.find((/** @type {any} */ root) => root.type.endsWith(".CommManager"))
  if (!manager || !roots.includes(model)) return
  manager.setv({ timeout: -1, debounce: 0 }, { sync: false })
  manager.on_ack({ metadata: {} })
}

/** @param {{model: any, el: HTMLElement, view: any}} given */
export function render({ model, el, view: { model: ownModel } }) {
  sendAtOnce(ownModel)
  const frame = document.createElement("iframe")
  frame.style.cssText = "display: block; width: 100%; height: 600px; max-height: 100%; border: 0"
  // With an origin of its own, it has no storage to share with other frames, nor a way into its host.
  frame.setAttribute("sandbox", "allow-scripts allow-downloads allow-forms allow-modals")
  let view = uniqueName()
  let isGreeted = false
  /** @type {MessagePort | undefined} */
  let port

  // A frame loads again whenever its host moves it, and is then a newcomer to Python.
  frame.addEventListener("load", () => {
    const { port1, port2 } = new MessageChannel()
    port?.close()
    ;[port, view, isGreeted] = [port1, uniqueName(), false]
    port.onmessage = ({ data: { request, height, title } }) => {
      if (request) model.send_msg({ view, request })
      if (height) frame.style.height = `${height}px`
      if (title) frame.title = title
    }
    frame.contentWindow?.postMessage(null, "*", [port2])
  })

  /** @param {{view?: string, turn?: number, document?: string, reply?: string}} message */
  function receive(message) {
    const isOurs = message.view === view
    if (message.turn !== undefined && frame.isConnected) model.send_msg({ turn: message.turn })
    if (message.document && isOurs) {
      frame.srcdoc = message.document
      el.replaceChildren(frame)
    }
    // A reply holds only what changed, so it is of no use before the whole one that answers «hello».
    if (message.reply && (isGreeted ||= isOurs)) {
      port?.postMessage(isOurs ? message.reply : JSON.stringify({ ...JSON.parse(message.reply), seq: 0 }))
    }
  }

  model.on("msg:custom", receive)
  model.on("remove", () => {
    model.off("msg:custom", receive)
    port?.close()
  })
  el.textContent = model._waiting
  model.send_msg({ view })
}
