// What is ringing: a banner above every view, and the tab's title.

import { act, button, buttons } from "../controls.js";
import { $, element, write } from "../dom.js";
import { showActivity } from "../stage.js";
import { words as page } from "../words.js";

const words = page.panels.timers;

let ids = [];
const news = element("p", { role: "alert" });
const controls = buttons(
  button(words.snooze, () => act("timers/snooze_ring", { ids }), { className: "" }),
  button(words.stop, () => act("timers/stop_ring", { ids }), { className: "stop" }),
);
const banner = element(
  "section",
  { id: "ring", ariaLabel: words.ringing, hidden: true },
  news,
  controls,
);
document.body.prepend(banner);
new ResizeObserver(() =>
  document.body.style.setProperty("--ring", `${banner.offsetHeight}px`),
).observe(banner);

export function showRings(rings) {
  if (!rings.length && !ids.length) return;
  ids = rings.map(({ id }) => id);
  const texts = [...new Set(rings.map(({ text }) => text))];
  const name = $("name").textContent;
  banner.hidden = !rings.length;
  write(news, texts.join("\n"));
  document.title = rings.length ? `🔔 ${texts.at(-1)} · ${name}` : name;
  showActivity("ringing", rings.length ? words.ringing : "");
}
