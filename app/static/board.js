// The teacher's browser keeps the room's record, and with it the only key to the room.
import { data, onReply, send } from "./bridge.js"
import { on } from "./controls.js"
import { recall, remember } from "./memory.js"

let remembered = null

onReply(() => {
  if (data.forget && data.forget === recall("aula")?.secret) remember("aula", null)
  else if (data.record && data.record !== remembered) remember("aula", (remembered = data.record))
})

const arrive = () => send("arrive", { base: location.origin + location.pathname, kept: recall("aula") })
arrive()

on("click", "#create", () => {
  arrive() // another tab may have opened a room since: a second one would overwrite its key
  send("create")
})

// A student who wandered off to another page finds their way back.
const code = document.querySelector("#join input")
if (code) code.value = recall("codigo") ?? ""
document.documentElement.toggleAttribute("data-student", Boolean(code?.value))
