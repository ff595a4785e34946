// Around the head: the state, the wake word, the light, the gauges, and the two buttons.

import { $, write } from "./dom.js";
import { makeFace, turnTo } from "./head.js";
import { tell } from "./link.js";
import { steerFrom } from "./steering.js";
import { filled, words } from "./words.js";

const activities = new Map();
const deafness = new Set(); // its causes
let status = { state: "offline", muted: false };
let call = "";

/** The words that wake the robot. Empty if only its button does. */
export function showCall(given) {
  call = given.replace(/(^| )[a-z]/g, (letter) => letter.toUpperCase());
}

export function showDeafness(cause, holds) {
  if (holds) deafness.add(cause);
  else deafness.delete(cause);
  showStatus(status);
}

/** What else is going on, shown with `face` in place of "Asleep". An empty text ends it. */
export function showActivity(face, text) {
  if (text) activities.set(face, text);
  else activities.delete(face);
  showStatus(status);
}

export function showStatus(now) {
  const { state, muted } = (status = now);
  const isDeaf = deafness.size > 0;
  const mood = muted && state === "asleep" ? "muted" : state;
  const [face, text] = (mood === "asleep" && [...activities].at(-1)) || [mood, words[mood]];
  $("stage").dataset.state = face;
  write($("state"), text);
  write($("call"), howToCall(!muted && !isDeaf));
  $("mute").setAttribute("aria-pressed", muted);
  $("mute").disabled = mood === "offline";
  $("wake").disabled = mood === "muted" || mood === "offline" || (isDeaf && mood === "asleep");
  makeFace(face);
}

function howToCall(isHeard) {
  return call ? filled(isHeard ? words.call : words.call_unheard, { call }) : words.call_by_button;
}

export function showBody({ pose, pulses_us, light }) {
  turnTo(pose);
  steerFrom(pose);
  showLight(light);
  write($("side-faced"), bySign(pose.pan, words.own_right, words.own_left));
  write($("height-faced"), bySign(pose.tilt, words.up, words.down));
  ["pan", "tilt"].forEach((axis, index) => {
    const pulse = pulses_us[index];
    write($(axis), `${Math.round(pose[axis])}°`);
    write($(`${axis}-pulse`), pulse ? `${Math.round(pulse)} µs` : words.released);
  });
}

const bySign = (degrees, negative, positive) =>
  [negative, "", positive][Math.sign(Math.round(degrees)) + 1];

/** A dim LED is not dark paint: it is its full colour, faintly. */
function showLight(hex) {
  const channels = hex.match(/\w\w/g).map((pair) => parseInt(pair, 16));
  const peak = Math.max(...channels, 1);
  const full = channels.map((channel) => Math.round(80 + (175 * channel) / peak));
  $("view").style.setProperty("--light", `rgb(${full})`);
  $("view").style.setProperty("--brightness", Math.sqrt((peak - 1) / 254));
}

export function showLevel(level) {
  $("level").setAttribute("aria-valuenow", level);
  $("level").style.setProperty("--level", level);
}

$("wake").onclick = () => tell("page/wake");
$("mute").onclick = () => tell("page/mute", { on: $("mute").matches("[aria-pressed=false]") });
