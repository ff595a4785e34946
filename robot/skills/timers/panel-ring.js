// What is ringing: a banner above every view, and the tab's title.

import { act, button, buttons, read } from "../controls.js";
import { $, element, pause, write } from "../dom.js";
import { showActivity } from "../stage.js";
import { words as page } from "../words.js";

const words = page.panels.timers;
const LOOK_WHILE_HIDDEN_MS = 2000;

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

/** A hidden page has no feed, and that is just when its title is needed. */
async function lookWhileHidden() {
  for (;;) {
    while (document.hidden) {
      const rings = await read("timers/list_rings").catch(() => []);
      if (document.hidden) showRings(rings);
      await pause(LOOK_WHILE_HIDDEN_MS);
    }
    await new Promise((changed) =>
      document.addEventListener("visibilitychange", changed, { once: true }),
    );
  }
}

lookWhileHidden();
