// Starts Python at once, unless this is an embed, and shows how far it has got.
import { isEmbed } from "../../../live/visit/address.js"
import { firstLanguage } from "./languages.js"
import { say } from "../../../language/words.js"
import { startThread } from "./thread.js"

const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("readystatechange", resolve)
  else resolve(null)
}).then(() => `${document.getElementById("page")?.innerHTML}`)

export const thread = window.unsupported || isEmbed ? null : startThread()
thread?.follow(show)

/** Resolves once Python may be greeted. @type {Promise<unknown>} */
export const hasLanguage = new Promise((resolve) => {
  if (thread) firstLanguage(thread.fetchLanguage, parsed).then(resolve, () => show({ stage: "unreachable" }))
})

/** @param {import("./thread.js").News} news */
export async function show({ stage, share }) {
  await parsed
  const box = /** @type {HTMLElement} */ (document.getElementById("loading"))
  if (box.classList.contains("failed")) return
  const [text, bar] = box.children
  if (text.textContent !== say("loading", stage)) text.textContent = say("loading", stage)
  if (share !== undefined) return bar.setAttribute("value", String(share))
  box.classList.add("failed")
  if (!isEmbed) box.querySelector("button")?.addEventListener("click", () => location.reload())
}
