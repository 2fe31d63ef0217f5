// Python's thread. Its first message says where Python is; the rest are languages and requests (worker.py).
import { downloadNow, UnreachableError } from "./download.js"
import { loadPython } from "./python.js"

// The bar's share for the download. The rest is for the steps of the start.
const DOWNLOAD = 0.7

/** @type {Promise<any>} */
let started
let turn = 0

/** @param {import("./python.js").Setup} setup */
async function start(setup) {
  const starting = (/** @type {number} */ share) => postMessage({ stage: "starting", share })
  const pyodide = await loadPython(setup, (share) =>
    share < 1 ? postMessage({ stage: "downloading", share: share * DOWNLOAD }) : starting(DOWNLOAD),
  )
  // Nearly all that the imports make is there to stay, so looking for garbage is a waste.
  pyodide.runPython("import gc; gc.disable()")
  starting(0.8)
  pyodide.runPython("import numpy")
  starting(0.87)
  const { Host, LateImport } = pyodide.pyimport("corta_el_plano.hosts.site.worker")
  LateImport(() => downloadNow(setup.root + setup.late))
  pyodide.runPython("gc.freeze(); gc.enable()")
  starting(0.97)
  return Host((/** @type {string} */ reply, /** @type {string} */ line) => postMessage({ line, reply }))
}

/** A timer between two turns lets the requests in. @param {(host: any) => void} use */
async function withHost(use) {
  try {
    const host = await started
    use(host)
    clearTimeout(turn)
    if (host.is_busy) turn = setTimeout(withHost, 0, () => host.take_turn())
  } catch (error) {
    console.error(error)
    postMessage({ stage: error instanceof UnreachableError ? "unreachable" : "crashed" })
  }
}

onmessage = ({ data }) => {
  if (data.request) return withHost((host) => host.receive(data.request, data.line))
  if (data.line) return withHost((host) => host.hang_up(data.line))
  if (data.language) return withHost((host) => host.add_language(data.language))
  started = start(data)
  return withHost(() => {})
}
