// Keeps a student's work in this browser and, inside a SCORM 1.2 package, in the LMS.
// What is stored is a released format (docs/homework.md).

const COMMIT_AFTER = 2000 // an LMS may hold the page still while it saves

/** @typedef {{version: 1, last: string, works: Record<string, string>}} Kept */

/** The LMS puts it on a window above this one, or above the one that opened it. */
function findApi() {
  for (const start of [window, window.top?.opener]) {
    for (let at = start; at; at = at.parent === at ? null : at.parent) {
      try {
        if (at.API?.LMSInitialize) return at.API
      } catch {
        // That window is another site's.
      }
    }
  }
  return null
}

/** One session with the LMS, for as long as this document lives. */
function openLms() {
  const api = findApi()
  if (!api) return null
  const began = Date.now()
  const ask = (/** @type {string} */ name, /** @type {string[]} */ ...args) => {
    try {
      return String(api[name](...args) ?? "")
    } catch {
      return ""
    }
  }
  // After a reload some refuse a second start, and go on working.
  ask("LMSInitialize", "")
  /** What the LMS holds. @type {Record<string, string>} */
  const held = { "cmi.suspend_data": ask("LMSGetValue", "cmi.suspend_data") }
  const name = ask("LMSGetValue", "cmi.core.student_name")
  let [timer, refused, uncommitted, finished] = [0, false, false, false]

  const lms = {
    learner: () => ({ name, state: held["cmi.suspend_data"] }),
    /** @type {(is: boolean) => void} */
    onTrouble: () => {},
    /** @param {Record<string, string>} values */
    report(values) {
      // Without "suspend", the next visit would be a new attempt.
      const news = Object.entries({ ...values, "cmi.core.exit": "suspend" }).filter(([key, value]) => held[key] !== value)
      const isMilestone = news.some(([key]) => key.startsWith("cmi.core."))
      refused = false
      for (const [key, value] of news) {
        if (ask("LMSSetValue", key, value) === "true") held[key] = value
        else refused ||= key === "cmi.suspend_data" || !/\.(min|max)$/.test(key) // those two are optional
      }
      if (isMilestone && news.some(([key, value]) => held[key] === value)) commit()
      else if (news.length || uncommitted) timer ||= setTimeout(commit, COMMIT_AFTER)
      lms.onTrouble(refused || uncommitted)
    },
  }

  function commit() {
    clearTimeout(timer)
    timer = 0
    uncommitted = ask("LMSCommit", "") !== "true"
    lms.onTrouble(refused || uncommitted)
  }

  // A phone may end a hidden page without a word.
  document.addEventListener("visibilitychange", () => document.hidden && timer && !finished && commit())
  addEventListener("pagehide", () => {
    if (finished) return
    finished = true
    ask("LMSSetValue", "cmi.core.session_time", new Date(Date.now() - began).toISOString().slice(11, 19))
    commit()
    ask("LMSFinish", "")
  })
  // Brought back by Back, the page would have a session that has ended.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload())
  return lms
}

const lms = openLms()

function canStore() {
  try {
    localStorage.setItem("corta-el-plano/prueba", "1")
    localStorage.removeItem("corta-el-plano/prueba")
    return true
  } catch {
    return false
  }
}

/** @param {import("../../static/screen.js").Tools} tools */
export function mount({ byId, data, left, on, onReply, recall, remember, send, sendFirst }) {
  const key = () => `tarea/${data.homework?.task}`
  /** @returns {Kept} */
  const kept = () => ({ version: 1, last: "", works: {}, ...recall(key()) })
  const isUnkept = !lms && !canStore()
  let arriving = false
  /** @type {string | null} */
  let written = null

  async function arrive() {
    if (arriving || !data.homework) return
    arriving = true
    const { last, works } = kept()
    await sendFirst("arrive", { last, kept: Object.values(works), lms: lms?.learner() ?? null })
    arriving = false
  }

  if (lms) lms.onTrouble = (is) => byId("unsaved-lms")?.toggleAttribute("hidden", !is)

  onReply(() => {
    if (!data.homework?.arrived) return arrive()
    const [{ student }, work] = [data.homework, data.memo ?? ""]
    if (work !== written) {
      const { works } = kept()
      remember(key(), { version: 1, last: student, works: student ? { ...works, [student]: work } : works })
      written = work
    }
    if (data.lms) lms?.report(data.lms)
    byId("unsaved-here")?.toggleAttribute("hidden", !isUnkept)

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

  on("change", "#own-file", (input) => {
    const [file] = input.files
    if (!file) return
    const reader = new FileReader()
    reader.onloadend = () => send("resume", { name: file.name, content: String(reader.result ?? "").split(",")[1] ?? "" })
    reader.readAsDataURL(file.slice(0, Number(input.dataset.limit)))
    input.value = "" // so that the same file can be chosen again
  })
}
