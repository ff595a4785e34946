// This browser's microphone. It is open only during a recording.

import { next } from "./dom.js";
import { audioContext } from "./playback.js";
import { words } from "./words.js";

const REFUSALS = { NotAllowedError: "microphone_denied", NotFoundError: "microphone_absent" };

/** Why no recording can be made here, if so. */
export function hindrance() {
  if (!isSecureContext) return words.microphone_insecure;
  return navigator.mediaDevices && window.MediaRecorder ? "" : words.microphone_absent;
}

export async function startRecording() {
  const context = audioContext();
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(({ name }) => {
    throw new Error(words[REFUSALS[name] ?? "microphone_busy"]);
  });
  const meter = new AnalyserNode(context);
  const source = context.createMediaStreamSource(stream);
  source.connect(meter);
  const recorder = new MediaRecorder(stream);
  const recorded = next(recorder, "dataavailable");
  recorder.start();

  return {
    /** From 0 to 1. */
    loudness() {
      const samples = new Float32Array(meter.fftSize);
      meter.getFloatTimeDomainData(samples);
      return Math.sqrt(Math.min(Math.max(0, ...samples), 1));
    },

    async stop() {
      recorder.stop();
      source.disconnect();
      stream.getTracks().forEach((track) => track.stop());
      return (await recorded).data;
    },
  };
}

/** As 16-bit mono at `rate`. A recording that is too short to decode gives no samples. */
export async function samplesOf(recording, rate) {
  const decoder = new OfflineAudioContext(1, 1, rate);
  const sound = await decoder.decodeAudioData(await recording.arrayBuffer()).catch(() => null);
  const scaled = (sample) => 32767 * Math.max(-1, Math.min(sample, 1));
  return Int16Array.from(sound?.getChannelData(0) ?? [], scaled);
}
