// Timers, alarms and reminders. Rows are kept between updates, so that the focus stays put.

import { $, element, write } from "../dom.js";
import { tell } from "../link.js";
import { words as page } from "../words.js";

const words = page.panels.timers;
let rows = new Map();

export function fill(card, title) {
  const none = element("p", { className: "if-empty" }, words.no_timers);
  card.append(title, element("ul", { id: "timers" }), none);
  return ({ timers }) => timers && showTimers(timers);
}

function showTimers(timers) {
  rows = new Map(timers.map(({ id }) => [id, rows.get(id) ?? newRow(id)]));
  timers.forEach((timer) => fillRow(rows.get(timer.id), timer));
  const items = [...rows.values()];
  const list = $("timers");
  const same = items.length === list.children.length;
  if (!same || items.some((item, at) => item !== list.children[at])) list.replaceChildren(...items);
}

function newRow(id) {
  const onclick = () => tell("page/timers/cancel_timers", { ids: [id] });
  return element(
    "li",
    {},
    element("span", { className: "dial" }),
    element("div", {}, element("b", {}), element("small", {})),
    element("button", { className: "small", onclick }, words.cancel),
  );
}

function fillRow(row, { kind, label, left_s, length_s, day, time, repeats, cycle, paused }) {
  const [dial, { children: [when, what] }, cancel] = row.children;
  const name = label || words.kinds[kind];
  write(when, length_s ? countdown(left_s) : time);
  const state = paused ? words.paused : cycle || (repeats && words.repeats);
  write(what, [name, day, state].filter(Boolean).join(" · "));
  dial.style.setProperty("--left", length_s ? left_s / length_s : 1);
  cancel.setAttribute("aria-label", `${words.cancel}: ${name}`);
}

function countdown(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const [first, ...rest] = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}
