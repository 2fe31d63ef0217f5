// «Tarea»: sends what is typed as it is typed, and brings a class's files to Python.

const HALF_WRITTEN = "ejercicio-a-medias"
const TYPING_PAUSE = 300
const BATCH_CHARACTERS = 150_000

/**
 * They stay here until the tab closes, since a new connection or page needs them again.
 * @type {Record<string, Held[]>}
 */
const heldAt = {}
/** @typedef {{name: string, size: number, content: string | null, file: File}} Held */

/**
 * An LMS's zip unpacks into a folder for each student, whose name says whose a stray file is.
 * @param {any} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".") || entry.name === "__MACOSX") return []
  const name = entry.fullPath.split("/").slice(-2).join("/")
  if (entry.isFile) return new Promise((resolve) => entry.file((/** @type {File} */ file) => resolve([new File([file], name)]), () => resolve([new File([], name)])))
  const [reader, found] = [entry.createReader(), /** @type {File[]} */ ([])]
  // A folder is listed a hundred entries at a time.
  const more = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])))
  for (let some = await more(); some.length; some = await more()) found.push(...(await Promise.all(some.map(filesIn))).flat())
  return found
}

/** One that cannot be read goes empty. @type {(file: Blob) => Promise<string>} */
function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader()
    reader.onloadend = () => resolve(String(reader.result ?? "").split(",")[1] ?? "")
    reader.readAsDataURL(file)
  })
}

/** @param {Held[]} held @param {number} start */
function batchFrom(held, start) {
  let characters = 0
  const files = held.slice(start).map(({ name, size, content }) => ({ name, size, content }))
  return files.filter(({ name, content }, at) => (characters += name.length + (content?.length ?? 0)) < BATCH_CHARACTERS || !at)
}

/** @param {Tools} tools */
export function mount({ byId, data, left, on, onReply, recall, remember, send, sendFirst }) {
  // The task being written, with the teacher's exercises. «Aula» and «Curso» read it too.
  const arrive = () => sendFirst("arrive", { base: location.origin + location.pathname, drafted: recall("borrador") ?? "", editing: recall(HALF_WRITTEN)?.name ?? "" })
  onReply(({ changed }) => data.drafted && changed.has("drafted") && remember("borrador", data.drafted))
  addEventListener("storage", ({ key }) => data.drafted && key?.endsWith("/borrador") && arrive(), { signal: left })
  // A large task is not in its address, so the preview's tab finds it here (student/large.js).
  on("click", "#preview", ({ dataset }) => data.large_task && remember(`tarea-entera/${dataset.task}`, data.large_task))
  /** @type {(form: HTMLFormElement) => any[]} */
  const fieldsOf = (form) => [...form.querySelectorAll("input, textarea")]
  on("input", "[data-exercise]", (form) => {
    const values = fieldsOf(form).map((field) => (field.type === "radio" ? field.checked : field.value))
    remember(HALF_WRITTEN, { name: form.dataset.exercise, values })
  })
  /** @type {HTMLFormElement | null} */
  let editor = null
  onReply(() => {
    const [before, half] = [editor, recall(HALF_WRITTEN)]
    editor = document.querySelector("[data-exercise]")
    if (editor === before || !half || !data.teacher?.arrived) return
    if (editor && editor.dataset.exercise === half.name) fieldsOf(editor).forEach((field, at) => (field[field.type === "radio" ? "checked" : "value"] = half.values[at]))
    else if (before?.dataset.exercise === half.name) remember(HALF_WRITTEN, null) // saved, or given up
  })
  on("submit", "[data-exercise]", async (form, event) => {
    event.preventDefault()
    const fields = new FormData(form)
    const options = fields.getAll("label").map((label, at) => [label, fields.getAll("reason")[at]])
    const isAnother = event.submitter?.hasAttribute("data-as-new")
    await send("save_exercise", { name: form.dataset.exercise, typed: { ...Object.fromEntries(fields), options }, as_new: isAnother })
    if (byId("notice")?.textContent) return
    // The next blank question has the same name, and so the same form.
    remember(HALF_WRITTEN, null)
    form.reset()
  })

  let busy = false
  const heldHere = () => (heldAt[data.teacher.place] ??= [])

  /** Python says how much it has, so nothing is sent twice or left out. */
  async function catchUp() {
    if (busy || left.aborted || !data.teacher) return
    const [before, { arrived, received: start, wanted }, held] = [JSON.stringify(data.teacher), data.teacher, heldHere()]
    if (arrived && !wanted && start >= held.length) return
    busy = true
    const answered = await (!arrived
      ? arrive()
      : wanted
        ? sendFirst("add_piece", { start: wanted[0], content: await base64(held[start - 1]?.file.slice(...wanted) ?? new Blob()) })
        : sendFirst("add_files", { start, files: batchFrom(held, start), total: held.length }))
    busy = false
    if (answered && JSON.stringify(data.teacher) !== before) catchUp()
  }
  onReply(catchUp)

  /** @param {File[]} files */
  async function take(files) {
    const [{ largest }, held] = [data.teacher, heldHere()]
    // Of a zip, Python asks for the pieces that it needs.
    const stays = (/** @type {File} */ { name, size }) => size > largest || /\.zip$/i.test(name)
    const read = files.map(async (file) => ({ name: file.name, size: file.size, content: stays(file) ? null : await base64(file), file }))
    held.push(...(await Promise.all(read)))
    catchUp()
  }

  on("change", "#handins", (input) => {
    take([...input.files])
    input.value = "" // so that the same file can be chosen again
  })

  const dropping = (/** @type {boolean} */ is) => document.documentElement.toggleAttribute("data-dropping", is)
  on("dragover", "html", (_, event) => {
    if (!data.teacher || !event.dataTransfer?.types.includes("Files")) return
    event.preventDefault()
    dropping(true)
  })
  on("dragleave", "html", () => dropping(false))
  on("drop", "html", async (_, event) => {
    dropping(false)
    if (!data.teacher || !event.dataTransfer?.files.length) return
    event.preventDefault()
    if (byId("modes")) send("set", { option: "mode", value: "corregir" })
    const dropped = [...event.dataTransfer.items].filter(({ kind }) => kind === "file").map((item) => {
      const entry = item.webkitGetAsEntry()
      return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? [])
    })
    take((await Promise.all(dropped)).flat())
  })

  on("click", "#clear", () => {
    heldHere().length = 0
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
  const showCopied = () => byId("copied")?.replaceChildren(copied === byId("task-link")?.value ? byId("copied").dataset.says : "")
  onReply(showCopied)
}
