// What is on, and its buttons. Names and titles come from strangers, and stay text.

import { act, button, buttons, entry, keepingFocus, keptIn, textBox } from "../controls.js";
import { element, write } from "../dom.js";
import { words as page } from "../words.js";

const words = page.panels.radio;
const SLEEP_MINUTES = [15, 30, 60];

const radio = (action, more) =>
  act("radio/radio", { action, ...more }, { quietly: !more?.minutes });
const control = (action) => button(words[action], () => radio(action));
const sleep = (minutes) => button(`${minutes} ${words.minutes}`, () => radio("stop", { minutes }));

export function fill(card, title) {
  let paused = false;
  const [what, detail] = [element("b", {}), element("small", {})];
  const pause = button("", () => radio(paused ? "play" : "pause"));
  const [until, keepOn] = [element("small", {}), control("keep_on")];
  const sleeping = buttons(until, ...SLEEP_MINUTES.map(sleep), keepOn);
  Object.assign(sleeping, { role: "group", ariaLabel: words.sleep });
  const controls = buttons(control("previous"), pause, control("next"), control("stop"));
  const on = element("div", { role: "status" }, what, detail);
  const now = element(
    "div",
    { id: "radio-now", className: "stacked", hidden: true },
    on,
    controls,
    sleeping,
  );

  const own = buttons();
  const showOwn = keptIn(own, ({ id, asked }) => [button(id, () => radio("play", asked))]);
  const search = entry(textBox(words.name, { maxLength: 120 }), words.play, (name) =>
    radio("play", { name }),
  );
  const notSetUp = element("p", { hidden: true }, words.not_set_up);
  card.append(title, now, own, search, notSetUp);

  function showSleep(minutes) {
    write(until, minutes ? words.stops_in.replace("{minutes}", minutes) : words.sleep);
    keepingFocus(() => (keepOn.hidden = !minutes));
  }

  return ({ radio: view, stale }) => {
    if (stale) write(detail, "");
    if (!view) return;
    paused = view.state === "paused";
    keepingFocus(() => (now.hidden = view.state === "stopped"));
    write(what, view.name ?? "");
    write(detail, paused ? words.paused : (view.detail ?? ""));
    write(pause, paused ? words.resume : words.pause);
    showSleep(view.stops_in_min);
    showOwn(owned(view));
    own.hidden = !own.children.length;
    search.hidden = !view.can_search;
    notSetUp.hidden = !(own.hidden && search.hidden);
  };
}

function owned({ stations, has_music }) {
  const each = stations.map((name) => ({ id: name, asked: { name, kind: "station" } }));
  return has_music ? [{ id: words.own_music, asked: { kind: "music" } }, ...each] : each;
}
