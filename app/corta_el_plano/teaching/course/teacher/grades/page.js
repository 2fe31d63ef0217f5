// A cell's button holds only its grade, since a large course has thousands. Its place says whose it is.

/** @param {Tools} tools */
export function mount({ byId, on, send }) {
  on("change", ".giving input", (input) => input.form.querySelector("button").click())
  on("click", "#gradebook td button", async (button) => {
    const { cellIndex, parentElement: row } = button.parentElement
    const { column } = button.closest("table").rows[0].cells[cellIndex].dataset
    await send("pick", { student: Number(row.id.replace("row-", "")), column })
    if (byId("student")?.open === false) byId("student").showModal()
  })
}
