// What Settings and Health share: their words, their requests, and restarting the robot.

import { element, pause, write } from "./dom.js";
import { post } from "./link.js";

const RETRY_MS = 500;
const SLOW_MS = 90_000;

/** Filled by `prepare`. */
export const text = {};

export const ask = async (route, body) => (await post(`admin/${route}`, body)).json();

export async function prepare() {
  if (text.save) return;
  const sheet = element("link", { rel: "stylesheet", href: "admin.css" });
  const styled = new Promise((resolve) => (sheet.onload = sheet.onerror = resolve));
  document.head.append(sheet);
  Object.assign(text, await ask("words"));
  await styled;
}

export function card(id, title, ...children) {
  const made = element(
    "section",
    { id, className: "card" },
    element("h2", { id: `${id}-title` }, title),
    ...children,
  );
  made.setAttribute("aria-labelledby", `${id}-title`);
  return made;
}

export const button = (label, onclick, properties) =>
  element("button", { type: "button", onclick, ...properties }, label);

/** Given the robot's answer to a restart, wait for its next life, and load the page afresh. */
export async function comeBack({ life }, status, news) {
  write(status, text.restarting);
  sessionStorage.setItem("news", news); // the page may reload by itself, for a new language
  const slow = setTimeout(() => write(status, text.slow_restart), SLOW_MS);
  while (((await ask("life").catch(() => null))?.life ?? life) === life) await pause(RETRY_MS);
  clearTimeout(slow);
  location.reload();
}

/** What `comeBack` left for the page after it. */
export function takeNews() {
  const news = sessionStorage.getItem("news");
  sessionStorage.removeItem("news");
  return text[news] ?? "";
}
