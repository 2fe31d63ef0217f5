// What this browser remembers: rooms and settings. The values are a released format (docs/classroom.md).
// Where storage is refused a room still works, but cannot be come back to.

const PREFIX = "corta-el-plano/"
const unstored = new Map()

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? unstored.get(key) ?? null
  } catch {
    return unstored.get(key) ?? null
  }
}

/**
 * @param {string} key
 * @param {unknown} value null forgets.
 */
export function remember(key, value) {
  unstored.set(key, value)
  try {
    if (value === null) localStorage.removeItem(PREFIX + key)
    else localStorage.setItem(PREFIX + key, JSON.stringify(value))
  } catch {
    // It lasts in `unstored` until the tab closes.
  }
}
