// The teacher's browser keeps the room's charter, and with it the only key to the room.
import { data, onReply, send } from "./bridge.js"
import { recall, remember } from "./memory.js"

let remembered = null

onReply(() => {
  if (data.forget) remember("aula", null)
  else if (data.charter && data.charter !== remembered) remember("aula", (remembered = data.charter))
})

send("arrive", { base: location.origin + location.pathname, kept: recall("aula") })

// A student who wandered off to another page finds their way back.
const code = document.querySelector("#join input")
if (code) code.value = recall("codigo") ?? ""
