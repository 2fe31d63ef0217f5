// Zips the static site, as it is or as a SCORM 1.2 package that opens on a task. The files come from
// the site itself, or from the server's copy of it (hosts/server/site_files.py).
import { say } from "../../../language/words.js"
import { save } from "../../../live/frame/saving.js"
import { data } from "../../../live/visit/bridge.js"
import { zip } from "./zip.js"

const START = /<meta name="start" content="[^"]*">/

const ASK_EVERY = 700
let isPacking = false

/** @param {string} text */
function show(text) {
  const status = document.getElementById("pack-status")
  if (status && status.textContent !== text) status.textContent = text
}
/** @type {(part: string, values?: Record<string, string | number>) => void} */
const tell = (part, values) => show(say("packing", part, values))

/** Has a server build its copy. False if it cannot, once it has said why. @param {string} site */
async function untilBuilt(site) {
  for (;;) {
    const answer = await fetch(`${site}?lang=${document.documentElement.lang}`, { method: "POST" })
    if ([404, 405].includes(answer.status)) {
      tell("no-route")
      return false
    }
    const { said } = await answer.json()
    if (answer.status === 200) return true
    if (said) show(said)
    if (answer.status !== 202) return false
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY))
  }
}

/** A button with no task's address gives the whole site. @param {HTMLElement} button */
export async function pack({ dataset: { pack: address = "", title = "" } }) {
  if (isPacking) return
  isPacking = true
  const task = data.large_task
  tell("started")
  try {
    const { site } = JSON.parse(document.getElementById("session-json")?.textContent ?? "")
    if (site !== "./" && !(await untilBuilt(site))) return
    const listing = await fetch(`${site}site.json`, { cache: "no-cache" })
    const sizes = Object.entries((await listing.clone().json()).files)
    const files = await fetchAll(site, Object.fromEntries(sizes.filter(([name]) => !(address && name.startsWith("embeds/")))))
    files.set("site.json", new Uint8Array(await listing.arrayBuffer()))
    if (task) addToHead(`<meta name="task" content="${escaped(task)}">`, files)
    if (address) openOn(address, title, files)
    const [name, packed] = [address ? `${fileName(title)}-scorm.zip` : `${say("untitled", "site")}.zip`, zip(files)]
    save(packed, name)
    tell(address ? "done" : "site-done", { name, megabytes: Math.ceil(packed.size / 1e6) })
  } catch {
    tell("failed")
  } finally {
    isPacking = false
  }
}

/** A task that is too large for an address goes in the page. @type {(tag: string, files: Map<string, Uint8Array>) => void} */
function addToHead(tag, files) {
  const page = new TextDecoder().decode(files.get("index.html")).replace(/<meta name="task" [^>]*>/, "")
  files.set("index.html", new TextEncoder().encode(page.replace(START, (start) => start + tag)))
}

/** @type {(address: string, title: string, files: Map<string, Uint8Array>) => void} */
function openOn(address, title, files) {
  const [page, encoder] = [new TextDecoder().decode(files.get("index.html")), new TextEncoder()]
  if (!START.test(page)) throw new Error("not our page")
  files.set("index.html", encoder.encode(page.replace(START, () => `<meta name="start" content="${escaped(address)}">`)))
  files.set("imsmanifest.xml", encoder.encode(manifest(title.trim() || say("untitled", "title"), [...files.keys()])))
}

/**
 * @param {string} site
 * @param {Record<string, number>} sizes
 */
async function fetchAll(site, sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size)
  let done = 0
  const fetchOne = async (/** @type {string} */ name) => {
    const response = await fetch(site + name, { cache: name.includes("/") ? "default" : "no-cache" })
    const isPage = response.headers.get("Content-Type")?.startsWith("text/html")
    // A page in another file's place is an error's, or a login's.
    if (!response.ok || (isPage && name !== "index.html")) throw new Error(name)
    const content = new Uint8Array(await response.arrayBuffer())
    done += sizes[name]
    tell("progress", { percent: 10 * Math.floor((10 * done) / total) })
    return /** @type {const} */ ([name, content])
  }
  return new Map(await Promise.all(Object.keys(sizes).map(fetchOne)))
}

/** For XML, which has no way to write most control characters. @param {string} text */
function escaped(text) {
  return text.replace(/[\p{Cc}\ufffe\uffff]/gu, " ").replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`)
}

/** @param {string} title */
function fileName(title) {
  const words = title.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/[a-z0-9]+/g)
  return words?.join("-").slice(0, 60) ?? say("untitled", "file")
}

/**
 * The task's address is in index.html, not here: an LMS may cut or drop an item's parameters.
 * @param {string} title
 * @param {string[]} names
 */
function manifest(title, names) {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="corta-el-plano" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="curso">
    <organization identifier="curso">
      <title>${escaped(title)}</title>
      <item identifier="tarea" identifierref="sitio"><title>${escaped(title)}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="sitio" type="webcontent" adlcp:scormtype="sco" href="index.html">
      ${names.map((name) => `<file href="${escaped(name)}"/>`).join("\n      ")}
    </resource>
  </resources>
</manifest>
`
}
