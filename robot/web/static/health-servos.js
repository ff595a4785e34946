// Servo calibration. Each press is one small step, which the robot checks and the head shows.

import { ask, button, card, text } from "./admin.js";
import { element, once, showProblem, write } from "./dom.js";
import { filled } from "./words.js";

const STEPS = [-5, -1, 1, 5];

const figures = new Map(); // by "pan.trim_deg" and so on
const status = element("p", { id: "servos-status", role: "status" });
let whole, ends;
let moving = false;

export function servosCard() {
  const end = (route) =>
    once(async () => {
      const { servos, saved } = await ask(route);
      showServos(servos);
      write(status, saved === undefined ? "" : saved ? text.kept : text.kept_unsaved);
    });
  ends = [
    button(text.keep, end("keep_trim"), { className: "primary" }),
    button(text.cancel, end("cancel_trim")),
  ];
  const axes = element("div", { className: "axes" }, ...Object.entries(text.axes).map(axisGroup));
  const help = element("p", {}, text.servos_help);
  whole = card(
    "servos",
    text.servos_title,
    help,
    axes,
    element("div", { className: "controls" }, ...ends),
    status,
  );
  return whole;
}

export function showServos(servos) {
  whole.hidden = !servos;
  if (!servos) return;
  for (const end of ends) end.disabled = !servos.active;
  for (const [axis, values] of Object.entries(servos.axes)) {
    const trim = values.invert ? -values.trim_deg : values.trim_deg; // in the head's own direction
    for (const [value, degrees] of Object.entries({ ...values, trim_deg: trim })) {
      const figure = figures.get(`${axis}.${value}`);
      if (value === "invert") figure.ariaPressed = degrees;
      else write(figure, degrees === null ? text.unset : `${degrees}°`);
    }
  }
}

/** Presses are not queued: the head must stop when the finger does. */
async function step(axis, value, by) {
  if (moving) return;
  moving = true;
  write(status, "");
  await ask("trim", { axis, value, by }).then(({ servos }) => showServos(servos), showProblem);
  moving = false;
}

function axisGroup([axis, names]) {
  const group = (value, ...children) =>
    element(
      "div",
      { id: `${axis}-${value}`, className: "trim", role: "group", ariaLabel: names[value] },
      ...children,
    );
  const controls = (...buttons) => element("div", { className: "controls" }, ...buttons);

  const reverse = button(text.reverse, () => step(axis, "invert", 1));
  figures.set(`${axis}.invert`, reverse);
  const show = button(text.show, () => step(axis, "invert", 0));
  const direction = group(
    "invert",
    element("span", {}, names.invert),
    controls(show, reverse),
    element("small", {}, names.invert_help),
  );

  const angles = ["trim_deg", "min_deg", "max_deg"].map((value) => {
    const figure = element("output", {});
    figures.set(`${axis}.${value}`, figure);
    const buttons = STEPS.map((by) => {
      const meaning = filled(by < 0 ? names.less : names.more, { degrees: Math.abs(by) });
      return button(by < 0 ? `−${-by}` : `+${by}`, () => step(axis, value, by), {
        ariaLabel: meaning,
        title: meaning,
      });
    });
    return group(value, element("span", {}, names[value], " ", figure), controls(...buttons));
  });
  const signs = `− ${filled(names.less, { degrees: 1 })} / + ${filled(names.more, { degrees: 1 })}`;
  return element(
    "fieldset",
    {},
    element("legend", {}, names.title),
    direction,
    ...angles,
    element("small", {}, signs),
  );
}
