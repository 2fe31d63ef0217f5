// «Tarea»: sends what is typed as it is typed, and brings a class's files to Python.

const TYPING_PAUSE = 300
const BATCH_CHARACTERS = 150_000

/**
 * They stay here until the tab closes, since a new connection or page needs them again.
 * @type {{name: string, content: string | null}[]}
 */
let held = []

/**
 * An LMS's zip unpacks into a folder for each student.
 * @param {any} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".") || entry.name === "__MACOSX") return []
  if (entry.isFile) return new Promise((resolve) => entry.file((/** @type {File} */ file) => resolve([file]), () => resolve([new File([], entry.name)])))
  const [reader, found] = [entry.createReader(), /** @type {File[]} */ ([])]
  // A folder is listed a hundred entries at a time.
  const more = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])))
  for (let some = await more(); some.length; some = await more()) found.push(...(await Promise.all(some.map(filesIn))).flat())
  return found
}

/** One that cannot be read goes empty. @type {(file: File) => Promise<string>} */
function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader()
    reader.onloadend = () => resolve(String(reader.result ?? "").split(",")[1] ?? "")
    reader.readAsDataURL(file)
  })
}

/** @param {import("../../static/screen.js").Tools} tools */
export function mount({ byId, data, left, on, onReply, send, sendFirst }) {
  let busy = false

  /** Python says how much it has, so nothing is sent twice or left out. */
  async function catchUp() {
    if (busy || left.aborted || !data.teacher) return
    const { arrived, received: start } = data.teacher
    if (arrived && start >= held.length) return
    let size = 0
    const files = held.slice(start).filter(({ name, content }, at) => (size += name.length + (content?.length ?? 0)) < BATCH_CHARACTERS || !at)
    busy = true
    const answered = await (arrived
      ? sendFirst("add_files", { start, files, total: held.length })
      : sendFirst("arrive", { base: location.origin + location.pathname }))
    busy = false
    const hasMoved = data.teacher?.arrived !== arrived || data.teacher?.received !== start
    if (answered && hasMoved) catchUp()
  }
  onReply(catchUp)

  /** @param {File[]} files */
  async function take(files) {
    const largest = Number(byId("limits").dataset.largest)
    const read = files.map(async (file) => ({ name: file.name, content: file.size > largest ? null : await base64(file) }))
    held.push(...(await Promise.all(read)))
    catchUp()
  }

  on("change", "#handins", (input) => {
    take([...input.files])
    input.value = "" // so that the same file can be chosen again
  })

  const dropping = (/** @type {boolean} */ is) => document.documentElement.toggleAttribute("data-dropping", is)
  on("dragover", "html", (_, event) => {
    if (!event.dataTransfer?.types.includes("Files")) return
    event.preventDefault()
    dropping(true)
  })
  on("dragleave", "html", () => dropping(false))
  on("drop", "html", async (_, event) => {
    dropping(false)
    if (!event.dataTransfer?.files.length) return
    event.preventDefault()
    send("set", { option: "mode", value: "corregir" })
    const dropped = [...event.dataTransfer.items].filter(({ kind }) => kind === "file").map((item) => {
      const entry = item.webkitGetAsEntry()
      return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? [])
    })
    take((await Promise.all(dropped)).flat())
  })

  on("click", "#clear", () => {
    held = []
    sendFirst("clear")
  })

  on("click", "[data-student]", async ({ dataset }) => {
    await send("show", { row: Number(dataset.student) })
    if (byId("student")?.open === false) byId("student").showModal()
  })

  let pause = 0
  const sendTyped = (/** @type {HTMLInputElement} */ field) => {
    clearTimeout(pause)
    send("set", { option: field.dataset.typed, value: field.value }, field.id)
  }
  on("input", "[data-typed]", (field) => {
    clearTimeout(pause)
    pause = setTimeout(sendTyped, TYPING_PAUSE, field)
  })
  on("change", "[data-typed]", sendTyped)

  let copied = ""
  on("click", "#copy-link", () => {
    byId("task-link").select()
    // navigator.clipboard does not exist over plain HTTP on a school's network.
    copied = document.execCommand("copy") ? byId("task-link").value : ""
    showCopied()
  })
  const showCopied = () => byId("copied")?.replaceChildren(copied === byId("task-link")?.value ? "Enlace copiado." : "")
  onReply(showCopied)
}
