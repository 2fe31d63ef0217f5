// Loads the page again if one of its files fails or never comes. It is written into the page,
// since a file of its own could fail too. Once the scripts run, the host's connection takes over.
{
  const ATTEMPTS = "corta-el-plano/intentos"
  let attempts = 0
  let retrying = false
  try {
    attempts = Number(sessionStorage.getItem(ATTEMPTS))
  } catch {
    // Storage is refused: each attempt counts as the first.
  }

  /** @param {number} count */
  function note(count) {
    try {
      sessionStorage.setItem(ATTEMPTS, String(count))
    } catch {
      // As above.
    }
  }

  /** Reloading with no network would give the browser's own error page, which never retries. */
  function reloadOnceReachable() {
    const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"))
    const banner = document.getElementById("offline")
    if (banner) banner.hidden = false
    const probe = new XMLHttpRequest()
    probe.open("GET", script.src + "?" + Math.random())
    probe.timeout = 5000
    probe.onloadend = function () {
      if (probe.status !== 200) return setTimeout(reloadOnceReachable, 1000 + 2000 * Math.random())
      note(attempts + 1)
      location.reload()
    }
    probe.send()
  }

  function retry() {
    if (retrying || window.unsupported) return
    retrying = true
    setTimeout(reloadOnceReachable, 500 * Math.min(attempts + 1, 10) * (1 + Math.random()))
  }

  /** @param {Event} event */
  function onError(event) {
    const failed = event.target
    if (failed instanceof HTMLScriptElement) retry()
    if (failed instanceof HTMLLinkElement && failed.rel === "stylesheet") retry()
  }

  addEventListener("error", onError, true)
  // Each attempt gets longer, so that a very slow link loads in the end.
  const stalled = setTimeout(retry, 45000 * (attempts + 1))
  addEventListener("scripts-loaded", function () {
    clearTimeout(stalled)
    if (!retrying) note(0)
  })
}
