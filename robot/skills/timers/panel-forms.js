// The forms that set a timer or an alarm or, given one, change it.

import { act, labelled } from "../controls.js";
import { element } from "../dom.js";
import { words as page } from "../words.js";

const words = page.panels.timers;
const SECONDS_IN = { hours: 3600, minutes: 60, seconds: 1 };

const inline = (...children) => element("div", { className: "inline" }, ...children);
const numberBox = (value, min) =>
  element("input", { type: "number", inputMode: "numeric", min, value });

/** A label cannot be taken away, so an emptied box still shows it. */
const labelBox = (value = "") =>
  element("input", { value, placeholder: value, maxLength: 200, autocomplete: "off" });

export function timerForm(timer) {
  const before = timer?.left_s ?? 0;
  const parts = {
    hours: Math.floor(before / 3600),
    minutes: Math.floor(before / 60) % 60,
    seconds: before % 60,
  };
  const boxes = Object.entries(parts).map(([unit, value]) => [unit, numberBox(value || "", 0)]);
  const label = labelBox(timer?.label);

  async function action() {
    const seconds = boxes.reduce((sum, [unit, box]) => sum + box.value * SECONDS_IN[unit], 0);
    if (!timer) return act("timers/set_timer", { seconds, label: label.value });
    const { id } = timer;
    if (seconds !== before && !(await act("timers/extend_timer", { id, seconds, restart: true })))
      return false;
    const renamed = label.value.trim() && label.value !== timer.label;
    return !renamed || act("timers/rename_timer", { id, label: label.value });
  }

  boxes[1][1].autofocus = true;
  const length = inline(...boxes.map(([unit, box]) => labelled(words[unit], box)));
  return {
    fields: [length, labelled(words.label, label)],
    verb: timer ? words.save : words.start,
    action,
  };
}

export function alarmForm(alarm) {
  const before = alarm?.when ?? { time: "", day: "", repeat: [] };
  const time = element("input", { type: "time", required: true, value: before.time });
  const label = labelBox(alarm?.label);
  const [weekdays, chosenDays] = weekdayBoxes(before.repeat);
  const [rarer, chosenCycle] = cycleFields(before);

  const action = () =>
    act("timers/set_reminder", {
      id: alarm?.id,
      time: time.value,
      label: label.value,
      repeat: chosenDays(),
      ...chosenCycle(chosenDays().length > 0),
    });

  const fields = [
    inline(labelled(words.time, time), labelled(words.label, label)),
    weekdays,
    rarer,
  ];
  return { fields, verb: words.save, action };
}

function weekdayBoxes(repeat) {
  const box = (value) =>
    element("input", { type: "checkbox", value, checked: repeat.includes(value) });
  const days = Object.entries(words.weekdays).map(([day, name]) =>
    element("label", {}, box(day), name),
  );
  const legend = element("legend", {}, element("small", {}, words.repeat));
  const group = element("fieldset", { className: "weekdays" }, legend, ...days);
  return [group, () => [...group.querySelectorAll(":checked")].map(({ value }) => value)];
}

function cycleFields({ day, every = "", nth, repeat }) {
  const [countBefore = "", unitBefore = "week"] = every ? every.split(" ") : [];
  const date = element("input", { type: "date", value: day });
  const count = numberBox(countBefore, 1);
  const options = Object.entries(words.units).map(([value, name]) =>
    element("option", { value }, name),
  );
  const unit = Object.assign(element("select", {}, ...options), { value: unitBefore });
  const cycle = inline(labelled(words.every, count), labelled(words.unit, unit));
  const body = element("div", { className: "stacked" }, labelled(words.date, date), cycle);

  // "The last Friday" has no field, so it stays until the date or the kind of repeat is changed.
  const keepsNth = (byWeekday) => date.value === day && byWeekday === repeat.length > 0;
  const chosen = (byWeekday) => ({
    day: date.value,
    every: count.value && `${count.value} ${unit.value}`,
    nth: keepsNth(byWeekday) ? nth : [],
  });
  return [
    element("details", { open: Boolean(day) }, element("summary", {}, words.more), body),
    chosen,
  ];
}
