// The student's browser keeps their ticket and their cuts, so that they come back as themselves.
import { data, onReply, send } from "./bridge.js"
import { recall, remember } from "./memory.js"

const RETRY_EVERY = 2000

let asked = false
let remembered = null

async function enter() {
  asked = true
  await send("enter", { kept: recall(`alumno/${data.room.code}`) })
  if (data.room.retry) setTimeout(enter, RETRY_EVERY * (0.5 + Math.random()))
}

onReply(() => {
  if (!asked) enter()
  if (data.room.kept && data.room !== remembered) {
    remembered = data.room
    remember(`alumno/${remembered.code}`, remembered.kept)
    remember("codigo", remembered.code)
  }
})
