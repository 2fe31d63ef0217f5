// The lesson's typed answers, its drags on a picture, and where the focus goes.

/** @param {Tools} tools */
export function mount(tools) {
  const { byId, isEmbed, on, onReply, placeOf, send } = tools
  onReply(glider(tools))
  onReply(follower(tools))
  let shown = byId("scene-title")?.dataset.screen

  let isHelping = false // «Ver la respuesta» goes once pressed, and the answer takes its focus
  on("click", "#help", () => (isHelping = true))

  onReply(({ settled }) => {
    const title = byId("scene-title")
    if (title && title.dataset.screen !== shown) {
      shown = title.dataset.screen
      // The title stays within a scene, so a screen reader is sent to the new words.
      const start = shown.endsWith("/0") ? title : byId("words")
      // An embed that is in use brings them into sight in its host's page. Any other leaves it alone.
      if (!isEmbed || document.hasFocus()) start.focus({ preventScroll: !isEmbed })
      scrollTo(0, 0)
    } else if (title && isHelping && !byId("help")) byId("talk")?.focus({ preventScroll: true })
    isHelping &&= !settled
    if (byId("typed")?.readOnly) byId("typed").value = byId("typed").defaultValue
    for (const { dataset } of dragMarks()) {
      const [axis] = JSON.parse(dataset.along)
      byId(`plot-${dataset.drags}`).style.touchAction = axis ? "pan-x pinch-zoom" : "pan-y pinch-zoom"
    }
  })

  on("submit", "[data-respond]", (_, event) => {
    event.preventDefault()
    send("respond", { value: byId("typed").value })
  })

  on("click", "[data-share]", () => byId("share-open").click())


  /** @returns {any[]} */
  const dragMarks = () => [...document.querySelectorAll("[data-drags]")]

  /**
   * @param {HTMLElement} canvas
   * @param {PointerEvent} event
   */
  function drag({ dataset: { plot = "" } }, event) {
    const mark = dragMarks().find(({ dataset }) => dataset.drags === plot)
    const [slider, place] = [mark && byId(mark.dataset.slider), placeOf(plot, event)]
    // A finger's first touch may be the start of a scroll.
    const pressed = event.type === "pointerup" || (event.buttons === 1 && event.type === "pointermove")
    if (!slider || !place || !pressed) return
    const [axis, low, high] = JSON.parse(mark.dataset.along)
    const [before, min, max] = [slider.value, Number(slider.min), Number(slider.max)]
    slider.value = min + ((place[axis] - low) / (high - low)) * (max - min)
    if (slider.value !== before) slider.dispatchEvent(new Event("input", { bubbles: true }))
  }
  on("pointermove", "[data-plot]", drag)
  on("pointerup", "[data-plot]", drag)
}

const HALF_A_BUTTON = 24

/**
 * Where the page scrolls, shows a cue, and brings new feedback and «Siguiente» into sight.
 * @param {Tools} tools
 */
function follower({ byId, on, left }) {
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth"
  const showEnd = () => scrollTo({ top: document.body.scrollHeight, behavior })
  const state = () => ({
    screen: byId("scene-title")?.dataset.screen,
    said: byId("feedback")?.textContent.trim(),
    isDone: !byId("next")?.hasAttribute("aria-disabled"),
  })
  const root = document.documentElement
  const below = () => byId("main").getBoundingClientRect().bottom - innerHeight
  const cue = () => root.toggleAttribute("data-more", below() > HALF_A_BUTTON)
  let before = state()
  let isHeld = false

  function follow() {
    requestAnimationFrame(cue)
    if (isHeld) return // the page must not slide from under a drag
    const [last, now] = [before, state()]
    before = now
    const isSameStep = now.screen === last.screen
    // Within a step the feedback's room never shrinks, which would pull the page down.
    root.style.setProperty("--said", `${isSameStep ? byId("feedback")?.offsetHeight : 0}px`)
    const isNews = (now.isDone && !last.isDone) || (now.said && now.said !== last.said)
    if (isSameStep && isNews && !byId("asking")) showEnd()
  }
  // Not pointer events: those are cancelled when a slider takes the finger.
  for (const type of ["touchstart", "touchend", "touchcancel", "mousedown", "mouseup"]) {
    const hold = () => {
      isHeld = type === "touchstart" || type === "mousedown"
      requestAnimationFrame(follow)
    }
    addEventListener(type, hold, { capture: true, passive: true, signal: left })
  }
  for (const type of ["scroll", "resize"]) addEventListener(type, cue, { signal: left })
  on("click", "#cue", showEnd)
  return follow
}

const GLIDE_MS = 600
const HEIGHTS = { dots: ["y"], lines: ["y0", "y1"], curves: ["ys"] }

/**
 * Numbers, or lists of them, a share of the way. What has no counterpart is there at once.
 * @param {any} from
 * @param {any} to
 * @param {number} share
 * @returns {any}
 */
function between(from, to, share) {
  if (typeof to === "number") return typeof from === "number" ? from + (to - from) * share : to
  return from?.length === to.length ? Array.from(to, (each, at) => between(from[at], each, share)) : to
}

/** Bokeh has no transitions, so this plays those that `parts.gliding` asks for. @param {Tools} tools */
function glider({ modelNamed }) {
  /** @type {Map<string, {when?: string, values: any[]}>} */
  let before = new Map()
  /** Where a column caught on its way was going: a reply refills only those that changed. */
  const goals = new WeakMap()
  let request = 0

  /**
   * @param {string} plot
   * @returns {{value: any, set: (value: any) => void}[]}
   */
  function heightsOf(plot) {
    const range = modelNamed(plot).y_range
    const columns = Object.entries(HEIGHTS).flatMap(([layer, names]) =>
      names.map((name) => {
        const source = modelNamed(`${plot}-${layer}`)
        const value = goals.get(source.data[name]) ?? source.data[name]
        const set = (/** @type {any} */ now) => {
          goals.set(now, value)
          if (now !== source.data[name]) source.data = { ...source.data, [name]: now }
        }
        return { value, set }
      }),
    )
    return [...columns, { value: [range.start, range.end], set: ([start, end]) => range.setv({ start, end }) }]
  }

  return () => {
    cancelAnimationFrame(request)
    const [last, began] = [before, performance.now()]
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches
    /** @type {((share: number) => void)[]} */
    const moving = []
    before = new Map()
    for (const { dataset } of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-glides]"))) {
      const { glides: plot = "", when } = dataset
      const [heights, from] = [heightsOf(plot), last.get(plot)]
      before.set(plot, { when, values: heights.map(({ value }) => value) })
      heights.forEach(({ value, set }, at) => {
        if (still || !from || from.when === when) set(value)
        else moving.push((share) => set(between(from.values[at], value, share)))
      })
    }
    const step = () => {
      const time = Math.min((performance.now() - began) / GLIDE_MS, 1)
      for (const move of moving) move(1 - (1 - time) ** 3)
      if (time < 1 && moving.length) request = requestAnimationFrame(step)
    }
    step()
  }
}
