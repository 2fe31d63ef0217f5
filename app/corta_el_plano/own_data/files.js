// Brings files, pasted cells and saved work to Python (own_data/chooser.py).
import { data, onReply, send, sendFirst } from "../live/visit/bridge.js"
import { byId, on } from "../live/frame/controls.js"
import { openAnew } from "../live/frame/navigation.js"
import { forgetAll, keep, kept } from "./shelf.js"

const PIECE_BYTES = 300_000
const MOST_UPLOADS = 12
const RETRY_AFTER = 10_000

/** The file in the preview. @type {{digest?: string, name: string, bytes: ArrayBuffer} | null} */
let drafted = null
/** @type {string | null} */
let taken = null
let restoring = false
let queue = Promise.resolve()

/** @type {(blob: Blob) => Promise<string>} */
function base64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""))
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(blob)
  })
}

/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)).buffer

/**
 * False if the connection was lost on the way, and with it the pieces.
 * @param {{purpose: string, name: string, size: number}} about
 * @param {Blob} content
 */
async function sendWhole(about, content) {
  const { size } = about
  let connected = true
  const lose = onReply(({ isNew }) => isNew && (connected = false))
  try {
    for (let offset = 0; offset < content.size; offset += PIECE_BYTES) {
      byId("sending")?.firstElementChild.setAttribute("value", offset / size)
      // If the file cannot be read, Python says so on seeing that pieces are missing.
      const piece = await base64(content.slice(offset, offset + PIECE_BYTES)).catch(() => "")
      if (!(await sendFirst("receive", { size, offset, piece })) || !connected) return false
      if (data.upload_refused) return true
    }
    return (await sendFirst("received", about)) && connected
  } finally {
    lose()
  }
}

/**
 * One file at a time. Past `limit` only its size travels, for Python to word the refusal.
 * @param {"table" | "kept" | "work"} purpose
 * @param {Blob} blob
 */
function upload(purpose, blob, name = "", limit = Infinity) {
  const content = blob.size <= limit ? blob : new Blob()
  queue = queue.then(async () => {
    byId("sending")?.removeAttribute("hidden")
    while (byId("data") && !(await sendWhole({ purpose, name, size: blob.size }, content)));
    byId("sending")?.setAttribute("hidden", "")
  })
  return queue
}

/** @param {Blob} blob */
async function preview(blob, name = "") {
  const limit = Number(byId("data").dataset.limit)
  const bytes = blob.size <= limit ? await blob.arrayBuffer().catch(() => null) : null
  await upload("table", bytes ? new Blob([bytes]) : blob, name, limit)
  byId("data")?.scrollTo(0, 0)
  if (bytes && !data.upload_refused) drafted = { digest: byId("accept-draft")?.dataset.digest, name, bytes }
}

/**
 * @param {string} digest
 * @param {ArrayBuffer} bytes
 */
async function keepOrWarn(digest, bytes) {
  await keep(digest, bytes).catch(() => alert(byId("data").dataset.unkept))
}

/** @type {(input: any) => File | undefined} */
function takeFile(input) {
  const [file] = input.files
  input.value = "" // so that the same file can be chosen again
  return file
}

on("change", "#table-file", (input) => {
  const file = takeFile(input)
  if (file) preview(file, file.name)
})

on("click", "#read-pasted", () => preview(new Blob([byId("pasted").value])))

async function accept() {
  const upload = JSON.parse(byId("accept-draft").dataset.upload)
  if (drafted && drafted.digest === upload.digest) await keepOrWarn(upload.digest, drafted.bytes)
  byId("data").close()
  await send("use_upload", { upload })
}

// After a correction, such as a word typed just now, the file may still be being read again.
on("click", "#accept-draft", async () => {
  while (byId("accept-draft")?.hasAttribute("data-reading")) {
    await new Promise((resolve) => {
      const stop = onReply(() => resolve(stop()))
    })
  }
  if (document.querySelector("#data[open] #accept-draft:not([aria-disabled])")) await accept()
})

on("click", "#accept-for-tables", async () => {
  await accept()
  byId("pages").querySelector('[href*="pagina=tablas"]').click()
})

// The new word has a box of its own by now. A field that is left is emptied by the reply.
on("keydown", "[id$=read-gap]", (input, { key }) => key === "Enter" && setTimeout(() => (input.value = "")))

/**
 * A saved file (docs/links.md), with the uploads that the server did not have.
 * @param {string} text
 * @param {Record<string, boolean>} lacking Whether each, by digest, is the last one used.
 */
export async function withKeptFiles(text, lacking) {
  const work = JSON.parse(text)
  for (const [digest, isLast] of Object.entries(lacking)) {
    const bytes = await kept(digest).catch(() => null)
    if (!bytes) continue
    const content = await base64(new Blob([bytes]))
    if (isLast) work.file = content
    else work.others[digest] = content
  }
  return JSON.stringify(work)
}

on("change", "#work-file", async (input) => {
  const file = takeFile(input)
  if (!file) return
  const limit = Number(input.dataset.limit)
  // Only the last upload travels. Python words the refusal of what is not a saved file.
  const parsed = file.size <= MOST_UPLOADS * limit ? await file.text().then(JSON.parse).catch(() => null) : null
  const { others, ...work } = parsed ?? {}
  const stop = onReply(async () => {
    if (!data.opened) return
    const { address, digest } = data.opened
    if (digest) await keepOrWarn(digest, fromBase64(work.file))
    // These are checked against their digests when used, so none may replace a kept one.
    for (const [other, content] of Object.entries(others ?? {})) {
      if (!(await kept(other).catch(() => null))) await keepOrWarn(other, fromBase64(content))
    }
    openAnew(address)
  })
  await upload("work", parsed ? new Blob([JSON.stringify(work)]) : file, file.name, limit)
  stop()
})

/** @param {boolean} asking */
function askToForget(asking) {
  byId("forget-sure").hidden = !asking
  byId("forget-files").setAttribute("aria-expanded", asking)
  byId("forgotten").textContent = ""
  byId(asking ? "forget-no" : "forget-files").focus()
}

on("click", "#forget-files", () => askToForget(true))
on("click", "#forget-no", () => askToForget(false))
on("click", "#forget-yes", async () => {
  askToForget(false)
  await forgetAll().catch(() => {}) // a browser that keeps nothing has nothing to forget
  await send("forget_files")
  byId("forgotten").textContent = byId("forgotten").dataset.done
})

// The preview of a file lives in the session, so a new one needs the file again.
onReply(({ isNew }) => {
  if (byId("draft")) return
  if (isNew && drafted && byId("data")?.open) preview(new Blob([drafted.bytes]), drafted.name)
  drafted = null
})

// A shared link brought its file along. If it cannot be kept, it just stays in the address.
onReply(() => {
  if (!data.to_keep || taken === data.to_keep.digest) return
  taken = data.to_keep.digest
  const forget = () => (taken = null)
  keep(taken, fromBase64(data.to_keep.content)).then(() => sendFirst("now_kept").then(forget), () => {})
})

/** After a reload or a restart, the address names a file that only this browser has. */
async function restore() {
  if (!data.wanted || restoring) return
  restoring = true
  const bytes = await kept(data.wanted).catch(() => null)
  await (bytes ? upload("kept", new Blob([bytes])) : sendFirst("not_kept"))
  // A server with no room for it may have some later.
  if (data.upload_refused) await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER))
  restoring = false
  restore()
}

onReply(restore)
