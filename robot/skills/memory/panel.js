// Search the memory, and forget a piece of it.

import { $, element, showProblem, write } from "../dom.js";
import { post, tell } from "../link.js";
import { words as page } from "../words.js";

const words = page.panels.memory;
const TYPING_MS = 300;

const dates = new Intl.DateTimeFormat(page.language, { dateStyle: "medium" });
let typing;
let searches = 0;
let rows = new Map();

export function fill(card, title) {
  const box = { type: "search", placeholder: words.search, ariaLabel: words.search };
  card.append(
    title,
    element("input", { id: "query", autocomplete: "off", oninput: searchSoon, ...box }),
    element("ul", { id: "memories", tabIndex: -1 }),
    element("p", { id: "no-memories", className: "if-empty" }),
  );
  return (changes) => {
    if ("edition" in changes || changes.lines?.some(({ kind }) => kind === "stages")) search();
  };
}

function searchSoon() {
  clearTimeout(typing);
  typing = setTimeout(search, TYPING_MS);
}

/** With an empty box, it lists the newest facts. */
async function search() {
  const query = $("query").value.trim();
  const number = ++searches;
  try {
    const found = await (await post("page/memory/search", { query })).json();
    if (number !== searches) return;
    write($("no-memories"), query ? words.no_hits : words.no_facts);
    show(found);
  } catch (error) {
    showProblem(error);
  }
}

/** A row that stays is kept in its place, so that the focus stays put. */
function show(found) {
  const list = $("memories");
  rows = new Map(found.map((item) => [item.id, rows.get(item.id) ?? row(item)]));
  const wanted = [...rows.values()];
  [...list.children].filter((old) => !wanted.includes(old)).forEach((old) => old.remove());
  wanted.forEach((item, at) => {
    if (list.children[at] !== item) list.insertBefore(item, list.children[at] ?? null);
  });
}

function row({ id, kind, role, speaker, time, text }) {
  const who = role === "assistant" ? document.title : speaker || (kind === "message" && page.you);
  const about = [words.kinds[kind], who, dates.format(new Date(time))].filter(Boolean).join(" · ");
  const body = element("div", {}, element("p", { dir: "auto" }, text), element("small", {}, about));
  return element("li", {}, body, forgetButton(id));
}

/** Forgetting cannot be undone, so it takes two presses. */
function forgetButton(id) {
  const button = element("button", { className: "small" }, words.forget);
  const arm = (on) => {
    button.classList.toggle("danger", on);
    write(button, on ? words.forget_for_good : words.forget);
  };
  button.onblur = () => arm(false);
  button.onclick = async () => {
    if (!button.classList.contains("danger")) return arm(true);
    $("memories").focus();
    const response = await tell("page/memory/forget_item", { id });
    const { caveat } = (await response?.json()) ?? {};
    if (caveat) showProblem(new Error(caveat));
  };
  return button;
}
