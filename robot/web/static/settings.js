// The Settings view. The robot describes the form, and only what was changed is sent back.

import { ask, card, comeBack, prepare, takeNews, text } from "./admin.js";
import { $, element, once, showProblem, write } from "./dom.js";
import { addTest, commandNote, fieldRow, slider } from "./settings-fields.js";

const rows = new Map(); // by the setting's name
const status = element("p", { id: "settings-status", role: "status" });

export async function show(section) {
  await prepare();
  if (isChanged()) return; // a look at another view must not lose what was typed
  const { groups, volume, command } = await ask("form");
  const cards = groups.map(groupCard);
  rows.get("audio.output").node.after(volumeRow(volume));
  rows.get("language").note.append(...commandNote(command));
  offerModels();
  const footer = element(
    "footer",
    {},
    status,
    element("button", { id: "save", className: "primary" }, text.save),
  );
  const form = element(
    "form",
    { noValidate: true, onsubmit: once(save), oninput: noteChange },
    ...cards,
    footer,
  );
  // Enter ends a word in Japanese, and is too easily pressed for something that restarts the robot.
  form.onkeydown = (event) => {
    if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
  };
  section.replaceChildren(form);
  write(status, takeNews());
  listDevices();
}

function groupCard({ table, title, fields }) {
  const nodes = fields.flatMap((field) => {
    const made = fieldRow(field);
    rows.set(field.name, made);
    return made.key ? [made.node, made.key.node] : [made.node];
  });
  return card(`settings-${table || "top"}`, title, ...nodes);
}

function volumeRow(value) {
  const made = slider(
    { name: "volume", label: text.volume, help: text.at_once, min: 0, max: 100, value },
    5,
    "%",
  );
  made.control.onchange = () => ask("volume", { percent: made.read() }).catch(showProblem);
  return made.node;
}

async function listDevices() {
  const devices = await ask("devices").catch((error) =>
    write(rows.get("audio.input").hint, error.message),
  );
  if (devices) rows.forEach((row) => row.list?.(devices));
}

function offerModels() {
  const [server, model] = [rows.get("llm.base_url"), rows.get("llm.model")];
  const known = element("datalist", { id: "known-models" });
  model.node.append(known);
  model.control.setAttribute("list", known.id);
  addTest(server, async () => {
    const tried = await ask("try_model", { url: server.read(), key: server.key.read() ?? "" });
    known.replaceChildren(...tried.models.map((name) => new Option(name)));
    return tried;
  });
}

function edit() {
  const [changes, keys] = [{}, {}];
  for (const [name, row] of rows) {
    const key = row.key?.read() ?? null;
    if (key !== null) keys[name] = key;
    if (key !== null || `${row.read()}` !== `${row.was}`)
      changes[name] = { was: row.was, to: row.read() };
  }
  return { changes, keys };
}

const isChanged = () => Object.keys(edit().changes).length > 0;

function noteChange({ target }) {
  const language = rows.get("language");
  if (target === language.control) rows.forEach((row) => row.offerFor?.(language.read()));
  write(status, isChanged() ? text.unsaved : "");
}

async function save() {
  if (!isChanged()) return write(status, text.unchanged);
  const answer = await ask("save", edit());
  showRefusals(answer.refused ?? {});
  if (answer.refused) return;
  for (const each of $("settings-view").querySelectorAll("section")) each.inert = true;
  await comeBack(answer, status, "saved");
}

function showRefusals(refused) {
  for (const [name, row] of rows) {
    row.refuse(refused[name]?.reason);
    row.key?.refuse(refused[`${name}.key`]?.reason);
    row.was = refused[name]?.now ?? row.was; // so that saving again replaces another tab's value
  }
  write(status, Object.keys(refused).length ? text.refused : "");
  const first = $("settings-view").querySelector("[aria-invalid]");
  first?.scrollIntoView({ block: "center" });
  first?.focus();
}
