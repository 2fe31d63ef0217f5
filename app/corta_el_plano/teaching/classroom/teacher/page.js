// The teacher's browser keeps the secrets of its rooms, and the server's key if it has had it (hosts/server/key.js).

const MOST_SECRETS = 400
const TYPE_SIZES = [1.25, 1.15, 1.05, 1, 0.95, 0.9] // in rem

/** @param {Tools} tools */
export function mount({ byId, data, left, on, onReply, recall, remember, send, sendFirst }) {
  /** @returns {string[]} */
  const secrets = () => recall("aulas")?.secrets ?? []
  const base = location.origin + location.pathname
  const held = () => [...secrets(), recall("clave")].filter(Boolean).slice(-MOST_SECRETS)
  const arrive = () => sendFirst("arrive", { base, secrets: held(), kept: recall("aula"), drafted: recall("borrador") ?? "" })
  let arriving = false

  onReply(async () => {
    if (data.secret && !secrets().includes(data.secret)) {
      remember("aulas", { version: 2, secrets: [...secrets(), data.secret].slice(-MOST_SECRETS) })
    }
    if (data.secret && data.secret === recall("aula")?.secret) remember("aula", null)

    // A student who has left the room finds their way back.
    const code = byId("join")?.elements.aula
    if (code && !code.defaultValue) code.defaultValue = recall("codigo") ?? ""
    showClocks()
    fitSlide()

    if (data.arrived !== false || arriving) return
    arriving = true
    await arrive()
    arriving = false
  })

  // Another window has made a room, or the key has come to it or to this one.
  addEventListener("storage", ({ key }) => /\/(aulas|clave|borrador)$/.test(key ?? "") && arrive(), { signal: left })
  addEventListener("hashchange", arrive, { signal: left })

  on("change", "#ask", () => byId("directing").close())

  on("submit", "#pairing", (_, event) => {
    event.preventDefault()
    send("pair", { value: byId("device").value })
  })

  /** A board is always projected, whatever «Proyector» says of the other pages. @param {boolean} isBoard */
  function project(isBoard) {
    const root = document.documentElement
    const wanted = isBoard || recall("proyector") === true
    if (root.hasAttribute("data-projector") === wanted) return
    root.toggleAttribute("data-projector", wanted)
    dispatchEvent(new Event("resize"))
  }
  left.addEventListener("abort", () => project(false))

  /** Nobody scrolls a projector, so a slide's words take the largest type at which they all fit. */
  function fitSlide() {
    project(Boolean(byId("above")))
    const telling = document.querySelector(".slide > .telling")
    for (const size of telling ? TYPE_SIZES : []) {
      document.documentElement.style.setProperty("--slide-type", `${size}rem`)
      if (telling && telling.scrollHeight <= telling.clientHeight) break
    }
  }
  addEventListener("resize", fitSlide, { signal: left })

  on("click", "#more-trees", () => {
    const trees = document.getElementsByClassName("gallery")[0]
    const isAtEnd = trees.scrollTop + trees.clientHeight >= trees.scrollHeight - 1
    trees.scrollTo(0, isAtEnd ? 0 : trees.scrollTop + trees.clientHeight)
  })

  function showClocks() {
    for (const clock of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-since]"))) {
      const seconds = Date.now() / 1000 - Number(clock.dataset.since) + ahead
      clock.textContent = String(Math.max(0, Math.floor(seconds / 60)))
    }
  }
  // How far the server's clock is from this device's.
  let ahead = 0
  onReply(({ changed }) => changed.has("clock") && data.clock && (ahead = data.clock - Date.now() / 1000))
  const ticking = setInterval(showClocks, 5000)
  left.addEventListener("abort", () => clearInterval(ticking))
}
