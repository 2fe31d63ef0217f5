// Steps or plays a slider.
import { on, sendValue } from "./controls.js"

let playing = null

function move(slider, value) {
  slider.value = value
  return sendValue(slider)
}

function swapLabel(button) {
  ;[button.textContent, button.dataset.other] = [button.dataset.other, button.textContent]
}

function stop() {
  if (playing) swapLabel(playing.button)
  playing = null
}

async function play(button) {
  const run = (playing = { button })
  swapLabel(button)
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
for (const type of ["click", "input"]) on(type, ":is(button, input, [data-plot]):not([data-play])", stop)
