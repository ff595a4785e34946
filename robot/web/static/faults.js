// What is broken and how to mend it, whether a model is there, and what is being downloaded.

import { $, element, original, prose, write } from "./dom.js";
import { filled, isReadable, words } from "./words.js";

export function showFaults(faults) {
  $("faults").replaceChildren(...Object.entries(faults).map(fault));
}

function fault([part, message]) {
  const title = words.parts[part] ?? words.panels[part]?.fault ?? words.skills[part]?.title ?? part;
  const cure = isReadable(message)
    ? [element("p", {}, ...prose(message))]
    : generalCure(part, message);
  return element("details", {}, element("summary", {}, title), ...cure);
}

/** For a driver's English that has no translation. Any command in it is still worth showing. */
function generalCure(part, message) {
  const advice = words.cures[part] ?? (words.skills[part]?.fault || words.cures.other);
  const commands = [...message.matchAll(/`([^`]+)`/g)].map(([, command]) => command);
  return [
    element("p", {}, advice),
    ...commands.map((command) => element("p", {}, words.command, element("code", {}, command))),
    element("details", {}, element("summary", {}, words.original), original(message)),
  ];
}

export function showDownload(download) {
  $("download").hidden = !download.name;
  write($("download"), download.name ? filled(words.downloading, download) : "");
}

export function showModel({ state, cure = "" }) {
  $("model").dataset.state = state;
  write($("model"), words.models[state]);
  write($("model-cure"), cure);
}
