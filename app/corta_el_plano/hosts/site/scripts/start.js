// Starts Python's worker, and shows how far it has got.
import { say } from "../../../language/words.js"

/** A SCORM package has an address of its own, so a copy of each would fill the browser. */
export const keepsCopy = !document.querySelector("meta[name=start]")?.getAttribute("content")

export const worker = window.unsupported ? null : new Worker(new URL("worker.js", import.meta.url), { type: "module" })

const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("readystatechange", resolve)
  else resolve(null)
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
  const python = JSON.parse(document.getElementById("site-json")?.textContent ?? "")
  worker.postMessage({ ...python, root: new URL("./", location.href).href, keepsCopy })
}
