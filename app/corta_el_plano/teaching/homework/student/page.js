// Keeps a student's work in this browser. Inside a SCORM package, lms.js does that instead.
// What is stored is a released format (docs/homework.md).

/** @typedef {{version: 1, last: string, works: Record<string, string>}} Kept */

function canStore() {
  try {
    localStorage.setItem("corta-el-plano/prueba", "1")
    localStorage.removeItem("corta-el-plano/prueba")
    return true
  } catch {
    return false
  }
}

/** @param {Tools} tools */
export function mount({ byId, data, left, on, onReply, recall, remember, send, sendFirst }) {
  const key = () => `tarea/${data.homework?.task}`
  /** @returns {Kept} */
  const kept = () => ({ version: 1, last: "", works: {}, ...recall(key()) })
  const isUnkept = !canStore()
  let arriving = false
  /** @type {string | null} */
  let written = null

  async function arrive() {
    if (arriving || !data.homework) return
    arriving = true
    const { last, works } = kept()
    await sendFirst("arrive", { last, kept: Object.values(works) })
    arriving = false
  }

  onReply(() => {
    if (!data.homework?.arrived) return arrive()
    const [{ student }, work] = [data.homework, data.memo ?? ""]
    if (work !== written && !data.lms) {
      const { works } = kept()
      remember(key(), { version: 1, last: student, works: student ? { ...works, [student]: work } : works })
      if (student && !written) navigator.storage?.persist?.()
      written = work
    }
    byId("unsaved-here")?.toggleAttribute("hidden", !isUnkept || "lms" in data)
  })

  onReply(() => {
    // The summary's links are to the lesson's scenes. Here they lead to the task's.
    for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".recap .idea [data-with-work]"))) {
      const query = new URLSearchParams(location.search)
      query.set("escena", new URLSearchParams(link.search).get("escena") ?? "")
      link.setAttribute("href", `?${query}`)
    }
  })

  // Another tab has gone further, and this one must not write over that, even if it has no name yet.
  addEventListener("storage", (event) => event.key?.endsWith(key()) && arrive(), { signal: left })

  on("submit", "#naming", (_, event) => {
    event.preventDefault()
    send("begin", { name: byId("name").value })
  })
}
