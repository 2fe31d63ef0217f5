// A task that is too large for its address comes with the site, or in a file that this browser then keeps.
// This runs before lms.js and page.js, so Python has the task before it hears of anyone's work.

/** @param {Tools} tools */
export function mount({ data, onReply, recall, remember, sendFirst }) {
  let hasSent = false
  onReply(({ isNew }) => {
    const key = `tarea-entera/${data.homework?.task}`
    if (data.large_task) remember(key, data.large_task)
    hasSent &&= !isNew
    if (!data.lacks_task || hasSent) return
    const packed = recall(key) ?? document.querySelector("meta[name=task]")?.getAttribute("content")
    if (packed) sendFirst("bring_task", { content: btoa(packed) })
    hasSent = true
  })
}
