// Runs in the head, before the first paint. An embed's frame may take the height of its content,
// so the content must not follow the frame's: the media queries are told that it is always tall
// (embed.css does the same for lengths). Its type is smaller, so two columns begin sooner.
if (document.documentElement.hasAttribute("data-embed")) {
  const adapt = () => {
    for (const rule of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
      if (!(rule instanceof CSSMediaRule)) continue
      rule.media.mediaText = rule.media.mediaText
        .replace(/(min|max)-height: [\d.]+rem/g, "$1-width: 0px")
        .replace(/width: 52(\.01)?rem/g, "width: 42$1rem")
    }
  }
  adapt()
  new MutationObserver(adapt).observe(/** @type {Node} */ (document.getElementById("page-style")), { childList: true })

  // The middle of a tall frame may be off the screen, so a dialog opens by the control that asks for it.
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => {
      if (!(target instanceof Element) || target.closest("dialog")) return
      document.documentElement.style.setProperty("--asked-at", `${target.getBoundingClientRect().top}px`)
    })
  }
}
