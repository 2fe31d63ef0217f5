// A due date lasts to the end of that day where the teacher is, whatever the server's time zone.

/** @param {string} day As 2027-01-15, or empty. */
function endOf(day) {
  if (!day) return null
  const behind = new Date(`${day}T23:59:59`).getTimezoneOffset()
  const zone = new Date(Math.abs(behind) * 60_000).toISOString().slice(11, 16)
  return `${day}T23:59:59${behind > 0 ? "-" : "+"}${zone}`
}

/** @param {Tools} tools */
export function mount({ on, send }) {
  on("submit", "[data-due-form]", (form, event) => {
    event.preventDefault()
    send("add_task", { due: endOf(form.elements.day.value) })
  })
  on("change", "[data-due-of]", ({ dataset, value }) => {
    // While a year is typed, the field holds the years 2, 20 and 202.
    if (!/^[01]/.test(value)) send("set_due", { task: Number(dataset.dueOf), due: endOf(value) })
  })
}
