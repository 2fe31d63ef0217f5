// Steps or plays a slider.
import { byId, on, sendValue } from "./controls.js"

/** @type {{button: HTMLElement, label: string | null} | null} */
let playing = null

/**
 * @param {HTMLInputElement} slider
 * @param {number} value
 */
function move(slider, value) {
  slider.value = String(value)
  return sendValue(slider)
}

function stop() {
  if (playing) playing.button.textContent = playing.label
  playing = null
}

/** @param {HTMLElement} button */
async function play(button) {
  // The label is kept here because each reply resets the button's attributes.
  const run = (playing = { button, label: button.textContent })
  const { other = "", for: id = "", play: pause } = button.dataset
  button.textContent = other
  const slider = byId(id)
  let value = slider.value === slider.max ? Number(slider.min) : slider.valueAsNumber + 1
  while (playing === run && slider.isConnected) {
    await move(slider, value)
    if (++value > Number(slider.max)) break
    await new Promise((resolve) => setTimeout(resolve, Number(pause)))
  }
  if (playing === run) stop()
}

on("click", "[data-play]", (button) => (playing ? stop() : play(button)))
on("click", "[data-step]", ({ dataset }) => {
  const slider = byId(dataset.for)
  move(slider, slider.valueAsNumber + Number(dataset.step))
})
// Anything else the student does takes over from the playback.
const OTHER_CONTROLS = ":is(button, input, select, [role=button], [data-plot]):not([data-play])"
on("click", OTHER_CONTROLS, stop)
on("input", OTHER_CONTROLS, stop)
