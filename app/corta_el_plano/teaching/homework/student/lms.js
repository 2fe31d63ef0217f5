// Inside a SCORM 1.2 package: keeps the work in the LMS, and a copy in this browser for what does not reach it.
// What is stored is a released format (docs/homework.md).

const COMMIT_AFTER = 2000 // an LMS may hold the page still while it saves
const RETRY_AFTER = 10_000
const [STATE, PLACE, EXIT] = ["cmi.suspend_data", "cmi.core.lesson_location", "cmi.core.exit"]
const [STATUS, SCORE] = ["cmi.core.lesson_status", "cmi.core.score.raw"]

/**
 * @typedef {(name: string, ...args: string[]) => string} Ask
 * @typedef {{work: string, isKnown: boolean, isSaved: boolean}} Copy Whether the LMS has had any of it, and all.
 */

/** The LMS puts its API on a window above this one, or above the one that opened it. @returns {Ask | null} */
function findLms() {
  for (const start of [window, window.top?.opener]) {
    for (let at = start; at; at = at.parent === at ? null : at.parent) {
      try {
        if (at.API?.LMSInitialize) return asking(at.API)
      } catch {
        // That window is another site's.
      }
    }
  }
  return null
}

/** @type {(api: any) => Ask} */
const asking = (api) => (name, ...args) => {
  try {
    return String(api[name](...args) ?? "")
  } catch {
    return ""
  }
}

/** Moodle answers "true" with no connection. It also serves this package, so one of our files tells. */
async function isReachable() {
  const patience = new AbortController()
  setTimeout(() => patience.abort(), RETRY_AFTER)
  const asked = fetch("site.json", { cache: "no-store", signal: patience.signal })
  return asked.then(({ status }) => status < 500, () => false)
}

/** Another value, which does no harm if the LMS is left with it. @type {(key: string, value: string) => string} */
function nearly(key, value) {
  if (key === STATUS) return value === "incomplete" ? "browsed" : "incomplete"
  if (key.includes(".score.")) return Math.abs(Number(value) - 0.01).toFixed(2)
  return key === EXIT ? "" : `${value} `
}

/**
 * Gets values to the LMS. Moodle sends only what has changed since its last try, even if that try
 * failed. So what was lost goes twice: first a little different, and then as it is.
 */
class Outbox {
  /** @param {Ask} ask @param {() => void} onChange */
  constructor(ask, onChange) {
    this.ask = ask
    this.onChange = onChange
    /** What the LMS's script holds, whether or not its server does. @type {Record<string, string>} */
    this.values = Object.fromEntries([STATE, PLACE, STATUS, SCORE].map((key) => [key, ask("LMSGetValue", key).trim()]))
    /** @type {Record<"unsent" | "lost" | "refused", Set<string>>} */
    this.keys = { unsent: new Set(), lost: new Set(), refused: new Set() }
    this.timer = 0
    this.isSending = this.hasFailed = this.hasArrived = this.isClosed = false
  }

  get isEmpty() {
    return !this.isSending && Object.values(this.keys).every(({ size }) => !size)
  }

  get isInTrouble() {
    return this.hasFailed || this.keys.refused.size > 0
  }

  /** @param {Record<string, string>} values @param {boolean} inDoubt Those that it holds already may not have arrived. */
  put(values, inDoubt = false) {
    const { unsent, lost, refused } = this.keys
    for (const [key, value] of Object.entries(values)) {
      if (inDoubt) lost.add(key)
      if (this.values[key] === value) refused.delete(key)
      else if (this.ask("LMSSetValue", key, value) === "true") {
        this.values[key] = value
        unsent.add(key)
        refused.delete(key)
      } else if ([STATE, STATUS, SCORE].includes(key)) refused.add(key) // an LMS may do without the others
    }
    if (inDoubt || unsent.has(STATUS) || unsent.has(SCORE)) this.send()
    else if (unsent.size) this.timer ||= setTimeout(() => this.send(), COMMIT_AFTER)
    this.onChange()
  }

  async send() {
    const { unsent, lost } = this.keys
    if (this.isSending || this.isClosed || !(unsent.size || lost.size)) return
    clearTimeout(this.timer)
    this.timer = 0
    this.isSending = true
    // Moodle may send without waiting, and the second request must not overtake the first.
    const again = this.sendNearly()
    if (again.length) await isReachable()
    if (this.isClosed) return
    const keys = [...again, ...unsent]
    unsent.clear()
    for (const key of again) lost.delete(key)
    this.hasFailed = !(this.commit(again) && (await isReachable()))
    this.isSending = false
    if (this.hasFailed) {
      for (const key of keys) lost.add(key)
      this.timer ||= setTimeout(() => this.send(), RETRY_AFTER)
    } else {
      this.hasArrived = true
      if (lost.size) this.send()
      else this.put({})
    }
    this.onChange()
  }

