// The browser's own sound for a ring, when the robot has no speaker.

import { audioContext } from "../playback.js";

const RATE = 16_000;
const HERTZ = 880;
const LOUDNESS = 0.4;
const [BEEP_S, BEEPS, ROUND_S] = [0.2, 3, 1.6];

let source = null;

/** It loops by itself, since a tab in the background may run no timer for a minute. */
export function setBeeping(on) {
  if (on === Boolean(source)) return;
  source?.stop();
  source = on ? new AudioBufferSourceNode(audioContext(), { buffer: round(), loop: true }) : null;
  source?.connect(source.context.destination);
  source?.start();
}

function round() {
  const buffer = new AudioBuffer({ length: ROUND_S * RATE, sampleRate: RATE });
  const beeps = Float32Array.from({ length: BEEPS * BEEP_S * RATE }, (_, index) => {
    const swell = Math.sin((Math.PI * index) / RATE / BEEP_S) ** 2;
    return LOUDNESS * swell * Math.sin((2 * Math.PI * HERTZ * index) / RATE);
  });
  buffer.copyToChannel(beeps, 0);
  return buffer;
}

// A page that nobody has touched is kept silent until someone does.
for (const touch of ["pointerup", "keydown"]) addEventListener(touch, () => source && audioContext());
