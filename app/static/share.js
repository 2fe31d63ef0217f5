import { send } from "./bridge.js"
import { on } from "./controls.js"

const field = document.getElementById("share-link")
const copied = document.getElementById("share-copied")

on("click", "#share-open", async () => {
  await send("hello") // wait for the address to catch up with the last action
  field.value = location.href
  copied.textContent = ""
  document.getElementById("share").showModal()
  field.select()
})

on("click", "#share-copy", () => {
  field.select()
  // navigator.clipboard does not exist over plain HTTP on a classroom network.
  if (document.execCommand("copy")) copied.textContent = copied.dataset.done
})
