// A student's browser keeps their ticket, and presents it on every connection and on any page.
import { data, onReply, sendFirst } from "../../../live/visit/bridge.js"
import { journal, save } from "../../../live/visit/journal.js"
import { recall, remember } from "../../../live/visit/memory.js"

const RETRY_EVERY = 2000

let entering = false
let hasAskedToKeep = false
let retry = 0

/** @param {string} code */
async function enter(code) {
  clearTimeout(retry)
  if (entering) return
  entering = true
  const summons = journal.room?.code === code ? journal.room.summons : null
  const [kept, work] = [recall(`alumno/${code}`), recall("trabajo") ?? ""]
  await sendFirst("enter", { code, kept, summons, work })
  entering = false
  const again = () => data.room?.retry && enter(data.room.code)
  retry = setTimeout(again, RETRY_EVERY * (0.5 + Math.random()))
}

onReply(({ changed, isNew }) => {
  const { code = isNew && journal.room?.code, asked, kept, summons } = data.room ?? {}
  if (code && !asked) enter(code)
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
