// What this browser remembers: rooms and settings. The values are a released format (docs/classroom.md).
// Where storage is refused a room still works, but cannot be come back to.
import { isEmbed } from "./address.js"

// Embeds have keys of their own, so that they never touch what the visitor has in the full app.
const PREFIX = isEmbed ? "corta-el-plano/insertado/" : "corta-el-plano/"
const unstored = new Map()

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key)) ?? unstored.get(key) ?? null
  } catch {
    return unstored.get(key) ?? null
  }
}

/** null forgets. */
export function remember(key, value) {
  unstored.set(key, value)
  try {
    if (value === null) localStorage.removeItem(PREFIX + key)
    else localStorage.setItem(PREFIX + key, JSON.stringify(value))
  } catch {}
}
