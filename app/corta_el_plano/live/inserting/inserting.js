// The «Insertar» dialog. It loads on the first press, and its preview lives only while it is open.
import { data, send } from "../visit/bridge.js"
import { byId, on } from "../frame/controls.js"
import { morph } from "../frame/morph.js"
import { uniqueName, urlOf } from "../visit/address.js"

const HEIGHT = "720" // pixels: all of «Plano» or of a scene, in two columns

const dialog = Object.assign(document.createElement("dialog"), { id: "inserting" })
dialog.setAttribute("aria-labelledby", "inserting-title")
dialog.addEventListener("close", () => dialog.replaceChildren())
document.body.append(dialog)

/** @param {string} address */
function frameFor(address) {
  // An embed has no menu in which to choose a language.
  const [language] = document.documentElement.lang.split("-")
  // A browser keeps an embed's work under its address, so each copy has an address of its own.
  const query = `?lang=${language}&copia=${uniqueName().slice(0, 5)}&${address.slice(1)}`
  const src = new URL(urlOf(query), location.href)
  const { title } = byId("embed-preview").dataset
  const frame = Object.assign(document.createElement("iframe"), { src, title, width: "100%", height: HEIGHT })
  frame.setAttribute("style", "border: 0")
  return frame
}

export async function show() {
  /** @type {NodeListOf<HTMLInputElement>} */
  const unticked = dialog.querySelectorAll("#inserting-controls input:not(:checked)")
  const withheld = [...unticked].map((box) => box.value)
  await send("insert", { site: location.origin, withheld, with_work: byId("inserting-work")?.checked ?? true })
  const { html, address } = data.insert
  morph(dialog, html)
  if (address) {
    const script = new URL(JSON.parse(byId("session-json").textContent).script, location.href)
    const line = byId("inserting-script").checked ? `\n<script async src="${script}"></script>` : ""
    byId("snippet").value = Object.assign(frameFor(address), { loading: "lazy" }).outerHTML + line
    byId("embed-preview").replaceChildren(frameFor(address))
  }
  if (!dialog.open) dialog.showModal()
}

on("change", "#inserting input", show)

on("click", "#snippet-copy", () => {
  byId("snippet").select()
  // navigator.clipboard does not exist over plain HTTP on a classroom network.
  if (document.execCommand("copy")) byId("snippet-copied").textContent = byId("snippet-copied").dataset.done
})
