// What a visit keeps in its tab: the last address that Python gave, and the moves made since.
// They are saved together, so a new connection can apply each move exactly once.
// The entry is a stored format (docs/links.md).
import { firstAddress, visit } from "./address.js"
import { read, write } from "./tab.js"

/**
 * A request for Python, or a gesture that waits for its turn (turns.js).
 * @typedef {object} Entry
 * @property {string} screen The one it was made on. Empty if it holds on any.
 * @property {string} [action]
 * @property {Record<string, any>} [args]
 * @property {string} [move] Tells it from every other move.
 * @property {string} [gesture]
 * @property {any} [detail]
 * @property {string | null} [replaces] It gives way to the next entry with the same value.
 * @property {boolean} [first] It sets the connection up, and goes with it.
 * @property {boolean} [passes] It was made while the page was not ready, and need not wait for it.
 * @property {(answered: boolean) => void} [done]
 */

const kept = visit && read(`visita/${visit}`)

/** @type {{version: 1, address: string, memo: string, pending: Entry[], room?: {code: string, summons: number}}} */
export const journal = kept?.version === 1 ? kept : { version: 1, address: firstAddress, memo: "", pending: [] }

export function save() {
  if (visit) write(`visita/${visit}`, { ...journal, pending: journal.pending.filter((entry) => !entry.first) })
}
