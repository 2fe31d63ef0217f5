// Scripts and templates keep to the layers that pyproject.toml gives Python's imports.
import { readdirSync, readFileSync } from "node:fs"
import { join, posix } from "node:path"
import ts from "typescript"

/** The paths in the package that a file imports or includes. */
function importsOf(name, source) {
  if (!name.endsWith(".js")) {
    return [...source.matchAll(/\{%-? *(?:include|import|from|extends) "([^"]+)"/g)].map(([, path]) => path)
  }
  return ts.preProcessFile(source).importedFiles.map(({ fileName }) => posix.join(posix.dirname(name), fileName))
}

/** A line for each upward import and each circle. */
export function layerFaults(root) {
  const layers = JSON.parse(/^layers = (\[.*\])$/m.exec(readFileSync(join(root, "pyproject.toml"), "utf8"))[1])
  const depthOf = (name) => layers.indexOf(name.split("/")[0])
  const folder = join(root, "app/corta_el_plano")
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.(js|html|svg)$/.test(name))
  const graph = new Map(
    names.map((name) => name.replaceAll("\\", "/")).map((name) => [name, importsOf(name, readFileSync(join(folder, name), "utf8"))]),
  )

  const faults = []
  const followed = new Set()
  function follow(name, way) {
    if (way.includes(name)) faults.push(`A circle: ${[...way.slice(way.indexOf(name)), name].join(" → ")}`)
    if (followed.has(name)) return
    followed.add(name)
    for (const imported of graph.get(name) ?? []) {
      if (depthOf(imported) < depthOf(name)) faults.push(`${name} imports ${imported}, from a layer above it`)
      follow(imported, [...way, name])
    }
  }
  for (const name of graph.keys()) follow(name, [])
  return faults.map((fault) => `${fault}\n`).join("")
}
