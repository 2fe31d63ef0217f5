// The browser keeps each lesson's address (docs/links.md), and brings it back to a new visit.
// Nothing joins two students' lessons unasked: the next one at this computer may be someone else.

const MOST_KEPT = 50

/** @typedef {{id: number, scene: number, finished: number, address: string}} Entry */

/** @param {Tools} tools */
export function mount({ byId, currentAddress, data, isEmbed, left, on, onReply, recall, remember, say, send, sendFirst }) {
  if (!data.progress || isEmbed) return // a room, a task and an embed keep their own
  const screen = () => byId("scene-title").dataset.screen
  let isAsking = false
  let written = ""
  /** @type {number | null} */
  let editsOnArrival = null
  /** What to say above the scene, until the student moves on. */
  let greeting = { kind: "", screen: "" }

  /** The latest first. @returns {{last: number | null, lessons: Entry[]}} */
  function kept() {
    const stored = recall("leccion")
    const all = stored?.version === 1 ? stored.lessons : []
    const lessons = all.map((/** @type {any} */ { seed, ...entry }) => ({ id: seed, ...entry }))
    return { last: stored && "last" in stored ? stored.last : (lessons[0]?.id ?? null), lessons }
  }
  const store = (/** @type {object} */ changes) => remember("leccion", { version: 1, ...kept(), ...changes })
  const find = (/** @type {number | null} */ id) => kept().lessons.find((each) => each.id === id)
  const workOf = (/** @type {Entry} */ { address }) => ({ work: address.split("estado=")[1] })

  /** A link with no work goes on with the last lesson, and an old link with its own. */
  async function arrive() {
    const [{ id, edits }, { last }] = [data.progress, kept()]
    const own = find(id ?? last)
    if (own) {
      isAsking = true
      const isAnswered = await sendFirst("resume", workOf(own))
      if (!isAnswered || left.aborted) return
    }
    isAsking = false
    if (editsOnArrival === null) {
      editsOnArrival = data.progress.edits
      const hasMore = id === null ? own : edits !== editsOnArrival
      const kind = hasMore ? "resumed" : last !== id && find(last) && "other"
      greeting = { kind: kind || "", screen: screen() }
    }
    keep()
  }

  function keep() {
    const { edits, ...progress } = data.progress
    const address = currentAddress()
    if (progress.id !== null && address !== written && address.includes("estado=")) {
      if (!written) navigator.storage?.persist?.()
      written = address
      const { last, lessons } = kept()
      const others = lessons.filter((each) => each.id !== progress.id)
      const spared = [...others].sort((a, b) => b.finished - a.finished).slice(0, MOST_KEPT - 1)
      store({
        // A look at a classmate's link does not make it the lesson to go on with.
        last: last === null || edits !== editsOnArrival ? progress.id : last,
        lessons: [{ ...progress, address }, ...others.filter((each) => spared.includes(each))],
      })
    }
    // A scene that was still being computed changes its screen too, with no move.
    if (greeting.screen !== screen() && edits !== editsOnArrival) greeting.kind = ""
    for (const kind of ["resumed", "other"]) byId(`kept-${kind}`).hidden = greeting.kind !== kind
  }

  let hasArrived = false
  onReply(({ isNew }) => {
    if (isNew || !hasArrived) arrive()
    else if (!isAsking) keep()
    hasArrived = true
  })
  addEventListener("storage", (event) => event.key?.endsWith("/leccion") && arrive(), { signal: left })

  on("click", "[data-anew]", async () => {
    const args = { on_arrival: greeting.kind === "resumed" }
    greeting.kind = ""
    await send("anew", args)
    store({ last: null })
  })

  on("click", "[data-join]", ({ dataset }) => {
    const other = find(dataset.join ? Number(dataset.join) : kept().last)
    greeting.kind = ""
    if (other) send("resume", workOf(other)).then(() => store({ last: data.progress?.id ?? other.id }))
  })
  on("click", "[data-kept]", ({ dataset }) => store({ last: Number(dataset.kept) }))

  on("click", "[data-open=index]", () => {
    const others = kept().lessons.filter((each) => each.id !== data.progress.id)
    byId("kept-others").hidden = !others.length
    byId("kept-list").replaceChildren(...others.map(row))
  })

  /** @param {Entry} entry */
  function row({ id, scene, finished, address }) {
    const item = document.createElement("li")
    item.append(...byId("kept-row").cloneNode(true).children)
    const [words, link, button] = /** @type {any} */ (item.children)
    words.textContent = say("kept", "progress", { scene, finished })
    // With its path, the link starts a visit of its own, on its own work.
    link.href = location.pathname + address
    link.dataset.kept = button.dataset.join = id
    return item
  }
}
