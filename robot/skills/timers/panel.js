// Timers, alarms and reminders: what is set, and the buttons that change it.

import { act, button, buttons, keptIn, nameButtons, openForm } from "../controls.js";
import { element, write } from "../dom.js";
import { words as page } from "../words.js";
import { alarmForm, timerForm } from "./panel-forms.js";
import { setBeeping } from "./panel-beep.js";
import { showRings } from "./panel-ring.js";

const words = page.panels.timers;
const UNKNOWN = "–:––";

export function fill(card, title) {
  const list = element("ul", { id: "timers" });
  // A countdown that is given a time of day keeps its id, but needs the other kind of row.
  const key = ({ id, when }) => `${id} ${when ? "alarm" : "timer"}`;
  const showRows = keptIn(list, ({ when }) => (when ? alarmRow() : timerRow()), key);
  const adding = buttons(
    button(words.new_timer, () => openForm(adding, timerForm())),
    button(words.new_alarm, () => openForm(adding, alarmForm())),
  );
  card.append(title, list, element("p", { className: "if-empty" }, words.no_timers), adding);
  let [hasSpeaker, isSounding] = [true, false];
  return ({ timers, faults, stale }) => {
    if (faults) hasSpeaker = !("speaker" in faults);
    if (timers || stale) isSounding = Boolean(timers?.sounding);
    setBeeping(isSounding && !hasSpeaker);
    if (stale) list.querySelectorAll(".countdown").forEach((left) => write(left, UNKNOWN));
    if (stale) showRings([]);
    if (!timers) return;
    showRows(timers.set);
    showRings(timers.ringing);
  };
}

function timerRow() {
  let timer;
  const [left, about] = [element("b", { className: "countdown" }), element("small", {})];
  const dial = element("span", { className: "dial" });
  const pause = button("", () =>
    act("timers/pause_timers", { ids: [timer.id], resume: timer.paused }, { quietly: true }),
  );
  const controls = buttons(
    pause,
    button(words.one_more_minute, () => act("timers/extend_timer", { id: timer.id, seconds: 60 })),
    button(words.edit, () => openForm(controls, timerForm(timer))),
  );
  const row = element(
    "li",
    {},
    dial,
    element("div", {}, left, about),
    cancel(() => timer),
    controls,
  );

  function update(now) {
    timer = now;
    write(left, countdown(timer.left_s));
    write(about, dotted(nameOf(timer), timer.paused && words.paused));
    write(pause, timer.paused ? words.resume : words.pause);
    dial.style.setProperty("--left", timer.left_s / timer.length_s);
    nameButtons(row, nameOf(timer));
  }
  return [row, update];
}

function alarmRow() {
  let alarm;
  const [time, about, skipped] = [element("b", {}), element("small", {}), element("small", {})];
  const skip = button(words.skip, () =>
    act("timers/cancel_timers", { ids: [alarm.id], day: alarm.date }),
  );
  const unskip = button(words.unskip, () => act("timers/unskip", { id: alarm.id }));
  const controls = buttons(
    skip,
    unskip,
    button(words.edit, () => openForm(controls, alarmForm(alarm))),
  );
  const row = element(
    "li",
    {},
    element("div", {}, time, about, skipped),
    cancel(() => alarm),
    controls,
  );

  function update(now) {
    alarm = now;
    write(time, alarm.time);
    write(about, dotted(nameOf(alarm), alarm.days, (!alarm.days || alarm.when.every) && alarm.day));
    write(skipped, alarm.skipped);
    skip.hidden = !alarm.days;
    unskip.hidden = !alarm.skipped;
    nameButtons(row, `${nameOf(alarm)} ${alarm.time}`);
  }
  return [row, update];
}

const cancel = (shown) =>
  button(words.cancel, () => act("timers/cancel_timers", { ids: [shown().id] }));
const nameOf = ({ label, kind }) => label || words.kinds[kind];
const dotted = (...parts) => parts.filter(Boolean).join(" · ");

function countdown(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const [first, ...rest] = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}
