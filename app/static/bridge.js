// The line to Python (views/bridge.py). One request travels at a time, so a dragged slider
// sends only its latest value and never builds a backlog.

/** What the page's Python gave the scripts, by key. */
export const data = {}

const listeners = []
const waiting = []
let model = null
let connection = null
let sent = 0
let travelling = null

export function onReply(listener) {
  listeners.push(listener)
}

/** Resolves once answered. Requests in a row with the same `replaces` keep only the last. */
export function send(action, args = {}, replaces = null) {
  return new Promise((resolve) => {
    const replaced = replaces && waiting.at(-1)?.replaces === replaces ? waiting.pop() : null
    const done = () => {
      replaced?.done()
      resolve()
    }
    waiting.push({ action, args, replaces, done })
    document.documentElement.toggleAttribute("data-busy", true)
    sendNext()
  })
}

export async function connect(watcher) {
  const greeted = send("hello")
  waiting.unshift(waiting.pop()) // ahead of whatever was pressed while the page loaded
  model = await window.bridge
  connection = watcher
  connection.opened()
  model.on("msg:custom", receive)
  sendNext()
  await greeted
}

function sendNext() {
  if (!model || travelling || !waiting.length || connection.isLost()) return
  travelling = waiting.shift()
  connection.expectReply()
  model.send_msg({ seq: ++sent, action: travelling.action, args: travelling.args })
}

function receive(reply) {
  for (const [key, value] of Object.entries(JSON.parse(reply.data))) {
    if (value === null) delete data[key]
    else data[key] = value
  }
  keepAddress(reply.address)
  const answered = reply.seq === sent ? travelling : null
  if (answered) {
    travelling = null
    connection.replied()
  }
  sendNext()
  for (const listener of listeners) listener({ html: reply.html, settled: !travelling })
  document.documentElement.toggleAttribute("data-busy", Boolean(travelling))
  answered?.done()
}

let retry = null

function keepAddress(query) {
  clearTimeout(retry)
  const address = query === "?" ? "" : query
  if (address === location.search) return
  try {
    history.replaceState(null, "", location.pathname + address)
  } catch {
    // Safari throws, and Chromium does nothing, after many changes within a few seconds.
  }
  if (address !== location.search) retry = setTimeout(keepAddress, 500, query)
}
