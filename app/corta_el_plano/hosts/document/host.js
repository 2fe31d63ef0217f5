// What an embed tells the page around it (docs/embedding.md). Any page may embed the app and listen,
// so the messages hold nothing private, and nothing that a host sends can change the work.
import { isEmbed } from "../../live/visit/address.js"
import { data, onReply } from "../../live/visit/bridge.js"

const APP = "corta-el-plano"
/** The last value of each type of message, as JSON. @type {Map<string, string>} */
const told = new Map()

/** @type {(type: string, value: unknown) => void} */
function tell(type, value) {
  if (!value || told.get(type) === JSON.stringify(value)) return
  told.set(type, JSON.stringify(value))
  parent.postMessage({ app: APP, type, [type]: value }, "*")
}

function report() {
  tell("height", Math.ceil(document.body.getBoundingClientRect().height))
  tell("progress", data.embed)
}

if (isEmbed) {
  new ResizeObserver(report).observe(document.body)
  onReply(report)
  addEventListener("message", ({ source, data: message }) => {
    if (source !== parent || message?.app !== APP || message.type !== "ask") return
    told.clear()
    report()
  })
}
