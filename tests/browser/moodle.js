// A stand-in for Moodle's SCORM 1.2 client, with the habits that lose marks:
// - a commit carries only what changed since the last one, even if that one failed;
// - a request that cannot leave is answered "true";
// - a score is compared as a number;
// - finishing turns "not attempted" into "completed".
;(() => {
  const ask = (method, body) => {
    const request = new XMLHttpRequest()
    request.open(method, "/moodle", false)
    request.send(body)
    return request
  }
  const cmi = { "cmi.core.lesson_status": "not attempted", ...JSON.parse(ask("GET").responseText) }
  const tried = { ...cmi }
  const longest = { "cmi.suspend_data": 4096, "cmi.core.lesson_location": 255 }
  let isOpen = false

  function commit() {
    const news = Object.entries(cmi).filter(([key, value]) => tried[key] !== value)
    Object.assign(tried, cmi)
    try {
      return String(ask("POST", JSON.stringify(Object.fromEntries(news))).status === 200)
    } catch {
      return "true"
    }
  }

  window.API = {
    LMSInitialize: () => String(!isOpen && (isOpen = true)),
    LMSGetValue: (key) => (isOpen ? (cmi[key] ?? "") : ""),
    LMSSetValue(key, value) {
      if (!isOpen || value.length > longest[key] || value === "not attempted") return "false"
      cmi[key] = key.includes(".score.") ? Number(value) : value
      return "true"
    },
    LMSCommit: () => (isOpen ? commit() : "false"),
    LMSFinish() {
      if (!isOpen) return "false"
      isOpen = false
      if (cmi["cmi.core.lesson_status"] === "not attempted") cmi["cmi.core.lesson_status"] = "completed"
      return commit()
    },
  }
})()
