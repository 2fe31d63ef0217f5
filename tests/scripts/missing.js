// Prints, as JSON, the globals and members that the oldest supported Safari lacks.
import { lacking, members, platform } from "./support.js"

const isMissing = ([, entry]) => lacking(entry).includes("safari_ios")
const names = (entry) => members(entry).filter(isMissing).map(([name]) => name)
const classes = members(platform).filter(([name]) => /^[A-Z]/.test(name))

console.log(
  JSON.stringify({
    globals: names(platform),
    members: Object.fromEntries(classes.map(([name, entry]) => [name, names(entry)])),
  }),
)
