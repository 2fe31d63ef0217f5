// Changes language in place, from the list under «Menú» or from the offer in the header.
import { send } from "../visit/bridge.js"
import { byId, on } from "../frame/controls.js"
import { recall, remember } from "../visit/memory.js"
import { choice, isKnown, languageOf } from "./choice.js"

/** @param {(tag: string) => unknown} prepare The host's part, which may fail with no network. */
export function offerLanguages(prepare) {
  let latest = ""
  on("click", "[data-language]", async ({ dataset: { language } }) => {
    latest = language
    const isReady = await Promise.resolve(prepare(language)).then(() => true, () => false)
    if (latest !== language) return
    byId("language-problem").hidden = isReady
    if (!isReady) return byId("languages").open || byId("languages").showModal()
    remember("idioma", (choice.asked = language))
    byId("languages").close()
    showOffer()
    send("set_language", { choice: { ...choice } })
  })
  on("click", "#offer-declined", () => {
    remember("idioma-ofrecido", true)
    showOffer()
  })
  showOffer()
}

/** To a browser that prefers another of our languages, until its reader has answered. */
function showOffer() {
  const offer = byId("offer")
  if (!offer) return // an embed has no header
  const wanted = languageOf(choice.preferred.find(isKnown) ?? "")
  if (offer.contains(document.activeElement)) byId("menu").focus()
  offer.replaceChildren()
  if (!wanted || wanted === languageOf(document.documentElement.lang) || choice.asked || recall("idioma-ofrecido")) return
  const listed = byId("languages").querySelector(`[data-language="${wanted}"]`)
  const [accept, decline] = [listed.textContent, "✕"].map((text) => Object.assign(document.createElement("button"), { textContent: text }))
  accept.dataset.language = offer.lang = wanted
  accept.setAttribute("aria-label", (accept.title = listed.dataset.offer))
  decline.id = "offer-declined"
  decline.setAttribute("aria-label", (decline.title = listed.dataset.decline))
  offer.append(accept, decline)
}
