// Fetches one of the site's large files, with progress, and inflates it.

export class UnreachableError extends Error {}

const ATTEMPTS = 3

/**
 * @param {string} url
 * @param {string | null} cacheName Where to keep it for the service worker (offline.js), which
 *   does not see a first visit and would fetch it again.
 * @param {(bytes: number) => void} onProgress
 */
export async function download(url, cacheName, onProgress) {
  const cache = cacheName ? await self.caches?.open(cacheName).catch(() => null) : null
  for (let attempt = 1; ; attempt++) {
    try {
      const kept = attempt === 1 && (await cache?.match(url))
      const response = kept || (await fetch(url, { cache: attempt === 1 ? "default" : "reload" }))
      const packed = await whole(response, onProgress)
      const content = await inflated(packed)
      if (!kept) cache?.put(url, new Response(packed)).catch(() => {}) // the disk may be full
      return content
    } catch (error) {
      await cache?.delete(url).catch(() => {})
      if (attempt === ATTEMPTS) throw new UnreachableError(`${url}: ${error}`)
      await new Promise((resolve) => setTimeout(resolve, 500 * attempt))
    }
  }
}

/** Blocks the worker until it has come, since an import cannot await. @param {string} url */
export function downloadNow(url) {
  const request = new XMLHttpRequest()
  request.open("GET", url, false)
  request.responseType = "arraybuffer"
  request.send()
  if (request.status !== 200) throw new UnreachableError(`${url}: status ${request.status}`)
  return new Uint8Array(request.response)
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} onProgress
 */
async function whole(response, onProgress) {
  // A page in its place is an error's, or a login's.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html")
  if (!response.ok || !response.body || isPage) throw new Error(`Status ${response.status}`)
  const reader = response.body.getReader()
  const pieces = []
  for (let bytes = 0; ; ) {
    const { value } = await reader.read()
    if (!value) return new Blob(pieces)
    pieces.push(value)
    onProgress((bytes += value.length))
  }
}

/** Gzip's checksum finds a damaged file. @param {Blob} packed */
async function inflated(packed) {
  // Some hosts call a .gz compressed for the journey, and then the browser has inflated it.
  const [first, second] = new Uint8Array(await packed.slice(0, 2).arrayBuffer())
  if (first !== 0x1f || second !== 0x8b) return packed.arrayBuffer()
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer()
}
