// A script's words. Its template puts them in the page, with `for_scripts` (words.html).

/**
 * @param {string} id A message of the catalog.
 * @param {string} part
 * @param {Record<string, string | number>} values Each replaces its `{name}`.
 * @returns {string}
 */
export function say(id, part, values = {}) {
  const parts = JSON.parse(document.getElementById(`words-${id}`)?.textContent ?? "")
  return parts[part].replace(/\{(\w+)\}/g, (/** @type {string} */ mark, /** @type {string} */ name) => values[name] ?? mark)
}
