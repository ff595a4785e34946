// What is on, and its buttons. Names and titles come from strangers, and stay text.

import { element, write } from "../dom.js";
import { tell } from "../link.js";
import { words as page } from "../words.js";

const words = page.panels.radio;

const act = (action, name = "") => tell("page/radio/radio", { action, name });
const button = (action) =>
  element("button", { type: "button", onclick: () => act(action) }, words[action]);

export function fill(card, title) {
  const [what, detail] = [element("b", {}), element("small", {})];
  const [pause, next, stop] = ["pause", "next", "stop"].map(button);
  const buttons = element("div", { id: "radio-buttons" }, pause, next, stop);
  const now = element("div", { id: "radio-now" }, what, detail, buttons);
  const own = element("datalist", { id: "radio-stations" });
  const box = element("input", { placeholder: words.name, ariaLabel: words.name, maxLength: 120 });
  box.setAttribute("list", own.id);

  function onsubmit(event) {
    event.preventDefault();
    act("play", box.value);
    box.value = "";
  }

  const play = element("button", { className: "primary" }, words.play);
  card.append(title, now, element("form", { id: "radio-form", onsubmit }, box, own, play));
  return ({ radio }) => {
    if (!radio) return;
    now.hidden = radio.state === "stopped";
    pause.disabled = radio.state === "paused";
    write(what, radio.name ?? "");
    write(detail, pause.disabled ? words.paused : (radio.detail ?? ""));
    own.replaceChildren(...radio.stations.map((value) => element("option", { value })));
  };
}
