// Search the memory; add, correct, bring back and forget a piece of it.

import {
  act,
  button,
  buttons,
  entry,
  keepingFocus,
  keptIn,
  nameButtons,
  openForm,
  read,
  textBox,
} from "../controls.js";
import { $, element, showProblem, write } from "../dom.js";
import { words as page } from "../words.js";

const words = page.panels.memory;
const TYPING_MS = 300;
const PAGEFUL = 20;
const FACT = { maxLength: 1000 };

const dates = new Intl.DateTimeFormat(page.language, { dateStyle: "medium" });
let most = PAGEFUL;
let typing;
let searches = 0;

const query = textBox(words.search, {
  id: "query",
  type: "search",
  maxLength: 200,
  oninput: searchSoon,
});
const list = element("ul", { id: "memories" });
const showRows = keptIn(list, newRow);
const none = element("p", { className: "if-empty", role: "status" });
const more = button(words.more, showMore, { hidden: true });
const outdated = element("input", { type: "checkbox", onchange: search });
const choice = element(
  "label",
  { className: "check", hidden: true },
  outdated,
  element("small", {}, words.with_outdated),
);

export function fill(card, title) {
  const adding = entry(textBox(words.new_fact, FACT), words.remember, (fact) =>
    act("memory/remember", { fact }),
  );
  card.append(title, query, list, none, more, choice, adding);
  return (changes) => {
    if (changes.memory || "edition" in changes) search();
  };
}

function searchSoon() {
  most = PAGEFUL;
  clearTimeout(typing);
  typing = setTimeout(search, TYPING_MS);
}

async function showMore() {
  const shown = list.children.length;
  most += PAGEFUL;
  await search();
  list.children[shown]?.querySelector("button:not([hidden])").focus();
}

async function search() {
  const number = ++searches;
  const asked = { query: query.value.trim(), most, outdated: outdated.checked };
  const found = await read("memory/search", asked).catch(showProblem);
  if (!found || number !== searches) return;
  showRows(found.items);
  write(none, asked.query ? words.no_hits : words.no_facts);
  keepingFocus(() => {
    more.hidden = !found.more;
    choice.hidden = !found.any_outdated;
  });
}

function newRow({ id, kind, role, speaker, time, text }) {
  const who =
    role === "assistant" ? $("name").textContent : speaker || (kind === "message" && page.you);
  const about = element("small", {});
  const correct = button(words.correct, () => openForm(controls, correction(id, text)));
  const restore = button(words.restore, () => act("memory/restore_fact", { id }));
  const forget = button(words.forget, () =>
    act("memory/forget_item", { id }, { yes: words.forget }),
  );
  const controls = buttons(correct, restore, forget);
  const row = element("li", {}, element("p", { dir: "auto" }, text), about, controls);
  nameButtons(row, text);

  function update({ outdated }) {
    const what = outdated ? words.outdated : words.kinds[kind];
    write(about, [what, who, dates.format(new Date(time))].filter(Boolean).join(" · "));
    row.classList.toggle("outdated", outdated);
    correct.hidden = outdated || kind !== "fact";
    restore.hidden = !outdated;
  }
  return [row, update];
}

function correction(id, text) {
  const box = textBox(words.correct, { ...FACT, value: text, required: true });
  return {
    fields: [box],
    verb: words.save,
    action: () => act("memory/correct_fact", { id, text: box.value }),
  };
}
