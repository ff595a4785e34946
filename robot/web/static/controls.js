// What the skills' panels are made of: calls to their tools, buttons, forms and lists.

import { element, once, showNotice } from "./dom.js";
import { post } from "./link.js";
import { words } from "./words.js";

const SHIFTED_MS = 400;

const call = async (route, values) => (await post(`page/${route}`, values)).json();

/** Call a tool that changes nothing, for its data. */
export const read = async (route, values) => (await call(route, values)).data;

/**
 * Call a tool, and show what it says, with Undo if it has one. If it has a question, that is
 * asked first, with `yes` on the button. Resolves to its answer, or to false after a no.
 * A refusal is thrown.
 */
export async function act(route, values, { yes = words.yes, quietly = false, undo = true } = {}) {
  let answer = await call(route, values);
  if (answer.question) {
    if (!(await agrees(answer.question, yes))) return false;
    answer = await call(`${route}?yes`, values);
  }
  const { said, ticket } = answer;
  if (said && !quietly) showNotice(said, undo && ticket && (() => act("undo", { ticket })));
  return answer;
}

/** The focus starts on "no", so that a second Enter agrees to nothing. */
function agrees(question, yes) {
  const dialog = element("dialog", { className: "card question", ariaLabel: question });
  const choices = buttons(
    button(words.no, () => dialog.close(), { className: "", autofocus: true }),
    button(yes, () => dialog.close("yes"), { className: "danger" }),
  );
  dialog.append(element("div", { dir: "auto" }, question), choices);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => (dialog.remove(), resolve(dialog.returnValue === "yes"));
  });
}

/** While it acts it is marked as disabled, but not made so, which would lose the focus. */
export function button(text, action, properties) {
  const made = element("button", { type: "button", className: "small", ...properties }, text);
  made.onclick = once(async () => {
    made.ariaDisabled = true;
    try {
      await action();
    } finally {
      made.ariaDisabled = null;
    }
  });
  return made;
}

export const buttons = (...children) => element("div", { className: "buttons" }, ...children);

/** A screen reader then tells one row's buttons from the next's. */
export function nameButtons(row, name) {
  for (const each of row.querySelectorAll("button:not(form *)")) {
    each.ariaLabel = `${each.textContent}: ${name}`;
  }
}

export const textBox = (hint, properties) =>
  element("input", { placeholder: hint, ariaLabel: hint, autocomplete: "off", ...properties });

export const labelled = (text, control) =>
  element("label", { className: "field" }, element("small", {}, text), control);

/** A submit does not say that it came of a double click, so the click is stopped. */
export function submitButton(text, properties) {
  const onclick = (event) => void (event.detail > 1 && event.preventDefault());
  return element("button", { className: "primary", onclick, ...properties }, text);
}

export const form = (action, properties, ...children) =>
  element("form", { onsubmit: once(action), ...properties }, ...children);

/** Show a form in the place of `controls`, until it has acted or is closed. */
export function openForm(controls, { fields, verb, action }) {
  const opener = controls.contains(document.activeElement) ? document.activeElement : null;
  const close = () => {
    opened.remove();
    controls.hidden = false;
    opener?.focus();
  };
  const onkeydown = ({ key, isComposing }) => void (key === "Escape" && !isComposing && close());
  const ends = buttons(submitButton(verb), button(words.close, close, { className: "" }));
  const send = async () => (await action()) && close();
  const opened = form(send, { className: "stacked", onkeydown }, ...fields, ends);
  controls.after(opened);
  controls.hidden = true;
  (opened.querySelector("[autofocus]") ?? opened.elements[0]).focus();
}

/** A box and its button. The box is emptied at once, for the next; a refusal fills it again. */
export function entry(box, text, action) {
  async function send() {
    const typed = box.value.trim();
    box.value = "";
    try {
      if (typed) await action(typed);
    } catch (error) {
      box.value ||= typed;
      throw error;
    }
  }
  const onsubmit = (event) => once(send)(event);
  return element("form", { className: "inline", onsubmit }, box, submitButton(text));
}

/** What held the focus may be hidden or removed by `change`. Its card's title then takes it. */
export function keepingFocus(change) {
  const focused = document.activeElement;
  const title = focused.closest("section")?.querySelector("h2");
  change();
  if (!focused.checkVisibility()) title?.focus({ preventScroll: true });
}

/**
 * Gives a function that shows items in `parent`, each by its `key`. For a new one, `make(item)`
 * gives `[node, update]`. Nodes are kept, and so is the focus.
 */
export function keptIn(parent, make, key = ({ id }) => id) {
  let kept = new Map();
  return (items) =>
    keepingFocus(() => {
      kept = new Map(items.map((item) => [key(item), kept.get(key(item)) ?? make(item)]));
      items.forEach((item) => kept.get(key(item))[1]?.(item));
      arrange(
        parent,
        [...kept.values()].map(([node]) => node),
      );
    });
}

function arrange(parent, nodes) {
  const focused = document.activeElement;
  const gone = [...parent.children].filter((old) => !nodes.includes(old));
  gone.forEach((old) => old.remove());
  if (gone.length) restBriefly(parent);
  nodes.forEach((node, at) => {
    if (parent.children[at] !== node) parent.insertBefore(node, parent.children[at] ?? null);
  });
  if (parent.contains(focused) && focused !== document.activeElement) focused.focus();
}

/** Rows have moved under the pointer, so a click that is on its way was meant for another. */
function restBriefly(list) {
  list.classList.add("shifted");
  setTimeout(() => list.classList.remove("shifted"), SHIFTED_MS);
}
