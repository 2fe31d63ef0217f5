// Starts Python's worker, and shows how far it has got.

/** A SCORM package has an address of its own, so a copy of each would fill the browser. */
export const keepsCopy = !document.querySelector("meta[name=start]")?.getAttribute("content")

export const worker = window.unsupported ? null : new Worker(new URL("worker.js", import.meta.url), { type: "module" })

const TEXTS = {
  downloading: "Cargando…",
  starting: "Arrancando…",
  unreachable: "No se ha podido cargar. Comprueba la conexión y vuelve a intentarlo.",
  crashed:
    "La página ha dejado de funcionar. Vuelve a cargarla: tu trabajo sigue ahí. " +
    "Si se repite, cierra otras pestañas o actualiza el navegador.",
}

const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("readystatechange", resolve)
  else resolve(null)
})

/** @param {{stage: keyof typeof TEXTS, share?: number}} news Without a share, it is a failure. */
async function show({ stage, share }) {
  await parsed
  const box = /** @type {HTMLElement} */ (document.getElementById("loading"))
  if (box.classList.contains("failed")) return
  const [text, bar] = box.children
  if (text.textContent !== TEXTS[stage]) text.textContent = TEXTS[stage]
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
