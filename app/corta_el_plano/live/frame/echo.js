// The second half of a double tap was meant for the screen that the first half has just replaced.
// So for a moment something invisible lies over that spot, whatever kind of control is beneath.

const LASTS_MS = 400
const RECENT_MS = 3000 // a tap before that did not bring this screen

const shield = Object.assign(document.createElement("div"), { id: "echo" })
shield.style.cssText = "position: fixed; z-index: 100; width: 64px; height: 64px; margin: -32px"
shield.addEventListener("mousedown", (event) => event.preventDefault()) // the focus stays

/** @type {PointerEvent | null} */
let lastTap = null
let timer = 0
addEventListener("pointerup", (event) => (lastTap = event.target === shield ? null : event), { capture: true })

/** @param {Promise<void>} shown Resolves once the new screen is drawn. */
export async function shieldLastTap(shown) {
  if (!lastTap || performance.now() - lastTap.timeStamp > RECENT_MS) return
  Object.assign(shield.style, { left: `${lastTap.clientX}px`, top: `${lastTap.clientY}px` })
  lastTap = null
  clearTimeout(timer)
  document.body.append(shield)
  await Promise.allSettled([shown])
  timer = setTimeout(() => shield.remove(), LASTS_MS)
}
