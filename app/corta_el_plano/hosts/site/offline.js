// The service worker, which keeps one whole version of the site for when there is no network.
// build.py fills in the next line and puts this file beside index.html.
const { build, files, languages } = { build: "", files: [""], languages: [""] }

const worker = /** @type {any} */ (self)
const root = new URL("./", location.href).href
const CACHE = `corta-el-plano ${root}` // scripts/download.js puts the large files in it too
const PAGE = `${root}index.html?${build}`
const wanted = new Set([PAGE, ...files.map((file) => root + file)])
const languageFiles = languages.map((file) => root + file)
const PATIENCE = 4000

/** If any file fails, so does the installation, and the last whole version stays. */
async function install() {
  const cache = await caches.open(CACHE)
  const keep = async (/** @type {string} */ url) => {
    if (await cache.match(url)) return
    const response = await fetch(url)
    const isOurs = url !== PAGE || (await response.clone().text()).includes(build)
    if (!response.ok || (response.redirected && url !== PAGE) || !isOurs) throw new Error(url)
    // A copy, since a browser refuses to open a page from an answer that was redirected.
    await cache.put(url, new Response(response.body, response))
  }
  // Only the languages that this visitor has fetched, in this version or an earlier one.
  const ending = (/** @type {string} */ path) => path.slice(path.lastIndexOf("-"))
  const had = new Set((await cache.keys()).map(({ url }) => ending(url)))
  await Promise.all([...wanted, ...languageFiles.filter((url) => had.has(ending(url)))].map(keep))
  await worker.skipWaiting()
}

async function activate() {
  const cache = await caches.open(CACHE)
  const current = new Set([...wanted, ...languageFiles])
  for (const request of await cache.keys()) if (!current.has(request.url)) await cache.delete(request)
  await worker.clients.claim()
}

/** @param {string} url */
const kept = (url) => caches.match(url, { cacheName: CACHE })

/** The host's page comes first, so that an update shows at once. @param {Request} request */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" })
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE))
  const answer = await Promise.race([fresh, late]).catch(() => null)
  return answer && answer.status < 500 ? answer : ((await kept(PAGE)) ?? fresh)
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install())
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate())
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event
  const isPage = [root, `${root}index.html`].includes(request.url.split(/[?#]/)[0])
  if (isPage && request.mode === "navigate") event.respondWith(page(request))
  else if (wanted.has(request.url)) event.respondWith(kept(request.url).then((found) => found ?? fetch(request)))
}
