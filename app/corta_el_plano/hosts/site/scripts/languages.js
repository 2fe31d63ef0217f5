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
  /** Several embeds may ask at the same moment. @type {Map<string, Promise<string>>} */
  const asked = new Map()
  /** @param {string} language */
  async function give(language) {
    const content = await download(root + languages[language], keepsCopy ? `corta-el-plano ${root}` : null, () => {})
    const text = new TextDecoder().decode(content)
    worker.postMessage({ language: text })
    return text
  }
  return (/** @type {string} */ language) => {
    const coming = asked.get(language) ?? give(language)
    asked.set(language, coming)
    coming.catch(() => asked.delete(language))
    return coming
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
