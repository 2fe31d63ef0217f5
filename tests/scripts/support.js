// The oldest browsers that the app supports, and what MDN's tables say that they lack.
import { createRequire } from "node:module"

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data")
export const SCRIPTS_FLOOR = { safari_ios: "15.4", chrome: "98", firefox: "98" }
export const STYLES_FLOOR = { safari_ios: "15.4", chrome: "108", firefox: "126" }

/** Every global, from both the language and the browser. */
export const platform = { ...mdn.api.Window, ...mdn.api, ...mdn.javascript.builtins }

function upTo(version, floor) {
  const number = /^≤?([\d.]+)$/.exec(version)?.[1]
  return number && number.localeCompare(floor, "en", { numeric: true }) <= 0
}

/** The browsers of a floor that lack one of MDN's entries. */
export function lacking(entry, floor = SCRIPTS_FLOOR) {
  if (!entry?.__compat) return []
  const has = (browser) => (way) =>
    upTo(way.version_added, floor[browser]) &&
    !upTo(way.version_removed, floor[browser]) &&
    !(way.prefix || way.alternative_name || way.flags)
  const { support } = entry.__compat
  return Object.keys(floor).filter((browser) => ![support[browser]].flat().some(has(browser)))
}

/** An entry's members, without MDN's notes on them such as `options_parameter`. */
export function members(entry) {
  return Object.entries(entry).filter(([name]) => /^[a-zA-Z0-9]+(_static)?$/.test(name))
}