  sendNearly() {
    for (const key of this.keys.lost) if (!(key in this.values)) this.keys.lost.delete(key)
    const keys = [...this.keys.lost]
    for (const key of keys) this.ask("LMSSetValue", key, nearly(key, this.values[key]))
    if (keys.length) this.ask("LMSCommit", "")
    return keys
  }

  /** @param {string[]} again */
  commit(again) {
    for (const key of again) this.ask("LMSSetValue", key, this.values[key])
    return this.ask("LMSCommit", "") === "true"
  }

  /** @param {number} milliseconds */
  close(milliseconds) {
    if (this.isClosed) return
    this.isClosed = true
    this.ask("LMSSetValue", "cmi.core.session_time", new Date(milliseconds).toISOString().slice(11, 19))
    this.commit(this.sendNearly())
    this.ask("LMSFinish", "")
  }
}

/**
 * One session with the LMS, for as long as this document lives.
 * @param {string} task
 * @param {Tools} tools
 */
function openSession(task, { byId, recall, remember }) {
  const ask = findLms()
  if (!ask) return null
  const began = Date.now()
  // After a reload some refuse a second start, and go on working.
  ask("LMSInitialize", "")
  const [id, name, mode] = ["student_id", "student_name", "lesson_mode"].map((each) => ask("LMSGetValue", `cmi.core.${each}`))
  const counts = mode !== "review" && mode !== "browse"
  const outbox = new Outbox(ask, () => {
    byId("unsaved-lms")?.toggleAttribute("hidden", !(counts && outbox.isInTrouble))
    if (counts) keep({ isSaved: outbox.isEmpty && !inDoubt, ...(outbox.hasArrived && { isKnown: true }) })
  })
  const { values } = outbox

  // SCORM does not tell attempts apart, so each is given a name, which a reset takes with it.
  const key = `aula-virtual/${task}/${id}`
  /** @returns {Record<string, Copy>} */
  const copies = () => recall(key)?.attempts ?? {}
  const unknown = id && counts && Object.keys(copies()).find((each) => !copies()[each].isKnown)
  const attempt = values[PLACE].split(" ")[0] || unknown || Math.random().toString(36).slice(2, 10)
  /** @param {Partial<Copy>} news */
  function keep(news) {
    remember(key, { version: 1, attempts: { ...copies(), [attempt]: { ...copies()[attempt], ...news } } })
  }
  let inDoubt = copies()[attempt]?.isSaved === false
  let work = ""

  // On leaving, Moodle takes "not attempted" for "completed". Without "suspend", the next visit is a new attempt.
  const isNew = ["", "not attempted"].includes(values[STATUS])
  if (counts) {
    if (!(attempt in copies())) keep({ isKnown: Boolean(values[PLACE]) })
    outbox.put({ [STATUS]: isNew ? "incomplete" : values[STATUS], [EXIT]: "suspend", [PLACE]: values[PLACE] || attempt })
  } else if (isNew) outbox.put({ [STATUS]: "browsed" })

  // A phone may end a hidden page without a word.
  document.addEventListener("visibilitychange", () => document.hidden && outbox.send())
  addEventListener("online", () => outbox.send())
  addEventListener("pagehide", () => outbox.close(Date.now() - began))
  // Brought back by Back, the page would have a session that has ended.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload())

  return {
    task,
    key,
    /** As lms.Learner. */
    learner: () => ({
      name,
      counts,
      attempt,
      copies: [work, copies()[attempt]?.work ?? ""],
      state: values[STATE],
      marks: values[PLACE].split(" ")[1] ?? "",
      status: values[STATUS],
      score: Number(values[SCORE] || NaN),
    }),
    /** @param {{work: string, values: Record<string, string>}} news */
    report(news) {
      if (counts && news.work !== work) keep({ work: news.work })
      work = news.work
      const again = inDoubt && STATE in news.values
      if (again) inDoubt = false
      outbox.put(again ? { ...news.values, [EXIT]: "suspend" } : news.values, again)
    },
    isBehind: () => counts && (copies()[attempt]?.work ?? "") !== work,
  }
}

/** @type {ReturnType<typeof openSession>} */
let opened = null

/** It runs before page.js, so Python hears of the LMS before it hears of anyone else's work. @param {Tools} tools */
export function mount(tools) {
  const { data, left, onReply, sendFirst } = tools
  if (!data.homework) return
  const session = (opened ??= openSession(data.homework.task, tools))
  if (!session || session.task !== data.homework.task) return
  let entering = false

  const enter = async () => {
    if (entering) return
    entering = true
    await sendFirst("enter_lms", { learner: session.learner() })
    entering = false
  }

  onReply(() => (data.homework?.arrived ? data.lms && session.report(data.lms) : enter()))
  // Another tab has gone further, and this one must not write over that.
  addEventListener("storage", (event) => event.key?.endsWith(session.key) && session.isBehind() && enter(), { signal: left })
}
