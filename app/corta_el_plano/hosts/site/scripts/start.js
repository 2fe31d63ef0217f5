// Starts Python's worker, and shows how far it has got.
import { firstLanguage, languageFetcher } from "./languages.js"
import { say } from "../../../language/words.js"

/** A SCORM package has an address of its own, so a copy of each would fill the browser. */
export const keepsCopy = !document.querySelector("meta[name=start]")?.getAttribute("content")

export const worker = window.unsupported ? null : new Worker(new URL("worker.js", import.meta.url), { type: "module" })

const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("readystatechange", resolve)
  else resolve(null)
}).then(() => `${document.getElementById("page")?.innerHTML}`)

const python = JSON.parse(document.getElementById("site-json")?.textContent ?? "")
const setup = { ...python, root: new URL("./", location.href).href, keepsCopy }
export const fetchLanguage = languageFetcher(/** @type {Worker} */ (worker), setup)
/** Resolves once Python may be greeted. @type {Promise<unknown>} */
export const hasLanguage = new Promise((resolve) => {
  if (worker) firstLanguage(fetchLanguage, parsed).then(resolve, () => show({ stage: "unreachable" }))
})

/** @param {{stage: string, share?: number}} news Without a share, it is a failure. */
async function show({ stage, share }) {
  await parsed
  const box = /** @type {HTMLElement} */ (document.getElementById("loading"))
  if (box.classList.contains("failed")) return
  const [text, bar] = box.children
  if (text.textContent !== say("loading", stage)) text.textContent = say("loading", stage)
  if (share !== undefined) return bar.setAttribute("value", String(share))
  box.classList.add("failed")
  box.querySelector("button")?.addEventListener("click", () => location.reload())
}

if (worker) {
  worker.addEventListener("message", ({ data }) => data.stage && show(data))
  // An error with no message is a script that did not come.
  worker.addEventListener("error", ({ message }) => show({ stage: message ? "crashed" : "unreachable" }))
  worker.postMessage(setup)
}
