// Checks scripts and styles against the oldest supported browsers: `node floor.js FILE...`.
// Prints, as JSON, what each file uses that one of them lacks.
import { readFileSync } from "node:fs"
import { scanScript } from "./script-features.js"
import { scanStyle } from "./style-features.js"
import { lacking, SCRIPTS_FLOOR, STYLES_FLOOR } from "./support.js"

function check(path) {
  const source = readFileSync(path, "utf8")
  const found = {}
  const use = (floor) => (name, entry) => {
    if (lacking(entry, floor).length) found[name] = lacking(entry, floor)
  }
  const sheets = path.endsWith(".css") ? [source] : scanScript(path, source, use(SCRIPTS_FLOOR))
  for (const sheet of sheets) scanStyle(sheet, use(STYLES_FLOOR))
  return [path, found]
}

console.log(JSON.stringify(Object.fromEntries(process.argv.slice(2).map(check))))
