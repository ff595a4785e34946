// What was said and done.

import { $, element, original, write } from "./dom.js";
import { isReadable, words } from "./words.js";

const MAX_LINES = 200;

const log = $("lines");

export function clearLines() {
  log.replaceChildren();
  write($("last-heard"), words.nothing_heard);
}

export function addLines(lines) {
  const kinds = { call, stages, stopped };
  log.append(...lines.map((line) => (kinds[line.kind] ?? said)(line)));
  while (log.children.length > MAX_LINES) log.firstChild.remove();
  const heard = lines.findLast(({ kind }) => kind === "heard");
  if (heard) write($("last-heard"), heard.text);
}

export function showWaiting(texts) {
  const waiting = (text) =>
    element("p", { className: "waiting", dir: "auto" }, text, element("small", {}, words.waiting));
  $("waiting").replaceChildren(...texts.map(waiting));
}

const said = ({ kind, text }) => element("p", { className: kind, dir: "auto" }, text);

const stopped = () => said({ kind: "note", text: words.stopped });

/** In words, with the call itself folded away. An owner's own tool goes by its name. */
function call({ name, arguments: given, result }) {
  const listed = Object.entries(given)
    .filter(([, value]) => value !== null)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  const doing = Object.hasOwn(words.tools, name) ? words.tools[name] : name;
  const error = result?.error;
  const why = typeof error === "string" && isReadable(error) ? error.slice(0, 200) : "";
  const failure = error ? [" ", element("b", {}, words.failed), " ", why] : [];
  return element(
    "details",
    { className: error ? "call failed" : "call" },
    element("summary", {}, doing, ...failure),
    original(`${name} ${listed.join(", ")}\n${JSON.stringify(result, null, 2)}`),
  );
}

/** Each stage's time counts from the end of the request. The bar shows where the time went. */
function stages({ route, stages: reached }) {
  const bar = element("span", { className: "bar" });
  const legend = [];
  let before = 0;
  const timed = Object.entries(reached).filter(([, seconds]) => seconds > 0);
  for (const [stage, seconds] of timed.sort((a, b) => a[1] - b[1])) {
    const ms = Math.round(seconds * 1000);
    const length = element("i", { className: `to-${stage}` });
    length.style.flexGrow = ms - before;
    bar.append(length);
    const label = `${words.stages[stage] ?? stage} ${ms} ms`;
    legend.push(element("span", { className: `to-${stage}` }, label));
    before = ms;
  }
  const summary = element("summary", {}, words.routes[route], bar, `${before} ms`);
  return element("details", { className: "stages" }, summary, element("div", {}, ...legend));
}
