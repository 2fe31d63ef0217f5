// The header's menus, and the buttons that open and close dialogs.
import { byId, on } from "./controls.js"

/** @type {HTMLElement[]} */
const openers = [...byId("page").querySelectorAll("[data-menu]")]
const opened = () => openers.find((button) => button.getAttribute("aria-expanded") === "true")

/** @param {EventTarget | null} opener Anything else closes them all. */
function openOnly(opener) {
  for (const button of openers) button.setAttribute("aria-expanded", String(button === opener))
}

openOnly(null)
document.addEventListener("click", ({ target }) => {
  const before = opened()
  // The focus would be lost with the menu, and a dialog gives it back to where it was.
  if (before && document.activeElement?.matches("#folded *")) before.focus()
  openOnly(target === before ? null : target)
  // «Menú» comes after what it opens.
  if (opened()?.id !== "menu") return
  const list = getComputedStyle(byId("folded")).display === "contents" ? byId("more") : byId("folded")
  const entries = [...list.querySelectorAll("a, button")]
  entries.find((entry) => entry.offsetWidth)?.focus()
}, { capture: true })

on("keydown", ".top", (_, { key }) => key === "Escape" && opened()?.click())

on("click", "[data-open]", ({ dataset }) => byId(dataset.open).showModal())
on("click", "[data-close]", (button) => button.closest("dialog").close())
