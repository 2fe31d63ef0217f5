// Writes a zip with no compression: nearly all of a site's weight is gzipped already.

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1
  return value
})

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = -1
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8)
  return ~crc
}

// The format's numbers take two or four bytes, the lowest first.
const two = (/** @type {number} */ value) => [value & 255, (value >>> 8) & 255]
const four = (/** @type {number} */ value) => [...two(value), ...two(value >>> 16)]
const zeros = (/** @type {number} */ count) => Array(count).fill(0)

const VERSION = two(10)
const NAMES_ARE_UTF8 = two(0x800)
const NEW_YEAR_1980 = four(0x00210000)

/** @param {Map<string, Uint8Array<ArrayBuffer>>} files */
export function zip(files) {
  const entries = []
  const directory = []
  let offset = 0
  for (const [path, content] of files) {
    const name = new TextEncoder().encode(path)
    const size = four(content.length)
    const about = [VERSION, NAMES_ARE_UTF8, zeros(2), NEW_YEAR_1980, four(crc32(content)), size, size]
    const shared = [...about.flat(), ...two(name.length), ...zeros(2)]
    const header = Uint8Array.from([...four(0x04034b50), ...shared, ...name])
    entries.push(header, content)
    directory.push(Uint8Array.from([...four(0x02014b50), ...VERSION, ...shared, ...zeros(10), ...four(offset), ...name]))
    offset += header.length + content.length
  }
  const count = two(files.size)
  const end = [four(0x06054b50), zeros(4), count, count, four(new Blob(directory).size), four(offset), zeros(2)]
  return new Blob([...entries, ...directory, Uint8Array.from(end.flat())], { type: "application/zip" })
}
