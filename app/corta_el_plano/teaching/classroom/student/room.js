// A student's browser keeps their ticket, and presents it on every connection and on any page.
import { data, onReply, sendFirst } from "../../../live/visit/bridge.js"
import { journal, save } from "../../../live/visit/journal.js"
import { recall, remember } from "../../../live/visit/memory.js"

const RETRY_EVERY = 2000

let entering = false
let hasAskedToKeep = false
let retry = 0

// A slip's QR has the personal code after the «#», which reaches no server's log.
const onSlip = () => /^#codigo=(\w{1,20})$/.exec(location.hash)?.[1] ?? ""
let slip = onSlip()

/** A course knows its students by this random word, which names nobody. */
function device() {
  const fresh = () => Array.from(crypto.getRandomValues(new Uint32Array(5)), (part) => part.toString(16).padStart(8, "0")).join("")
  if (!recall("dispositivo")) remember("dispositivo", fresh())
  return recall("dispositivo")
}

let presenting = false
async function present() {
  if (presenting) return
  presenting = true
  if (await sendFirst("present", { device: device(), slip })) slip = ""
  presenting = false
}
addEventListener("hashchange", () => (slip = onSlip()) && present())

/** @param {string} code */
async function enter(code) {
  clearTimeout(retry)
  if (entering) return
  entering = true
  const summons = journal.room?.code === code ? journal.room.summons : null
  const [kept, work] = [recall(`alumno/${code}`), recall("trabajo") ?? ""]
  await sendFirst("enter", { code, kept, summons, work, device: device() })
  entering = false
  const again = () => data.room?.retry && enter(data.room.code)
  retry = setTimeout(again, RETRY_EVERY * (0.5 + Math.random()))
}

onReply(({ changed, isNew }) => {
  const { code = isNew && journal.room?.code, asked, kept, summons } = data.room ?? {}
  if (code && !asked) enter(code)
  if (data.unpresented) present()
  if (kept) remember("trabajo", new URLSearchParams(journal.address).get("estado") ?? "")
  if (kept && changed.has("room")) {
    remember(`alumno/${code}`, kept)
    remember("codigo", code)
    // A class may go on another week, and some browsers clear what they were not asked to keep.
    if (!hasAskedToKeep) navigator.storage?.persist?.()
    hasAskedToKeep = true
    journal.room = { code, summons }
  }
  if (data.left) delete journal.room
  if (changed.has("room")) save()
})
