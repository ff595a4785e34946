// A reply in the robot's voice, played here as its sound arrives.

import { next } from "./dom.js";
import { post } from "./link.js";
import { showActivity } from "./stage.js";
import { words } from "./words.js";

const HEAD_START_S = 0.08;

let context;
let playing = null;

/** Call it during a press: a browser lets a page make sound only after one. */
export function audioContext() {
  context ??= new AudioContext();
  context.resume();
  return context;
}

/** True if a reply was playing. */
export function hush() {
  const cut = playing;
  cut?.abort();
  return Boolean(cut);
}

export async function play(text, rate) {
  hush();
  const own = (playing = new AbortController());
  const output = new GainNode(context);
  output.connect(context.destination);
  showPlaying();
  try {
    const { body } = await post("page/voice", { text }, own.signal);
    const last = await schedule(body.getReader(), rate, output);
    if (!last) throw new Error(words.no_voice);
    await Promise.race([last.ended, next(own.signal, "abort")]);
  } catch (error) {
    if (!own.signal.aborted) throw error;
  } finally {
    output.disconnect();
    if (playing === own) playing = null;
    showPlaying();
  }
}

function showPlaying() {
  document.body.classList.toggle("playing", Boolean(playing));
  showActivity("speaking", playing ? words.speaking : "");
}

/** Each piece begins where the one before it ends. Resolves to the last, or null if none came. */
async function schedule(reader, rate, output) {
  let [last, at] = [null, 0];
  for await (const samples of samplesFrom(reader)) {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(output);
    if (at < context.currentTime) at = context.currentTime + HEAD_START_S;
    source.start(at);
    at += buffer.duration;
    last = { ended: new Promise((end) => (source.onended = end)) };
  }
  return last;
}

/** The network may cut the stream in the middle of a sample. */
async function* samplesFrom(reader) {
  let odd = [];
  for (;;) {
    const { value, done } = await reader.read().catch(() => {
      throw new Error(words.unreachable);
    });
    if (done) return;
    const bytes = new Uint8Array(odd.length + value.length);
    bytes.set(odd);
    bytes.set(value, odd.length);
    odd = bytes.slice(bytes.length & ~1);
    const whole = new Int16Array(bytes.buffer, 0, bytes.length >> 1);
    if (whole.length) yield Float32Array.from(whole, (sample) => sample / 32768);
  }
}
