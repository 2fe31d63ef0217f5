// What a page can tell of the frames around it, even of those from another origin.

/**
 * Where a frame is among its host's, which is all that tells two of the same address apart.
 * @param {Window} frame
 * @returns {string}
 */
export function placeOf(frame) {
  const { parent } = frame
  if (parent === frame) return ""
  return `${placeOf(parent)}${Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(frame)}/`
}

/**
 * Whether any page around it is from another origin. Reading such a page throws.
 * @param {Window} frame
 * @returns {boolean}
 */
export function isFramedByOthers(frame) {
  if (frame.parent === frame) return false
  try {
    return frame.parent.origin !== origin || isFramedByOthers(frame.parent)
  } catch {
    return true
  }
}
