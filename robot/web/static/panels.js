// Each skill's panel.js fills a card of its own, and is told every change of the feed.

import { $, element } from "./dom.js";
import { words } from "./words.js";

async function mount([skill, own]) {
  const title = element("h2", { id: `${skill}-title` }, own.title);
  const card = element("section", { id: `${skill}-card`, className: "card" });
  card.setAttribute("aria-labelledby", title.id);
  $("side").append(card);
  document.head.append(element("link", { rel: "stylesheet", href: `${skill}/panel.css` }));
  const { fill } = await import(`./${skill}/panel.js`);
  return fill(card, title);
}

export const panels = await Promise.all(Object.entries(words.panels).map(mount));
