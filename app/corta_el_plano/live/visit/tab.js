// What this tab keeps through a reload. The keys are a stored format (docs/links.md).

const PREFIX = "corta-el-plano/"

/** @param {string} key */
export function read(key) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null")
  } catch {
    return null
  }
}

/** @type {(key: string, value: unknown) => void} null forgets. */
export function write(key, value) {
  try {
    if (value === null) sessionStorage.removeItem(PREFIX + key)
    else sessionStorage.setItem(PREFIX + key, JSON.stringify(value))
  } catch {
    // Storage is refused or full. Moves still outlive a lost connection, though not a reload.
  }
}
