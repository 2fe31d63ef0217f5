// Fetches a language's file (build.py), which has its catalogs for Python and its first screen.
import { choice, languageOf } from "../../../live/languages/choice.js"
import { download } from "./download.js"
import { morph } from "../../../live/frame/morph.js"
import { reword } from "../../../live/languages/reword.js"

/**
 * Returns the function that gives Python a language, and resolves to that language's file.
 * @param {Worker} worker
 * @param {{root: string, languages: Record<string, string>, keepsCopy: boolean}} setup
 */
export function languageFetcher(worker, { root, languages, keepsCopy }) {
  /** @type {Map<string, string>} */
  const given = new Map()
  return async (/** @type {string} */ language) => {
    if (!given.has(language)) {
      const content = await download(root + languages[language], keepsCopy ? `corta-el-plano ${root}` : null, () => {})
      given.set(language, new TextDecoder().decode(content))
      worker.postMessage({ language: given.get(language) })
    }
    return given.get(language)
  }
}

/**
 * Starts in the visitor's language or, if that cannot be had, in the site's own.
 * @param {ReturnType<typeof languageFetcher>} fetchLanguage
 * @param {Promise<string>} parsed Gives the ready-made screen, before any script has changed it.
 */
export async function firstLanguage(fetchLanguage, parsed) {
  const own = languageOf(document.documentElement.lang)
  const asked = languageOf(choice.asked) || own
  const other = asked !== own && (await fetchLanguage(asked).catch(() => (choice.asked = "")))
  if (!other) return fetchLanguage(own)
  const { shell, html, title } = JSON.parse(other)
  reword(shell, await parsed, html)
  morph(document.getElementById("page"), html)
  document.title = title
  document.documentElement.lang = asked
  return other
}
