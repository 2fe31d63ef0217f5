// Runs bytecode.py in Pyodide, under Node.js. archives.py puts all that it needs beside it.
import { readFileSync, writeFileSync } from "node:fs"
import { createRequire } from "node:module"

// Pyodide would require the package `ws`, which is only for sockets.
const require = createRequire(import.meta.url)
globalThis.require = (name) => (name === "ws" ? {} : require(name))

try {
  const { loadPyodide } = await import("./pyodide.mjs")
  // With one seed, the same sources give the same bytes, and browsers keep what they have.
  const pyodide = await loadPyodide({ indexURL: process.cwd(), env: { PYTHONHASHSEED: "0" } })
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]")
  pyodide.unpackArchive(new Uint8Array(readFileSync("packages.tar")), "tar", { extractDir })
  pyodide.runPython("import sys; sys.dont_write_bytecode = False")
  writeFileSync("compiled.zip", pyodide.pyimport("corta_el_plano.hosts.site.bytecode").compiled().toJs())
} catch (error) {
  console.error(error.message) // Node.js would print a whole minified script first
  process.exit(1)
}
