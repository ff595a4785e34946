// How loud the robot speaks.

import { act, button } from "../controls.js";
import { element, showProblem, write } from "../dom.js";
import { words as page } from "../words.js";

const words = page.panels.volume;
const HOUR_S = 3600;

let percent;
let unsent; // an arrow key that is held changes the slider faster than the robot answers

const figure = element("small", {});
const slider = element("input", { type: "range", step: 5, ariaLabel: words.title, onchange: send });
const silence = button(words.silence, () =>
  act("volume/set_volume", { mute: percent > 0 }, { quietly: !percent }),
);

export function fill(card, title) {
  const awhile = button(words.for_an_hour, () =>
    act("volume/set_volume", { mute: true, seconds: HOUR_S }),
  );
  card.append(
    element("header", {}, title, silence, awhile),
    element("div", { className: "inline" }, slider, figure),
  );
  return ({ volume }) => {
    if (!volume) return;
    percent = volume.percent;
    show();
  };
}

function show() {
  if (unsent === undefined) slider.value = percent;
  write(figure, `${percent}%`);
  silence.ariaPressed = !percent;
}

async function send() {
  const isSending = unsent !== undefined;
  unsent = slider.valueAsNumber;
  if (isSending) return;
  let sent, acted;
  do {
    sent = unsent;
    acted = await act("volume/set_volume", { percent: sent }, { quietly: true }).catch(showProblem);
  } while (acted && sent !== unsent);
  unsent = undefined;
  if (acted) percent = acted.data.percent;
  show();
}
