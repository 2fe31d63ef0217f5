// «Compartir»: the link, and the files to take away.
import { data, onReply, send } from "../live/visit/bridge.js"
import { on } from "../live/frame/controls.js"
import { save } from "../live/frame/saving.js"
import { fromBase64, withKeptFiles } from "./files.js"
import { urlOf } from "../live/visit/address.js"
import { pictureOfPlane } from "../charts/picture.js"

const byId = (id) => document.getElementById(id)

function extraBox([digest, words]) {
  const label = Object.assign(document.createElement("label"), { className: "check" })
  label.append(Object.assign(document.createElement("input"), { type: "checkbox", value: digest }), words)
  return label
}

on("click", "#share-open", async () => {
  await send("share")
  const { address, about, extras } = data.share
  byId("share-fits").hidden = !address
  byId("share-about").textContent = about
  if (byId("share-extras")) {
    byId("share-extras").hidden = !Object.keys(extras).length
    byId("share-boxes").textContent = byId("share-problem").textContent = ""
    byId("share-boxes").append(...Object.entries(extras).map(extraBox))
  }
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

/** A large workbook's table takes a while to write, and comes in a later reply. */
function untilSaved() {
  return new Promise((resolve) => {
    const stop = onReply(() => data.saving || resolve(stop()))
  })
}

on("click", "[data-download]", async (button) => {
  const { download, args = "{}" } = button.dataset
  const isWork = download === "save_work" && button.closest("#share")
  const whole = [...document.querySelectorAll("#share-boxes :checked")].map((box) => box.value)
  await send(download, isWork && whole.length ? { whole } : JSON.parse(args))
  if (download === "save_work" && data.saving) await untilSaved()
  const { file, lacking, unsaved = "" } = data
  if (isWork) byId("share-problem").textContent = unsaved
  if (file?.base64) save(new Blob([fromBase64(file.base64)]), file.name)
  else if (file) save(new Blob([lacking ? await withKeptFiles(file.text, lacking) : file.text]), file.name)
})

on("click", "#save-picture", async ({ dataset }) => save(await pictureOfPlane(), dataset.name))
