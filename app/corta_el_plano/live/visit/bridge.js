// The line to Python (live/visit/visit.py). One request travels at a time, so moves keep their order
// and a dragged slider sends only its latest value.
import { choice } from "../languages/choice.js"
import { shieldLastTap } from "../frame/echo.js"
import { addAddress, pageOf, showAddress, uniqueName } from "./address.js"
import { isFramedByOthers } from "./framing.js"
import { journal, save } from "./journal.js"

/**
 * @typedef {import("./journal.js").Entry} Entry
 * @typedef {{changed: Set<string>, settled: boolean, isNew: boolean}} Update
 * @typedef {{opened(): void, received(text: string): void, lost(): void}} Listener
 */

/**
 * How a host carries requests and replies.
 * @typedef {object} Connection
 * @property {(text: string) => void} send
 * @property {() => void} [replied] The last request has had its reply.
 * @property {() => void} [wanted] A request is waiting, and the connection is not open.
 * @property {boolean} [listening] Set while replies may come unasked.
 */

/** What the page's Python gave the scripts, by key. @type {Record<string, any>} */
export const data = {}

/** Each kind of gesture's handler, by name. @type {Map<string, (detail: any) => void>} */
export const gestures = new Map()

/** @type {Set<(update: Update) => void>} */
const listeners = new Set()
const queue = journal.pending
const root = document.documentElement
const LATE_MS = 700

/** @type {Connection} */
let connection
/** @type {(update: Update) => Promise<void>} */
let show
/** @type {Entry | null} */
let travelling = null
/** While a gesture has its turn, where its requests go in the queue. @type {number | null} */
let turnAt = null
let showing = Promise.resolve()
let unshown = 0
let isOpen = false
let isNew = true
let seq = 0
let screen = document.getElementById("main")?.className ?? ""
let ready = true
let lateTimer = 0

/**
 * Returns the function that stops listening.
 * @param {(update: Update) => void} listener
 */
