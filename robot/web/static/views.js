// The three views. The address's hash names the one in sight, so Back and a reload both work.

import { $, showProblem } from "./dom.js";
import { words } from "./words.js";

const links = [...$("views").querySelectorAll("a")];

/** Settings and Health are fetched when first opened. Their `show` is called at every opening. */
export async function showView() {
  const chosen = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) {
    link.ariaCurrent = link === chosen ? "page" : null;
    sectionOf(link).hidden = link !== chosen;
  }
  if (chosen === links[0]) return;
  const view = await import(`./${chosen.hash.slice(1)}.js`).catch(() => null);
  if (view) await view.show(sectionOf(chosen));
  else throw new Error(words.unreachable);
}

const sectionOf = (link) => $(`${link.hash.slice(1)}-view`);

window.onhashchange = () => showView().catch(showProblem);
