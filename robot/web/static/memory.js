// Search the memory, and forget a piece of it.

import { $, element, showProblem, write } from "./dom.js";
import { post, tell } from "./link.js";
import { words } from "./words.js";

const TYPING_MS = 300;

const dates = new Intl.DateTimeFormat(words.language, { dateStyle: "medium" });
let typing;
let searches = 0;
let shown = "";

/** With an empty box, it lists the newest facts. */
export async function search() {
  const query = $("query").value.trim();
  const number = ++searches;
  try {
    const found = await (await post("page/search", { query })).text();
    if (number !== searches) return;
    write($("no-memories"), query ? words.no_hits : words.no_facts);
    if (found !== shown) $("memories").replaceChildren(...JSON.parse(found).map(row));
    shown = found;
  } catch (error) {
    showProblem(error);
  }
}

function row({ id, kind, role, speaker, time, text }) {
  const who = role === "assistant" ? document.title : speaker || (kind === "message" && words.you);
  const about = [words.kinds[kind], who, dates.format(new Date(time))].filter(Boolean).join(" · ");
  const body = element("div", {}, element("p", { dir: "auto" }, text), element("small", {}, about));
  return element("li", {}, body, forgetButton(id));
}

/** Forgetting cannot be undone, so it takes two presses. */
function forgetButton(id) {
  const button = element("button", { className: "small" }, words.forget);
  const arm = (on) => {
    button.classList.toggle("danger", on);
    write(button, on ? words.forget_for_good : words.forget);
  };
  button.onblur = () => arm(false);
  button.onclick = async () => {
    if (!button.classList.contains("danger")) return arm(true);
    $("memories").focus();
    const response = await tell("page/forget", { id });
    const { caveat } = (await response?.json()) ?? {};
    if (caveat) showProblem(new Error(caveat));
  };
  return button;
}

$("query").oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(search, TYPING_MS);
};
