// Words in a drawing cannot wrap. Those that run into others, or out of their box, are drawn narrower.

const NARROWER = [0.92, 0.84, 0.76, 0.68, 0.6, 0.52]
const MARGIN = 8 // px that they may take beside the drawing
const TOUCH = 1 // px

/** Letters are shorter than their line. @param {DOMRect} one @param {DOMRect} other */
const collide = (one, other) =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left) > TOUCH &&
  Math.abs(one.bottom - other.bottom) < 0.55 * Math.min(one.height, other.height)

/** The rectangle that it is written on, or else the drawing. @param {Element} text @param {Element} drawing */
function roomFor(text, drawing) {
  const [own, under, whole] = [text, text.previousElementSibling ?? drawing, drawing].map((each) => each.getBoundingClientRect())
  const [x, y] = [own.x + own.width / 2, own.y + own.height / 2]
  const isOnIt = text.matches("rect + *") && under.left < x && x < under.right && under.top < y && y < under.bottom
  return isOnIt ? under : { left: whole.left - MARGIN, right: whole.right + MARGIN }
}

/** @param {Element} drawing */
function fit(drawing) {
  const texts = [...drawing.querySelectorAll("text")]
  for (const text of texts) text.removeAttribute("textLength")
  const lengths = texts.map((text) => text.getComputedTextLength())
  const rooms = texts.map((text) => roomFor(text, drawing))
  for (const share of NARROWER) {
    const boxes = texts.map((text) => text.getBoundingClientRect())
    boxes.forEach((box, at) => {
      if (!/\p{L}{2}/u.test(texts[at].textContent ?? "")) return
      const isOutside = box.left < rooms[at].left || box.right > rooms[at].right
      if (!isOutside && !boxes.some((other) => other !== box && collide(box, other))) return
      texts[at].setAttribute("textLength", String(share * lengths[at]))
      texts[at].setAttribute("lengthAdjust", "spacingAndGlyphs")
    })
  }
}

/** @param {Tools} tools */
export function mount({ onReply }) {
  onReply(() => {
    for (const drawing of document.querySelectorAll(".pane > svg")) {
      fit(drawing)
      const moving = drawing.getAnimations({ subtree: true })
      if (moving.length) Promise.allSettled(moving.map(({ finished }) => finished)).then(() => fit(drawing))
    }
  })
}
