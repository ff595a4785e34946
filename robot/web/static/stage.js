// Around the head: the state, the light, the gauges, the faults, and the two buttons.

import { $, element, write } from "./dom.js";
import { makeFace, turnTo } from "./head.js";
import { tell } from "./link.js";
import { steerFrom } from "./steering.js";
import { words } from "./words.js";

const activities = new Map();
let status = { state: "offline", muted: false };

/** What a skill is doing, shown with `face` in place of "Asleep". An empty text ends it. */
export function showActivity(face, text) {
  if (text) activities.set(face, text);
  else activities.delete(face);
  showStatus(status);
}

export function showStatus(now) {
  const { state, muted } = (status = now);
  const mood = muted && state === "asleep" ? "muted" : state;
  const [face, text] = (mood === "asleep" && [...activities].at(-1)) || [mood, words[mood]];
  $("stage").dataset.state = face;
  write($("state"), text);
  $("mute").setAttribute("aria-pressed", muted);
  $("wake").disabled = mood === "muted";
  makeFace(face);
}

export function showBody({ pose, pulses_us, light }) {
  turnTo(pose);
  steerFrom(pose);
  showLight(light);
  ["pan", "tilt"].forEach((axis, index) => {
    const pulse = pulses_us[index];
    write($(axis), `${Math.round(pose[axis])}°`);
    write($(`${axis}-pulse`), pulse ? `${Math.round(pulse)} µs` : words.released);
  });
}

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

export function showFaults(faults) {
  const notes = Object.entries(faults).map(([part, cure]) =>
    element("details", {}, element("summary", {}, words.parts[part] ?? words.panels[part]?.fault ?? part), cure),
  );
  $("faults").replaceChildren(...notes);
}

$("wake").onclick = () => tell("page/wake");
$("mute").onclick = () => tell("page/mute", { on: $("mute").matches("[aria-pressed=false]") });
