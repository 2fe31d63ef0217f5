// «Corta el plano», for a page that embeds it (docs/embedding.md). It gives each frame the height of
// its content, and turns its progress into the event "corta-el-plano:progress".
// Course pages load it by this name, so the name and the messages must last.
{
  const APP = "corta-el-plano"
  const embeds = () => [...document.querySelectorAll("iframe")].filter(({ src }) => /[?&]insertar=1\b/.test(src))
  const originOf = (/** @type {HTMLIFrameElement} */ frame) => new URL(frame.src).origin

  /** @param {MessageEvent} event */
  const receive = ({ data, origin, source }) => {
    const frame = embeds().find((each) => each.contentWindow === source)
    if (!frame || origin !== originOf(frame) || data?.app !== APP) return
    if (data.type === "height") {
      const borders = getComputedStyle(frame).boxSizing === "border-box" ? frame.offsetHeight - frame.clientHeight : 0
      frame.style.height = `${Number(data.height) + borders}px`
    }
    if (data.type === "progress") frame.dispatchEvent(new CustomEvent(`${APP}:progress`, { bubbles: true, detail: data.progress }))
  }

  // Each pasted snippet brings this script, and one is enough.
  if (Symbol.for(APP) in window === false) {
    Object.assign(window, { [Symbol.for(APP)]: true })
    addEventListener("message", receive)
    // Some may have loaded first. With "*", a frame that is still empty logs no error.
    for (const frame of embeds()) frame.contentWindow?.postMessage({ app: APP, type: "ask" }, "*")
  }
}