export function onReply(listener) {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/**
 * A move. It is kept until it is answered, and then the promise resolves.
 * @param {string} action
 * @param {Record<string, any>} args
 * @param {string | null} replaces Of several in a row with the same value, only the last is sent.
 */
export function send(action, args = {}, replaces = null) {
  const passes = !ready && queue.every((entry) => entry.first || entry.passes)
  return enqueue({ action, args, replaces, passes, screen, move: uniqueName() })
}

/**
 * A request that sets this connection up, ahead of the moves. False if the connection is lost.
 * @param {string} action
 * @param {Record<string, any>} args
 */
export function sendFirst(action, args = {}) {
  const place = queue.findIndex((entry) => entry !== travelling && !entry.first)
  const entry = { action, args, first: true, screen: data.page?.slug ?? "" }
  return enqueue(entry, place < 0 ? queue.length : place)
}

/**
 * Keeps a gesture until everything before it has been answered.
 * @param {string} gesture
 * @param {any} detail
 * @param {{anywhere?: boolean, replaces?: string}} options
 */
export function postpone(gesture, detail, { anywhere, replaces } = {}) {
  enqueue({ gesture, detail, replaces, screen: anywhere ? "" : screen })
}

/**
 * Whether the page lags behind the moves. Aiming, and sliding `control`, show at once.
 * @param {string} control
 */
export function isBehind(control = "aim") {
  const isShown = (/** @type {Entry} */ { action, replaces, first }) =>
    first || (action && (replaces === "aim" || replaces === control))
  return turnAt === null && (!root.hasAttribute("data-shown") || unshown > 0 || !queue.every(isShown))
}

/** The address of the last page asked for. */
export function destination() {
  return queue.filter(({ action }) => action === "go").pop()?.args?.address ?? null
}

/**
 * @param {Entry} entry
 * @returns {Promise<boolean>}
 */
function enqueue(entry, place = turnAt === null ? queue.length : turnAt++) {
  return new Promise((resolve) => {
    const last = queue[place - 1]
    const replaced = entry.replaces && last !== travelling && last?.replaces === entry.replaces
    const same = replaced && last.gesture === entry.gesture && last.screen === entry.screen
    entry.done = same ? (answered) => (last.done?.(answered), resolve(answered)) : resolve
    queue.splice(same ? place - 1 : place, same ? 1 : 0, entry)
    if (same && turnAt !== null) turnAt--
    if (turnAt === null) advance()
  })
}

function advance() {
  while (isOpen && !travelling && !unshown && queue.length) {
    const [{ action, args, move, gesture, detail, first, passes, screen: madeOn }] = queue
    if (!(ready || first || passes)) break
    if (gesture) {
      queue.shift()
      turnAt = 0
      try {
        if (screen.startsWith(madeOn)) gestures.get(gesture)?.(detail)
      } finally {
        turnAt = null
      }
    } else {
      travelling = queue[0]
      connection.send(JSON.stringify({ seq: ++seq, action, args, move, screen: madeOn }))
    }
  }
  save()
  setBusy(queue.length > 0 || unshown > 0)
  if (!isOpen && queue.length) connection?.wanted?.()
}

/**
 * @param {(listener: Listener) => Connection} open
 * @param {(update: Update) => Promise<void>} showReply Brings the document in line with `data`.
 */
export function connect(open, showReply) {
  show = showReply
  connection = open({ opened, received, lost })
}

function opened() {
  isOpen = isNew = true
  seq = 0
  const args = { address: journal.address, memo: journal.memo, choice, shown: root.lang, is_framed: isFramedByOthers(window) }
  enqueue({ action: "hello", args, first: true, screen: "" }, 0)
}

function lost() {
  isOpen = false
  travelling = null
  for (const entry of queue.filter(({ first }) => first)) {
    queue.splice(queue.indexOf(entry), 1)
    entry.done?.(false)
  }
  setOnline(false)
  advance()
}

/** @param {string} text */
function received(text) {
  const reply = JSON.parse(text)
  const answered = reply.seq === seq ? travelling : null
  if (answered) {
    travelling = null
    queue.splice(queue.indexOf(answered), 1)
    connection.replied?.()
  }
  // A new session sends all that it has, and knows nothing of the keys that the last one sent.
  if (isNew) for (const key of Object.keys(data)) reply.data[key] ??= null
  reply.isNew = isNew
  isNew = false
  connection.listening = reply.listening
  // A move that leads to another address, as to the next scene, is a step in the history too.
  const leads = answered?.move && answered.action !== "go" && destination() === null
  if (leads && pageOf(reply.address) !== pageOf(journal.address)) addAddress(reply.address)
  journal.address = reply.address
  if ("memo" in reply.data) journal.memo = reply.data.memo ?? ""
  save()
  if (destination() === null) showAddress(reply.address)
  unshown++
  showing = showing.then(() => apply(reply, answered).finally(() => finish(answered))).catch(reportError)
}

/**
 * @param {any} reply
 * @param {Entry | null} answered
 */
async function apply(reply, answered) {
  for (const [key, value] of Object.entries(reply.data)) {
    if (value === null) delete data[key]
    else data[key] = value
  }
  const update = {
    changed: new Set(Object.keys(reply.data)),
    isNew: reply.isNew, // the first of its connection
    /** No request is on its way, so Python's values are the latest. */
    get settled() {
      return !queue[0]?.action
    },
  }
  const isAnother = reply.screen !== screen
  ;({ screen, ready } = reply)
  const shown = show(update)
  if (isAnother && answered) shieldLastTap(shown) // no tap here brought a screen that the teacher sent
  await shown
  for (const listener of [...listeners]) listener(update)
  root.toggleAttribute("data-shown", true)
  if (isOpen) setOnline(true)
}

/** @param {Entry | null} answered */
function finish(answered) {
  unshown--
  answered?.done?.(true)
  advance()
}

/** A timer and not an animation, which would keep the browser painting. @param {boolean} busy */
function setBusy(busy) {
  if (busy === root.hasAttribute("data-busy")) return
  root.toggleAttribute("data-busy", busy)
  root.removeAttribute("data-late")
  clearTimeout(lateTimer)
  if (busy) lateTimer = setTimeout(() => root.toggleAttribute("data-late", true), LATE_MS)
}

/** @param {boolean} online */
function setOnline(online) {
  root.toggleAttribute("data-ready", online)
  document.getElementById("offline")?.toggleAttribute("hidden", online)
}
