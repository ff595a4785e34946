// One row of the form for each kind of setting. A row has a `node`, and can `read` its value.

import { ask, button, text } from "./admin.js";
import { element, once, prose, write } from "./dom.js";

const MAX_CHARS = 200;

export const idOf = (name) => `setting-${name.replaceAll(".", "-")}`;

/** A label, the controls, their help, and the place where a refusal goes. */
export function row({ name, label, help = "", fixed = "" }, control, ...more) {
  const id = idOf(name);
  const hint = element("small", { id: `${id}-help` }, fixed || help);
  const refusal = element("p", { id: `${id}-refusal`, className: "refusal" });
  Object.assign(control, { id, disabled: Boolean(fixed) });
  control.setAttribute("aria-describedby", `${refusal.id} ${hint.id}`);
  const node = element(
    "div",
    { className: "setting" },
    element("label", { id: `${id}-label`, htmlFor: id }, label),
    element("div", { className: "controls" }, control, ...more),
    refusal,
    hint,
  );
  const refuse = (reason = "") => {
    refusal.replaceChildren(...(reason ? prose(reason) : []));
    control.ariaInvalid = reason ? "true" : null;
  };
  return { node, control, hint, refuse };
}

export const textInput = (properties) =>
  element("input", {
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    ...properties,
  });

export function commandNote(command) {
  return command ? [text.needs_extra, " ", element("code", {}, command)] : [];
}

/** A button that tries what is entered, before it is saved. */
export function addTest(made, attempt, meanwhile = text.testing) {
  const verdict = element("p", { className: "verdict", role: "status" });
  const test = once(async () => {
    verdict.dataset.works = "";
    write(verdict, meanwhile);
    const { works, said } = await attempt().catch((error) => ({
      works: false,
      said: error.message,
    }));
    verdict.dataset.works = works;
    verdict.replaceChildren(...prose(said));
  });
  const tester = button(text.test, test, { id: `${made.control.id}-test` });
  tester.setAttribute("aria-labelledby", `${tester.id} ${made.control.id}-label`);
  made.control.after(tester);
  made.node.append(verdict);
}

function textRow(field) {
  const input = textInput({ value: field.value, maxLength: MAX_CHARS });
  return { ...row(field, input), read: () => input.value.trim() };
}

export function slider(field, step, unit = "") {
  const { min, max, value } = field;
  const input = element("input", { type: "range", min, max, step, value });
  const shown = element("span", { className: "figure", ariaHidden: "true" }, value + unit);
  let moved = false; // until then, a value between two steps stays as it is
  input.oninput = () => ((moved = true), write(shown, input.value + unit));
  return { ...row(field, input, shown), read: () => (moved ? input.valueAsNumber : value) };
}

function switchRow(field) {
  const input = element("input", { type: "checkbox", checked: field.value });
  const made = row(field, input);
  made.node.classList.add("tick");
  return { ...made, read: () => input.checked };
}

function hoursRow(field) {
  const [from, until] = [text.from, text.until].map((label, index) =>
    element("input", {
      type: "time",
      value: field.value[index] ?? "",
      disabled: Boolean(field.fixed),
      ariaLabel: `${field.label}: ${label}`,
    }),
  );
  const made = row(field, from, "–", until);
  const isFilled = (input) => input.value || input.validity.badInput; // half a time is refused
  return { ...made, read: () => [from, until].filter(isFilled).map((input) => input.value) };
}

function choiceRow(field) {
  const select = element("select", {});
  const note = element("p", { className: "note", role: "status" });
  select.onchange = () => {
    const { command } = field.choices.find((choice) => choice.value === select.value);
    note.replaceChildren(...commandNote(command));
  };
  const offerFor = (language) => {
    const wanted = select.options.length ? select.value : field.value;
    const fit = field.choices.filter(
      (choice) => choice.value === field.value || [language, ""].includes(choice.language),
    );
    const chosen = fit.some(({ value }) => value === wanted) ? wanted : field.value;
    select.replaceChildren(
      ...fit.map(({ label, value }) => new Option(label, value, false, value === chosen)),
    );
  };
  offerFor(document.documentElement.lang);
  const made = row(field, select);
  made.node.append(note);
  const variesByLanguage = field.choices.some((choice) => choice.language);
  return { ...made, note, read: () => select.value, offerFor: variesByLanguage ? offerFor : null };
}

function deviceRow(field) {
  const select = element("select", {}, new Option(text.usual_device, ""));
  const list = (names) => {
    const known = [...select.options].map((option) => option.value);
    select.append(
      ...names.filter((name) => !known.includes(name)).map((name) => new Option(name, name)),
    );
  };
  list([field.value]);
  select.value = field.value;
  const made = row(field, select);
  const meanwhile = field.side === "microphone" ? text.speak_now : text.testing;
  addTest(made, () => ask("try_device", { side: field.side, name: select.value }), meanwhile);
  return { ...made, read: () => select.value, list: (devices) => list(devices[field.side]) };
}

/** A Japanese keyboard types "１９２" for "192". */
const halfWidth = (typed) => typed.normalize("NFKC").replaceAll("。", ".").trim();

const serverOf = (url) => url.toLowerCase().split("/", 3).join("/");

/** An address, and under it the key that belongs to that server alone. */
function serverRow(field) {
  const address = textRow(field);
  address.read = () => halfWidth(address.control.value);
  address.control.inputMode = "url";
  const secret = textInput({ type: "password", autocomplete: "new-password" });
  const key = row({ name: `${field.name}.key`, label: field.key.label }, secret);
  const remove = element("input", { type: "checkbox" });
  const removal = element("label", { className: "removal" }, remove, text.key_remove);
  const explain = () => {
    const isSame = serverOf(address.read()) === serverOf(field.value);
    const stored = isSame ? text.key_stored : text.key_stays;
    write(key.hint, field.key.stored ? stored : text.key_absent);
    removal.hidden = !(field.key.stored && isSame);
  };
  address.control.oninput = explain;
  explain();
  key.node.append(removal);
  const readKey = () => halfWidth(secret.value) || (remove.checked && !removal.hidden ? "" : null);
  return { ...address, key: { ...key, read: readKey } };
}

const KINDS = {
  text: textRow,
  number: (field) => slider(field, 0.05),
  switch: switchRow,
  hours: hoursRow,
  choice: choiceRow,
  device: deviceRow,
  server: serverRow,
};

export const fieldRow = (field) => ({ ...KINDS[field.kind](field), was: field.value });
