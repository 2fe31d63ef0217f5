// «Compartir»: the link, and the files to take away.
import { data, send } from "./bridge.js"
import { on } from "./controls.js"
import { withKeptFiles } from "./files.js"
import { urlOf } from "./journal.js"
import { pictureOfPlane } from "./picture.js"

const byId = (id) => document.getElementById(id)

export function save(blob, name) {
  const address = URL.createObjectURL(blob)
  Object.assign(document.createElement("a"), { href: address, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(address), 60_000)
}

on("click", "#share-open", async () => {
  await send("share")
  const { address } = data.share
  byId("share-fits").hidden = !address
  byId("share-too-large").hidden = Boolean(address)
  byId("share-link").value = address ? new URL(urlOf(address), location).href : ""
  byId("share-copied").textContent = ""
  byId("share").showModal()
  byId("share-link").select()
})

on("click", "#share-copy", () => {
  byId("share-link").select()
  // navigator.clipboard does not exist over plain HTTP on a classroom network.
  if (document.execCommand("copy")) byId("share-copied").textContent = byId("share-copied").dataset.done
})

on("click", "[data-download]", async ({ dataset }) => {
  await send(dataset.download, JSON.parse(dataset.args ?? "{}"))
  const { file, lacking } = data
  if (file) save(new Blob([lacking ? await withKeptFiles(file.text, lacking) : file.text]), file.name)
})

on("click", "#save-picture", async () => save(await pictureOfPlane(), "plano.png"))

// Only teachers pack a task, so nobody else loads the script.
on("click", "[data-pack]", async (button) => (await import("./pack.js")).pack(button))
