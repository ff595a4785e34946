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

const PROBLEM_MS = 8000;
let problemTimer;

export function showProblem(error) {
  write($("problem"), error.message);
  clearTimeout(problemTimer);
  problemTimer = setTimeout(() => write($("problem"), ""), PROBLEM_MS);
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
  noticeTimer = setInterval(() => {
    if (!notice.matches(":hover, :focus-within")) notice.replaceChildren();
  }, NOTICE_MS);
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

// A held Enter would press each button that the focus moves on to.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
