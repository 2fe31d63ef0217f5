// Runs ESLint, tsc and layers.js over the app's scripts: `node tests/scripts/check.js`.
import { readFileSync } from "node:fs"
import { join, resolve } from "node:path"
import { fileURLToPath } from "node:url"
import { ESLint } from "eslint"
import ts from "typescript"
import { layerFaults } from "./layers.js"

const here = fileURLToPath(new URL(".", import.meta.url))
const root = resolve(here, "../..")
const unchecked = readFileSync(join(here, "unchecked.txt"), "utf8").match(/^app\S+/gm) ?? []

const eslint = new ESLint({
  cwd: root,
  overrideConfigFile: join(here, "eslint.config.js"),
  ignorePatterns: unchecked,
})
const results = await eslint.lintFiles(["{app/**,tests/scripts}/*.js"])
const lint = await (await eslint.loadFormatter()).format(results)

// tsc's own `exclude` would still report on a script that a checked one imports.
const { config } = ts.readConfigFile(join(here, "tsconfig.json"), ts.sys.readFile)
const { fileNames, options, errors } = ts.parseJsonConfigFileContent(config, ts.sys, here)
const skipped = new Set(unchecked.map((path) => resolve(root, path)))
const faults = ts
  .getPreEmitDiagnostics(ts.createProgram(fileNames, options))
  .filter(({ file }) => !file || !skipped.has(resolve(file.fileName)))
const types = ts.formatDiagnostics([...errors, ...faults], ts.createCompilerHost(options))

const found = lint + types + layerFaults(root)
console.log(found || "ESLint, tsc and the check of layers found nothing.")
process.exitCode = found ? 1 : 0
