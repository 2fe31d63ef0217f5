// Runs ESLint and tsc over the app's scripts: `node tests/scripts/check.js`.
import { join, resolve } from "node:path"
import { fileURLToPath } from "node:url"
import { ESLint } from "eslint"
import ts from "typescript"

const here = fileURLToPath(new URL(".", import.meta.url))
const root = resolve(here, "../..")

const eslint = new ESLint({ cwd: root, overrideConfigFile: join(here, "eslint.config.js") })
const results = await eslint.lintFiles(["{app/**,tests/scripts}/*.js"])
const lint = await (await eslint.loadFormatter()).format(results)

const { config } = ts.readConfigFile(join(here, "tsconfig.json"), ts.sys.readFile)
const { fileNames, options, errors } = ts.parseJsonConfigFileContent(config, ts.sys, here)
const faults = ts.getPreEmitDiagnostics(ts.createProgram(fileNames, options))
const types = ts.formatDiagnostics([...errors, ...faults], ts.createCompilerHost(options))

console.log(lint + types || "ESLint and tsc found nothing.")
process.exitCode = lint + types ? 1 : 0
