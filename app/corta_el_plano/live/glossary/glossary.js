// «Glosario»: it opens over the page, on the term that was pressed.
import { data, send } from "../visit/bridge.js"
import { byId, on } from "../frame/controls.js"

on("click", "[data-term]", async ({ dataset }, event) => {
  event.preventDefault()
  const list = byId("glossary-entries")
  if (!byId("glossary").open) byId("glossary").showModal()
  if (!list.querySelector("details")) {
    await send("glossary")
    if (data.glossary) list.innerHTML = data.glossary
  }
  list.scrollTop = 0
  for (const entry of list.querySelectorAll("details")) entry.open = entry.id === `glosario-${dataset.term}`
  const chosen = list.querySelector("details[open]")
  chosen?.querySelector("summary").focus({ preventScroll: true })
  if (chosen) list.scrollTop = chosen.offsetTop
})
