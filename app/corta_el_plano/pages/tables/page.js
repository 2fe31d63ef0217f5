// «Tablas» replaces much of the page at once, so the focus has to be given somewhere to go.

const PIECE_BYTES = 300_000

/** @param {Tools} tools */
export function mount({ byId, isEmbed, left, on, onReply, sendFirst }) {
  let shown = byId("step-title")?.dataset.stepShown
  onReply(() => {
    const [title, before] = [byId("step-title"), shown]
    shown = title?.dataset.stepShown ?? shown
    if (before === undefined || shown === before || (isEmbed && !document.hasFocus())) return
    if (!document.activeElement?.closest(".steps, .parts")) title.focus({ preventScroll: !isEmbed })
    scrollTo(0, 0)
  })

  // The next trial's «×» slides under the pointer, so a double click would remove two.
  /** @param {MouseEvent} event */
  function onlyOnce(event) {
    if (event.detail > 1 && event.target instanceof Element && event.target.matches("#trials button")) event.stopPropagation()
  }
  document.addEventListener("click", onlyOnce, { capture: true, signal: left })

  // The bench's second file (bench/actions.py). Past the limit only its size travels.
  on("change", "#new-rows", async (input) => {
    const [file] = input.files
    if (!file) return
    const { name, size } = file
    // If the file cannot be read, Python says so on seeing that pieces are missing.
    const content = size <= Number(input.dataset.limit) && (await file.arrayBuffer().catch(() => null))
    const bytes = new Uint8Array(content || 0)
    input.value = "" // so that the same file can be chosen again
    for (let offset = 0; offset < bytes.length; offset += PIECE_BYTES) {
      const letters = Array.from(bytes.subarray(offset, offset + PIECE_BYTES), (byte) => String.fromCharCode(byte))
      await sendFirst("bench_receive", { size, offset, piece: btoa(letters.join("")) })
    }
    await sendFirst("bench_received", { name, size })
  })
}
