// The exposed devices. The home is asked only while the list is unfolded and the page is in sight.

import {
  act,
  button,
  buttons,
  form,
  keptIn,
  nameButtons,
  read,
  submitButton,
} from "../controls.js";
import { element, write } from "../dom.js";
import { words as page } from "../words.js";

const words = page.panels.home;
const LOOK_EVERY_MS = 10_000;
const SETTLE_MS = 1500; // a device reports its new state a moment after it is told

const list = element("ul", { id: "devices" });
const showRows = keptIn(list, newRow);
const note = element("p", { role: "status" });
const fold = element(
  "details",
  { ontoggle: look },
  element("summary", {}, words.devices),
  list,
  note,
);
let nextLook;

export function fill(card, title) {
  card.append(title, fold);
  return ({ status }) => status && !nextLook && look();
}

async function look({ againInMs = LOOK_EVERY_MS } = {}) {
  clearTimeout(nextLook);
  nextLook = fold.open && !document.hidden && setTimeout(look, againInMs);
  if (!nextLook) return;
  try {
    const devices = await read("home/list_devices");
    showRows(devices);
    write(note, devices.length ? "" : words.nothing_exposed);
  } catch (error) {
    showRows([]);
    write(note, error.message);
  }
}

/** The opposite button is the undo: the robot's own never opens or starts anything. */
async function order(device, action, value) {
  const how = { yes: words.actions[action], undo: false };
  if (await act("home/control_home", { device, action, value }, how))
    await look({ againInMs: SETTLE_MS });
}

function newRow({ id, name, area, actions, level }) {
  const state = element("span", {});
  const controls = buttons(
    ...actions.map((action) => button(words.actions[action], () => order(id, action))),
  );
  const row = element("li", {}, element("div", {}, state, element("small", {}, area)), controls);
  const fullName = area ? `${name}, ${area}` : name;
  if (level) controls.append(levelForm(id, fullName, level));
  nameButtons(row, fullName);
  return [row, (device) => write(state, device.state)];
}

function levelForm(id, name, level) {
  const hint = words.levels[level];
  const box = element("input", { type: "number", step: "any", required: true, placeholder: hint });
  box.ariaLabel = `${hint}: ${name}`;
  const set = submitButton(words.set, { className: "small", ariaLabel: `${words.set}: ${name}` });
  return form(() => order(id, level, box.valueAsNumber), { className: "inline" }, box, set);
}
