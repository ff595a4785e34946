// Each skill's panel.js fills a card of its own, and is told every change of the feed.
// When the feed is lost it is told `{ stale: true }`, and everything afresh once it is back.

import { $, element } from "./dom.js";
import { words } from "./words.js";

const addStyle = (href) => document.head.append(element("link", { rel: "stylesheet", href }));

async function mount([skill, own]) {
  const title = element("h2", { id: `${skill}-title`, tabIndex: -1 }, own.title);
  const card = element("section", { id: `${skill}-card`, className: "card panel" });
  card.setAttribute("aria-labelledby", title.id);
  $("side").append(card);
  addStyle(`${skill}/panel.css`);
  const { fill } = await import(`./${skill}/panel.js`);
  return fill(card, title);
}

addStyle("panels.css");
export const panels = await Promise.all(Object.entries(words.panels).map(mount));
