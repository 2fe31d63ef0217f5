// Loads Pyodide from the site's own files, with the libraries and the app in it.
import { download, UnreachableError } from "./download.js"

/**
 * What build.py writes into index.html, and what thread.js adds.
 * @typedef {object} Setup
 * @property {string} loader
 * @property {string} module
 * @property {object} lock
 * @property {Record<string, {path: string, size: number}>} archives
 * @property {string} late The archive that Python asks for when it needs it.
 * @property {string} root
 * @property {boolean} keepsCopy
 */

/**
 * @param {Setup} setup
 * @param {(share: number) => void} onProgress
 */
export async function loadPython({ loader, module, lock, archives, root, keepsCopy }, onProgress) {
  const total = Object.values(archives).reduce((sum, { size }) => sum + size, 0)
  /** @type {Record<string, number>} */
  const arrived = {}
  const fetched = (/** @type {string} */ name) =>
    download(root + archives[name].path, keepsCopy ? `corta-el-plano ${root}` : null, (bytes) => {
      arrived[name] = Math.min(bytes, archives[name].size)
      onProgress(Object.values(arrived).reduce((sum, each) => sum + each) / total)
    })
  const [wasm, stdlib, ...packages] = ["pyodide.wasm", "stdlib.zip", "libraries.tar", "app.tar"].map(fetched)

  async function boot() {
    const scripts = Promise.all([import(root + loader), import(root + module)]).catch((error) => {
      throw new UnreachableError(error)
    })
    const [[{ loadPyodide }, { default: createPyodideModule }]] = await Promise.all([scripts, wasm, stdlib])
    // Pyodide asks for these two by their usual names, and needs a type that few hosts give.
    const realFetch = self.fetch
    self.fetch = async (url) =>
      String(url).endsWith(".wasm")
        ? new Response(await wasm, { headers: { "Content-Type": "application/wasm" } })
        : new Response(await stdlib)
    const options = { indexURL: root, packageBaseUrl: root, lockFileContents: lock, createPyodideModule }
    return loadPyodide(options).finally(() => (self.fetch = realFetch))
  }

  const [pyodide, ...tars] = await Promise.all([boot(), ...packages])
  for (const tar of tars) install(pyodide, tar)
  return pyodide
}

/**
 * Unpacks a tar among Python's packages, many times quicker than Python would.
 * @param {any} pyodide
 * @param {ArrayBuffer} tar
 */
export function install(pyodide, tar) {
  const BLOCK = 512
  const folder = pyodide.runPython("import sys; sys.path[-1]")
  const decoder = new TextDecoder()
  const bytes = new Uint8Array(tar)
  for (let at = 0; bytes[at]; ) {
    /** @type {(start: number, end: number) => string} */
    const field = (start, end) => decoder.decode(bytes.subarray(at + start, at + end)).split("\0")[0]
    const path = [folder, field(345, 500), field(0, 100)].filter(Boolean).join("/")
    const size = parseInt(field(124, 136), 8)
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")))
    pyodide.FS.writeFile(path, bytes.subarray(at + BLOCK, at + BLOCK + size), { canOwn: true })
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK
  }
  pyodide.runPython("import importlib; importlib.invalidate_caches()")
}
