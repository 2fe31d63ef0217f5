// Notices a lost connection, says so, and reloads once the server answers. The address holds
// the work, so reloading is all the recovery there is.

const REPLY_PATIENCE = 20_000 // a dead Wi-Fi link can leave a socket looking open
const OPENING_PATIENCE = 30_000
const RETRY_EVERY = 1000

export function watchConnection() {
  let lost = false
  let leaving = false
  let deadline = null

  async function recover() {
    if (lost || leaving) return
    lost = true
    document.getElementById("offline").hidden = false
    document.getElementById("page").inert = true
    delete document.documentElement.dataset.ready
    do {
      // The jitter spreads a whole class's return over a moment.
      await new Promise((resolve) => setTimeout(resolve, RETRY_EVERY * (0.5 + Math.random())))
    } while (!(await serverAnswers()))
    location.reload()
  }

  function expectWithin(patience) {
    clearTimeout(deadline)
    deadline = setTimeout(recover, patience)
  }

  addEventListener("offline", async () => (await serverAnswers()) || recover())
  addEventListener("pagehide", () => (leaving = true))
  addEventListener("pageshow", (event) => event.persisted && location.reload())
  addEventListener("load", () => deadline ?? expectWithin(OPENING_PATIENCE))

  return {
    opened: () => Bokeh.documents[0].on_event("connection_lost", recover),
    expectReply: () => expectWithin(REPLY_PATIENCE),
    replied: () => clearTimeout(deadline),
    isLost: () => lost,
  }
}

async function serverAnswers() {
  // A static file: it opens no session, and exists under `panel serve` and behind any prefix.
  const file = new URL("icon.svg", import.meta.url)
  try {
    return (await fetch(file, { cache: "no-store", signal: AbortSignal.timeout(4000) })).ok
  } catch {
    return false
  }
}
