// The websocket to a Panel session (session.py). A lost one is replaced in place: a reload
// on bad Wi-Fi could end on the browser's own error page, from which nothing comes back.

// A dead link can leave a socket looking open, so silence counts as a loss. Each one that turns
// out to be slowness gives the next attempt longer.
const LEAST_PATIENCE = 8000
const MOST_PATIENCE = 60_000
const SLOWEST_BYTES_A_MS = 10
const LONGEST_PAUSE = 6000
const CHECK_EVERY = 15_000

/**
 * @typedef {{token: string, assets: string}} Session
 * @typedef {import("../../live/visit/bridge.js").Listener} Listener
 */

/** @type {(page: Document) => Session} */
const sessionOf = (page) => JSON.parse(page.getElementById("session-json")?.textContent ?? "")

export class Connection {
  /** Whether replies may come unasked. Then a silent link has to be looked for. */
  listening = false

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener
    this.first = sessionOf(document)
    /** @type {WebSocket | null} */
    this.socket = null
    this.patience = LEAST_PATIENCE
    this.failures = 0
    this.deadline = 0
    this.askedAt = 0
    this.open(this.first)
    setInterval(() => this.listening && this.check(), CHECK_EVERY)
    for (const type of ["online", "offline", "pageshow"]) addEventListener(type, () => this.check())
    document.addEventListener("visibilitychange", () => document.hidden || this.check())
  }

  /** @param {string} text */
  send(text) {
    const event = { kind: "MessageSent", msg_type: "request", msg_data: text }
    this.write("PATCH-DOC", { events: [event] })
    this.expect(text.length / SLOWEST_BYTES_A_MS)
  }

  check() {
    if (this.deadline || this.socket?.readyState !== WebSocket.OPEN) return
    this.write("SERVER-INFO-REQ", {})
    this.expect()
  }

  /**
   * A message of Bokeh's protocol is three frames: its header, its metadata and its content.
   * @param {string} msgtype
   * @param {object} content
   */
  write(msgtype, content) {
    const header = { msgid: String(Math.random()), msgtype }
    for (const frame of [header, {}, content]) this.socket?.send(JSON.stringify(frame))
  }

  /** @param {Session} session */
  open({ token }) {
    const address = `${location.origin}${location.pathname.replace(/\/$/, "")}/ws`
    const socket = (this.socket = new WebSocket(address.replace(/^http/, "ws"), ["bokeh", token]))
    /** @type {any[]} */
    const frames = []
    socket.onmessage = ({ data }) => {
      // Our own server sends a reply bare. Under `panel serve` it comes in a message of Bokeh's.
      if (data.startsWith('{"seq":')) return this.listener.received(data)
      if (frames.push(JSON.parse(data)) < 3) return
      const [{ msgtype }, , content] = frames.splice(0)
      this.receive(msgtype, content)
    }
    socket.onclose = () => this.recover()
    this.expect()
  }

  /**
   * @param {string} type
   * @param {any} content
   */
  receive(type, content) {
    if (type === "ACK" || type === "SERVER-INFO-REPLY") this.answered()
    if (type === "ACK") this.listener.opened()
    for (const event of type === "PATCH-DOC" ? content.events : []) {
      if (event.msg_type === "reply") this.listener.received(event.msg_data)
    }
  }

  expect(extra = 0) {
    clearTimeout(this.deadline)
    this.askedAt = Date.now()
    this.deadline = setTimeout(() => this.recover(true), this.patience + extra)
  }

  /** What was last sent has had its answer. */
  answered() {
    clearTimeout(this.deadline)
    this.deadline = 0
  }

  /** A request has gone there and back, so the link works at this speed. */
  replied() {
    this.answered()
    this.failures = 0
    const took = Date.now() - this.askedAt
    this.patience = Math.min(MOST_PATIENCE, Math.max(LEAST_PATIENCE, 4 * took))
  }

  async recover(timedOut = false) {
    if (!this.socket) return
    this.answered()
    this.socket.onmessage = this.socket.onclose = null
    this.socket.close()
    this.socket = null
    this.listener.lost()
    let session = null
    while (!session) {
      if (timedOut) this.patience = Math.min(MOST_PATIENCE, 1.5 * this.patience)
      // At random, so that a whole class does not return in the same instant.
      const pause = Math.min(LONGEST_PAUSE, 1000 * 1.5 ** this.failures++) * (0.25 + Math.random())
      await new Promise((resolve) => setTimeout(resolve, pause))
      const asked = Date.now()
      session = await newSession(this.patience)
      timedOut = Date.now() - asked >= this.patience
    }
    if (session.assets === this.first.assets) this.open(session)
    else location.reload() // the server has been upgraded
  }
}

/** @param {number} patience */
async function newSession(patience) {
  const abort = new AbortController()
  const timer = setTimeout(() => abort.abort(), patience)
  try {
    const response = await fetch(location.pathname, { cache: "no-store", signal: abort.signal })
    return sessionOf(new DOMParser().parseFromString(await response.text(), "text/html"))
  } catch {
    return null // no answer, or not ours: a proxy's error page, say
  } finally {
    clearTimeout(timer)
  }
}
