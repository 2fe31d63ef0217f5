// Brings files, pasted cells and saved work to Python (pages/data_page.py).
import { data, onReply, send } from "./bridge.js"
import { on } from "./controls.js"
import { forgetAll, keep, kept } from "./shelf.js"

const PIECE_BYTES = 300_000

let drafted = null // the file in the preview: {digest, bytes}
let restoring = null
let taken = null
let queue = Promise.resolve()

function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result.slice(reader.result.indexOf(",") + 1))
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(blob)
  })
}

const fromBase64 = (text) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)).buffer

/** One file at a time. Past `limit` only its size travels, for Python to word the refusal. */
function upload(purpose, blob, name = "", limit = Infinity) {
  queue = queue.then(async () => {
    const bar = document.getElementById("sending")
    bar.hidden = false
    try {
      for (let offset = 0; blob.size <= limit && offset < blob.size; offset += PIECE_BYTES) {
        bar.firstElementChild.value = offset / blob.size
        await send("receive", { offset, piece: await base64(blob.slice(offset, offset + PIECE_BYTES)) })
      }
    } catch {
      // The file could not be read. Python says so on seeing that pieces are missing.
    }
    await send("received", { purpose, name, size: blob.size })
    bar.hidden = true
  })
  return queue
}

async function preview(blob, name) {
  const limit = Number(document.getElementById("data").dataset.limit)
  const bytes = blob.size <= limit ? await blob.arrayBuffer().catch(() => null) : null
  await upload("table", bytes ? new Blob([bytes]) : blob, name, limit)
  if (bytes) drafted = { digest: document.getElementById("accept-draft")?.dataset.digest, bytes }
}

async function keepOrWarn(digest, bytes) {
  try {
    await keep(digest, bytes)
  } catch {
    alert(document.getElementById("data").dataset.unkept)
  }
}

function takeFile(input) {
  const [file] = input.files
  input.value = "" // so that the same file can be chosen again
  return file
}

on("change", "#table-file", (input) => {
  const file = takeFile(input)
  if (file) preview(file, file.name)
})

on("click", "#read-pasted", () => preview(new Blob([document.getElementById("pasted").value])))

on("click", "#accept-draft", async ({ dataset }) => {
  if (drafted?.digest === dataset.digest) await keepOrWarn(drafted.digest, drafted.bytes)
  document.getElementById("data").close()
  send("accept_draft")
})

on("change", "#work-file", async (input) => {
  const file = takeFile(input)
  if (!file) return
  await upload("work", file, file.name, Number(input.dataset.limit))
  if (!data.opened) return
  const { address, digest } = data.opened
  if (digest) await keepOrWarn(digest, fromBase64(JSON.parse(await file.text()).file))
  location.assign(address)
})

on("click", "#forget-files", async (button) => {
  await forgetAll()
  button.textContent = button.dataset.done
})

// A shared link brought its file along. If it cannot be kept, it just stays in the address.
onReply(() => {
  if (!data.to_keep || taken === data.to_keep.digest) return
  taken = data.to_keep.digest
  keep(taken, fromBase64(data.to_keep.content)).then(() => send("now_kept"), () => {})
})

// After a reload or a restart, the address names a file that only this browser has.
onReply(async () => {
  if (!data.wanted) restoring = null
  if (!data.wanted || restoring === data.wanted) return
  restoring = data.wanted
  const bytes = await kept(restoring).catch(() => null)
  if (bytes) upload("kept", new Blob([bytes]))
  else send("not_kept")
})
