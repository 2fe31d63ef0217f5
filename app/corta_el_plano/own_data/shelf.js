// The browser keeps its visitor's uploads, by digest: the server keeps nothing.
// The database's name, version and contents are a released format (docs/links.md).

function finished(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result)
    request.onerror = request.onabort = () => reject(request.error)
  })
}

async function withFiles(mode, use) {
  const opening = indexedDB.open("corta-el-plano", 1)
  opening.onupgradeneeded = () => opening.result.createObjectStore("files")
  const database = await finished(opening)
  const transaction = database.transaction("files", mode)
  const request = use(transaction.objectStore("files"))
  await finished(transaction).finally(() => database.close())
  return request.result
}

export const keep = (digest, bytes) => withFiles("readwrite", (files) => files.put(bytes, digest))
export const kept = (digest) => withFiles("readonly", (files) => files.get(digest))
export const forgetAll = () => withFiles("readwrite", (files) => files.clear())
