// Every element is made here, and its children are appended as nodes or text, never as markup.

import { words } from "./words.js";

export const $ = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Writing the same text again would still repaint it, and a screen reader would repeat it. */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Prose in which `commands` are set apart, to be copied. */
export const prose = (sentence) =>
  sentence.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));

/** Text from a program, which may be in English whatever the page's language. */
export const original = (text) => element("pre", { lang: "en", translate: false }, text);

const PROBLEM_MS = 10_000;
let problemTimer;

/** An error's `original`, if it has one, is folded away under its message. */
export function showProblem(error) {
  const problem = $("problem");
  const summary = element("summary", {}, words.original);
  const more = error.original ? [element("details", {}, summary, original(error.original))] : [];
  problem.replaceChildren(error.message, ...more);
  clearInterval(problemTimer);
  problemTimer = setInterval(() => clearUnlessInUse(problem), PROBLEM_MS);
}

function clearUnlessInUse(node) {
  if (!node.matches(":hover, :focus-within")) node.replaceChildren();
}

const NOTICE_MS = 10_000;
let noticeTimer;

/** Say what was just done. Given `undo`, a function, the notice has a button that calls it. */
export function showNotice(text, undo) {
  const notice = $("notice");
  const onclick = once(() => (notice.replaceChildren(), undo()));
  const button = undo ? [element("button", { onclick }, words.undo)] : [];
  notice.replaceChildren(element("span", {}, text), ...button);
  clearInterval(noticeTimer);
  noticeTimer = setInterval(() => clearUnlessInUse(notice), NOTICE_MS);
}

const DOUBLE_TAP_MS = 400;
let tappedAt = -Infinity;

/**
 * A handler for a click or a submit, which acts once however fast it is pressed. It rests until
 * `action` has settled, and shows what `action` throws. The second click of a pair is dropped
 * even if it lands on another control, which has moved under the pointer.
 */
export function once(action) {
  let busy = false;
  return async (event) => {
    if (event?.type === "submit") event.preventDefault();
    if (busy || isSecondOfPair(event)) return;
    busy = true;
    try {
      await action(event);
    } catch (error) {
      showProblem(error);
    } finally {
      busy = false;
    }
  };
}

/** Not every phone counts taps in `detail`. */
function isSecondOfPair(event) {
  if (event?.pointerType !== "touch") return event?.detail > 1;
  const gap = event.timeStamp - tappedAt;
  tappedAt = event.timeStamp;
  return gap < DOUBLE_TAP_MS;
}

const COMPOSING = 229; // Safari has ended the composition by now, and tells only by this code

// Enter that confirms a conversion must send nothing. Held, it would press button after button.
document.addEventListener(
  "keydown",
  (event) => {
    const isComposing = event.isComposing || event.keyCode === COMPOSING;
    if (event.key !== "Enter" || !(isComposing || event.repeat)) return;
    if (!event.target.matches("textarea")) event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

export const next = (target, event) =>
  new Promise((resolve) => target.addEventListener(event, resolve, { once: true }));

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
