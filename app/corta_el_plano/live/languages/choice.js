// The language that this tab has asked for. The device remembers the last one (docs/links.md).
import { firstAddress, isEmbed } from "../visit/address.js"
import { recall, remember } from "../visit/memory.js"

const root = document.documentElement

export const languageOf = (/** @type {string} */ tag) => tag.toLowerCase().split(/[-_]/)[0]

/** Whether we have its language. @param {unknown} tag */
export const isKnown = (tag) => typeof tag === "string" && `${root.dataset.languages}`.split(" ").includes(languageOf(tag))

const inAddress = new URLSearchParams(firstAddress).get("lang")
if (isKnown(inAddress) && !isEmbed) remember("idioma", inAddress)

/** As choice.py takes it. @type {{asked: string, preferred: readonly string[]}} */
export const choice = { asked: [inAddress, recall("idioma")].find(isKnown) ?? "", preferred: navigator.languages }
