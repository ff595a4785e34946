// The enrolled people. Rows are drawn again only when they change, so that the focus stays put.

import { element } from "../dom.js";
import { tell } from "../link.js";
import { words as page } from "../words.js";

const words = page.panels.people;

export function fill(card, title) {
  const list = element("ul", { id: "people" });
  card.append(title, list, element("p", { className: "if-empty" }, words.nobody));
  let shown;
  return ({ people }) => {
    if (!people || JSON.stringify(people) === shown) return;
    shown = JSON.stringify(people);
    list.replaceChildren(...people.map(row));
  };
}

function row({ name, known_by, outdated }) {
  const traits = [...known_by.map((t) => words.known[t]), ...outdated.map((t) => words.outdated[t])];
  const onclick = () =>
    confirm(`${name}: ${words.sure}`) && tell("page/people/forget_person", { name });
  const remove = element("button", { className: "small", onclick }, words.remove);
  remove.setAttribute("aria-label", `${words.remove}: ${name}`);
  const about = element("div", {}, element("b", {}, name), element("small", {}, traits.join(" · ")));
  return element("li", {}, about, remove);
}
