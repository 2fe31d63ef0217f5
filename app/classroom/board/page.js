// The teacher's browser keeps the room's record, and with it the only key to the room.

/** @param {import("../../static/screen.js").Tools} tools */
export function mount({ byId, data, on, onReply, recall, remember, send, sendFirst }) {
  const base = location.origin + location.pathname
  const arrive = () => sendFirst("arrive", { base, kept: recall("aula") })
  let arriving = false

  onReply(async ({ changed }) => {
    if (data.forget && data.forget === recall("aula")?.secret) remember("aula", null)
    else if (data.record && changed.has("record")) remember("aula", data.record)

    // A student who wandered off to another page finds their way back.
    const code = byId("join")?.elements.aula
    if (code && !code.defaultValue) code.defaultValue = recall("codigo") ?? ""
    document.documentElement.toggleAttribute("data-student", Boolean(code?.defaultValue))

    if (data.arrived !== false || arriving) return
    arriving = true
    await arrive()
    arriving = false
  })

  on("click", "#create", () => {
    arrive() // another tab may have opened a room since: a second one would overwrite its key
    send("create")
  })
}
