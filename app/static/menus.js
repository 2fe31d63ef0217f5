// The header's menu on a phone, and the buttons that open and close dialogs.
import { on } from "./controls.js"

const menuButton = document.getElementById("menu")
menuButton.setAttribute("aria-expanded", false)

document.addEventListener("click", ({ target }) => {
  const open = target === menuButton && menuButton.getAttribute("aria-expanded") === "false"
  menuButton.setAttribute("aria-expanded", open)
})

on("click", "[data-open]", ({ dataset }) => document.getElementById(dataset.open).showModal())
// Only those who open «Ver el código» load it.
on("click", "#code-open", async () => (await import("./code.js")).toggle())
on("click", "[data-close]", (button) => button.closest("dialog").close())
