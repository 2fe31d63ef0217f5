// «Tablas» replaces much of the page at once, so the focus has to be given somewhere to go.

/** @param {import("../../static/screen.js").Tools} tools */
export function mount({ byId, onReply }) {
  let shown = byId("step-title")?.dataset.stepShown
  onReply(() => {
    const [title, before] = [byId("step-title"), shown]
    shown = title?.dataset.stepShown ?? shown
    if (before === undefined || shown === before) return
    if (!document.activeElement?.closest(".steps, .parts")) title.focus({ preventScroll: true })
    scrollTo(0, 0)
  })
}
