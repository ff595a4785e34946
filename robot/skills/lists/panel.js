// One list at a time, to tick, add to and clear.

import {
  act,
  button,
  entry,
  keepingFocus,
  keptIn,
  labelled,
  nameButtons,
  openForm,
  textBox,
} from "../controls.js";
import { element, showProblem } from "../dom.js";
import { words as page } from "../words.js";

const words = page.panels.lists;
const DOUBLE_TAP_MS = 500;

let lists = [];
let wanted; // a new list is wanted before the feed has told of it
let chosen;

const tabs = element("div", {
  id: "list-names",
  className: "buttons",
  role: "group",
  ariaLabel: words.title,
});
const rows = element("ul", { id: "list-items" });
const showTabs = keptIn(tabs, newTab, ({ name }) => name);
const showRows = keptIn(rows, newRow);
const clear = button(words.clear, () => act("lists/clear", { name: chosen }));

export function fill(card, title) {
  const box = textBox(words.new_item, { maxLength: 1000, enterKeyHint: "enter" });
  const adding = entry(box, words.add, (text) => add(chosen ?? "", text));
  const begin = button(words.new_list, () => adding.hidden || openForm(adding, newListForm()));
  const empty = element("p", { className: "if-empty" }, words.empty);
  card.append(element("header", {}, title, clear, begin), tabs, rows, empty, adding);
  return (changes) => {
    if (!changes.lists) return;
    const before = rows.children.length;
    lists = changes.lists;
    show();
    if (rows.children.length > before && adding.contains(document.activeElement)) {
      rows.scrollTop = rows.scrollHeight;
    }
  };
}

function show() {
  const list = lists.find(({ name }) => name === wanted) ?? lists[0];
  chosen = list?.name;
  showTabs(lists);
  showRows(list?.items ?? []);
  keepingFocus(() => (clear.hidden = !list?.items.length));
}

const add = (name, text) => act("lists/add", { name, text });

/** A list lasts only while it has an item, so it begins with one. */
function newListForm() {
  const [name, item] = [40, 1000].map((maxLength) =>
    element("input", { required: true, maxLength }),
  );
  const fields = [labelled(words.list_name, name), labelled(words.new_item, item)];

  async function action() {
    const added = await add(name.value, item.value);
    if (added) wanted = added.data.list;
    show();
    return added;
  }
  return { fields, verb: words.add, action };
}

function newTab({ name, title }) {
  const tab = button(title, () => ((wanted = name), show()));
  return [tab, () => (tab.ariaPressed = name === chosen)];
}

function newRow({ id, text }) {
  const box = element("input", { type: "checkbox" });
  let tappedAt = -Infinity;
  box.onclick = (event) => {
    if (event.timeStamp - tappedAt < DOUBLE_TAP_MS) return event.preventDefault();
    tappedAt = event.timeStamp;
    const ticking = act("lists/tick", { id, ticked: box.checked }, { quietly: true });
    ticking.then(
      (acted) => acted || show(),
      (error) => (showProblem(error), show()),
    );
  };
  const label = element(
    "label",
    { className: "check" },
    box,
    element("span", { dir: "auto" }, text),
  );
  label.onclick = (event) => void (event.detail > 1 && event.preventDefault());
  const row = element(
    "li",
    {},
    label,
    button(words.remove, () => act("lists/remove", { id })),
  );
  nameButtons(row, text);
  return [row, ({ ticked }) => (box.checked = ticked)];
}
