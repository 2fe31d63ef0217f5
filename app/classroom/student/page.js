// The student's browser keeps their ticket and their cuts, so that they come back as themselves.

const RETRY_EVERY = 2000

/** @param {import("../../static/screen.js").Tools} tools */
export function mount({ data, left, onReply, recall, remember, sendFirst }) {
  let entering = false
  let retry = 0

  async function enter() {
    clearTimeout(retry)
    if (entering || left.aborted) return
    entering = true
    await sendFirst("enter", { kept: recall(`alumno/${data.room.code}`) })
    entering = false
    if (data.room?.retry) retry = setTimeout(enter, RETRY_EVERY * (0.5 + Math.random()))
  }

  onReply(({ changed }) => {
    const { asked, code, kept } = data.room
    if (!asked) enter()
    if (kept && changed.has("room")) {
      remember(`alumno/${code}`, kept)
      remember("codigo", code)
    }
  })
}
