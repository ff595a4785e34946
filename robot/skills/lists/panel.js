// One list at a time, to tick and add to. Rows are kept between updates, so that the focus stays put.

import { $, element } from "../dom.js";
import { tell } from "../link.js";
import { words as page } from "../words.js";

const words = page.panels.lists;
const DOUBLE_TAP_MS = 500;

let lists = [];
let chosen;
let tabs = new Map();
let rows = new Map();

export function fill(card, title) {
  const box = { placeholder: words.new_item, ariaLabel: words.new_item, enterKeyHint: "enter" };
  card.append(
    title,
    element("div", { id: "list-names", role: "group", ariaLabel: words.title }),
    element("ul", { id: "list-items" }),
    element("p", { className: "if-empty" }, words.empty),
    element(
      "form",
      { id: "list-form", onsubmit: add },
      element("input", { id: "new-item", autocomplete: "off", maxLength: 1000, ...box }),
      element("button", { className: "primary" }, words.add),
    ),
  );
  return (changes) => {
    if (!changes.lists) return;
    lists = changes.lists;
    show();
  };
}

function show() {
  const list = lists.find(({ name }) => name === chosen) ?? lists[0];
  const items = list?.items ?? [];
  const grew = items.some(({ id }) => !rows.has(id));
  chosen = list?.name;
  tabs = new Map(lists.map((each) => [each.name, tabs.get(each.name) ?? newTab(each)]));
  tabs.forEach((tab, name) => tab.setAttribute("aria-pressed", name === chosen));
  rows = new Map(items.map((item) => [item.id, rows.get(item.id) ?? newRow(item)]));
  items.forEach(({ id, ticked }) => (rows.get(id).querySelector("input").checked = ticked));
  arrange($("list-names"), [...tabs.values()]);
  arrange($("list-items"), [...rows.values()]);
  if (grew && document.activeElement.form === $("list-form")) showNewest();
}

function showNewest() {
  $("list-items").scrollTop = $("list-items").scrollHeight;
}

/** It moves no child that is already in its place, which would lose the focus. */
function arrange(parent, children) {
  [...parent.children].filter((child) => !children.includes(child)).forEach((old) => old.remove());
  children.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  });
}

function newTab({ name, title }) {
  const onclick = () => {
    chosen = name;
    show();
  };
  return element("button", { className: "small", onclick }, title);
}

function newRow({ id, text }) {
  const box = element("input", { type: "checkbox" });
  let tappedAt = -Infinity;
  box.onclick = async (event) => {
    if (event.timeStamp - tappedAt < DOUBLE_TAP_MS) return event.preventDefault();
    tappedAt = event.timeStamp;
    if (!(await tell("page/lists/tick", { id, ticked: box.checked }))) show();
  };
  return element("li", {}, element("label", {}, box, element("span", { dir: "auto" }, text)));
}

/** The box is emptied at once, so a second tap has nothing to add. A refusal fills it again. */
async function add(event) {
  event.preventDefault();
  const box = $("new-item");
  const text = box.value.trim();
  box.value = "";
  if (text && !(await tell("page/lists/add", { name: chosen ?? "", text }))) box.value ||= text;
}
