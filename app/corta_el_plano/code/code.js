// «Ver el código»: a panel beside the page. While it is open, each reply brings its program.
import { say } from "../language/words.js"
import { data, onReply, send, sendFirst } from "../live/visit/bridge.js"
import { byId, on } from "../live/frame/controls.js"
import { morph } from "../live/frame/morph.js"
import { save } from "../live/frame/saving.js"

const style = Object.assign(document.createElement("link"), {
  rel: "stylesheet",
  href: new URL("code.css", import.meta.url).href,
})
const styled = new Promise((resolve) => (style.onload = style.onerror = resolve))
document.head.append(style)

const panel = Object.assign(document.createElement("aside"), { id: "code", hidden: true })
byId("page").after(panel)

let isOpen = false
let view = "ensembles"
let step = 0
/** The screen and the view that the lines on show belong to. */
let shown = ""
/** The whole program, once it has been fetched for copying. */
let whole = ""

const ask = () => sendFirst("show_code", { view: isOpen ? view : null, step })
const lines = () => [...panel.querySelectorAll(".listing code")]

export async function toggle() {
  isOpen = Boolean(panel.hidden)
  await styled
  if (!isOpen) show()
  await ask()
  if (isOpen) byId("code-scroller")?.focus({ preventScroll: true })
  else (byId("code-open")?.offsetParent ? byId("code-open") : byId("menu")).focus({ preventScroll: true })
}

function show(isChanged = false) {
  panel.hidden = !(isOpen && byId("code-open") && data["code/panel"])
  if (panel.hidden) {
    shown = ""
    return document.documentElement.removeAttribute("data-code")
  }
  if (!panel.firstChild) panel.innerHTML = data["code/panel"]
  panel.setAttribute("aria-label", say("code-panel", "name"))
  byId("code").querySelector(`[value="${view}"]`).checked = true
  document.documentElement.setAttribute("data-code", view)

  const now = data["code/of"]
  if (now === shown && !isChanged) return
  const before = lines().map((line) => line.textContent)
  morph(byId("code-body"), data.code ?? "")
  byId("code-files").hidden = view === "inside" || !data.code
  byId("code-copied").textContent = whole = ""
  if (now !== shown) byId("code-scroller").scrollTop = 0
  else if (view !== "inside" && before.length) markChanges(before)
  shown = now
  bringIntoSight(panel.querySelector(".changed, [aria-current]"))
}

/** A line has changed if the program had fewer like it. @param {(string | null)[]} before */
function markChanges(before) {
  for (const line of lines()) {
    const at = before.indexOf(line.textContent)
    if (at >= 0) before.splice(at, 1)
    else if (line.textContent) line.classList.add("changed")
  }
}

/** scrollIntoView would move the page as well. @param {Element | null} line */
function bringIntoSight(line) {
  if (!line) return
  const scroller = byId("code-scroller")
  const [{ top, bottom, left }, frame] = [line.getBoundingClientRect(), scroller.getBoundingClientRect()]
  const walk = panel.querySelector(".walk")?.getBoundingClientRect()
  const start = walk && walk.right > left + 1 ? walk.bottom : frame.top // it stands above the lines, or beside them
  if (top < start || bottom > frame.bottom) scroller.scrollTop += (top + bottom - start - frame.bottom) / 2
}

onReply(({ isNew, changed }) => {
  if (data.shell) panel.innerHTML = shown = "" // it was in another language
  if (!isOpen) return
  // A new session knows nothing of the panel.
  if (isNew) ask()
  else show(changed.has("code"))
})

/** @param {string} kind */
async function fetched(kind) {
  await send("code_file", { library: view, kind })
  return data.file
}

/** navigator.clipboard does not exist over plain HTTP. @param {string} text */
function copy(text) {
  const focused = /** @type {HTMLElement} */ (document.activeElement)
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true })
  field.className = "unseen"
  panel.append(field)
  field.select()
  const isCopied = document.execCommand("copy")
  field.remove()
  focused?.focus({ preventScroll: true })
  return isCopied
}

on("click", "#code-close", toggle)
on("click", "#code-size", (button) => {
  button.title = say("code-panel", document.documentElement.toggleAttribute("data-code-large") ? "shorter" : "taller")
  button.setAttribute("aria-label", button.title)
})
on("keydown", "#code", (_, event) => event.key === "Escape" && toggle())
on("change", "[name=code-view]", (input) => {
  view = input.value
  ask()
})
on("click", "[data-code-step]", ({ dataset }) => {
  const last = Number(byId("code-place").dataset.last)
  step = Math.max(0, Math.min(Math.min(step, last) + Number(dataset.codeStep), last))
  ask()
})
on("click", "[data-code-file]", async ({ dataset }) => {
  const file = await fetched(dataset.codeFile)
  if (file) save(new Blob([file.text]), file.name)
})
// A browser may refuse to copy so long after the press. The next press then has the text at hand.
on("click", "[data-code-copy]", async () => {
  whole ||= (await fetched("py"))?.text ?? ""
  const status = byId("code-copied")
  if (whole) status.textContent = copy(whole) ? status.dataset.done : status.dataset.again
})
