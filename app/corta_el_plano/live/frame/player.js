// Steps or plays a slider.
import { on, sendValue } from "./controls.js"

let playing = null

function move(slider, value) {
  slider.value = value
  return sendValue(slider)
}

function stop() {
  if (playing) playing.button.textContent = playing.label
  playing = null
}

async function play(button) {
  // The label is kept here because each reply resets the button's attributes.
  const run = (playing = { button, label: button.textContent })
  button.textContent = button.dataset.other
  const slider = document.getElementById(button.dataset.for)
  let value = slider.value === slider.max ? Number(slider.min) : slider.valueAsNumber + 1
  while (playing === run && slider.isConnected) {
    await move(slider, value)
    if (++value > Number(slider.max)) break
    await new Promise((resolve) => setTimeout(resolve, button.dataset.play))
  }
  if (playing === run) stop()
}

on("click", "[data-play]", (button) => (playing ? stop() : play(button)))
on("click", "[data-step]", ({ dataset }) => {
  const slider = document.getElementById(dataset.for)
  move(slider, slider.valueAsNumber + Number(dataset.step))
})
// Anything else the student does takes over from the playback.
const OTHER_CONTROLS = ":is(button, input, select, [role=button], [data-plot]):not([data-play])"
for (const type of ["click", "input"]) on(type, OTHER_CONTROLS, stop)
