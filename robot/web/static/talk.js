// Hold the button to speak. A tap starts and a second tap sends, for those who cannot hold.

import { $, showProblem, write } from "./dom.js";
import { post } from "./link.js";
import { hush, play } from "./playback.js";
import { hindrance, samplesOf, startRecording } from "./recorder.js";
import { showActivity } from "./stage.js";
import { filled, words } from "./words.js";

const TAP_MS = 350;
const METER_MS = 80;

const button = $("talk");
let limits;
let take = null; // the recording in progress: `end(true)` sends it, and `end(false)` drops it

export function offerTalk({ talk }) {
  limits = talk;
  button.classList.toggle("hindered", Boolean(hindrance()));
}

function press({ timeStamp }) {
  if (take) take.end(true);
  else talk(timeStamp).catch(showProblem);
}

function release({ timeStamp }) {
  if (!take || take.tapped) return;
  // The browser's question about the microphone takes the finger off the button too.
  take.tapped = timeStamp - take.pressedAt < TAP_MS || !take.isOpen;
  if (!take.tapped) take.end(true);
  else if (take.isOpen) showPhase("tapped");
}

async function talk(pressedAt) {
  if (hindrance()) throw new Error(hindrance());
  if (document.body.matches(".stale")) throw new Error(words.unreachable);
  hush();
  const recording = await record(pressedAt);
  if (!recording) return;
  showPhase("recognising");
  const { reply } = await send(recording).finally(() => take || showPhase(""));
  if (reply && !take) await play(reply, limits.reply_rate);
}

/** Resolves to the recording, or to null if it was dropped. */
async function record(pressedAt) {
  const ended = new Promise((end) => (take = { pressedAt, end }));
  let meter, limit;
  try {
    const recorder = await startRecording();
    hold(true);
    take.isOpen = true;
    showPhase(take.tapped ? "tapped" : "held");
    meter = setInterval(() => button.style.setProperty("--loud", recorder.loudness()), METER_MS);
    limit = setTimeout(giveUp, limits.max_s * 1000);
    const isWanted = await ended;
    hold(false);
    const recording = await recorder.stop();
    return isWanted ? recording : null;
  } finally {
    clearInterval(meter);
    clearTimeout(limit);
    take = null;
    showPhase("");
  }
}

/** Half a request may mean something else, so none of it is sent. */
function giveUp() {
  take.end(false);
  showProblem(new Error(filled(words.spoke_too_long, { limit: limits.max_s })));
}

/** If the robot is out of reach, sending the recording will say so. */
const hold = (on) => post("page/hold", { on }).catch(() => {});

async function send(recording) {
  const samples = await samplesOf(recording, limits.rate);
  const sound = new Blob([samples.subarray(0, limits.max_s * limits.rate)]);
  return (await post("page/hear", sound)).json();
}

function showPhase(phase) {
  const isListening = phase === "held" || phase === "tapped";
  button.ariaPressed = isListening;
  showActivity("listening", isListening ? words.listening : "");
  write($("talk-note"), phase ? words.talking[phase] : "");
}

const isPressKey = ({ key }) => key === " " || key === "Enter";

button.onpointerdown = (event) => {
  if (event.button) return;
  button.setPointerCapture(event.pointerId);
  press(event);
};
button.onpointerup = release;
button.onpointercancel = () => take?.isOpen && take.end(false);
button.oncontextmenu = (event) => event.preventDefault(); // a long touch would open a menu

button.onkeydown = (event) => {
  if (!isPressKey(event)) return;
  event.preventDefault();
  if (!event.repeat) press(event);
};
button.onkeyup = (event) => {
  if (!isPressKey(event)) return;
  event.preventDefault();
  release(event);
};

// A screen reader or a switch may click with no press before it.
button.onclick = (event) => {
  if (event.detail) return;
  press(event);
  release(event);
};

document.addEventListener("keydown", ({ key }) => key === "Escape" && take?.end(false));
document.addEventListener("visibilitychange", () => take?.end(false));
window.addEventListener("hashchange", () => take?.end(false));
