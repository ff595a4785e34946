// The box to type in, the button that stops a reply, and "What can I say?".

import { $, element, once, showProblem } from "./dom.js";
import { post, tell } from "./link.js";
import { hush } from "./playback.js";
import { filled, words } from "./words.js";

const MAX_UNANSWERED = 4; // a browser has six connections to a host, and Stop needs one

const box = $("message");
let maxChars = Infinity;
let unanswered = 0;

export function offerAsking({ what_to_say: skills, max_chars }) {
  maxChars = max_chars;
  $("phrases").replaceChildren(...skills.map(phrasesOf));
}

function phrasesOf({ skill, examples }) {
  const phrase = (text) => element("button", { onclick: () => draft(text) }, text);
  const title = element("h3", {}, words.skills[skill].title);
  return element("section", {}, title, ...examples.map(phrase));
}

/** Not sent yet: some of them would set an alarm, or put the lights out. */
function draft(text) {
  $("guide").close();
  box.value = text;
  box.focus();
}

async function ask(text) {
  if ([...text].length > maxChars) throw new Error(filled(words.too_long, { limit: maxChars }));
  if (unanswered >= MAX_UNANSWERED) throw new Error(words.too_many_waiting);
  hush();
  unanswered++;
  await post("ask", { text }).finally(() => unanswered--);
}

$("ask").onsubmit = async (event) => {
  event.preventDefault();
  const text = box.value.trim();
  if (!text) return;
  box.value = "";
  $("scroll").scrollTop = 0;
  try {
    await ask(text);
  } catch (error) {
    box.value ||= text;
    showProblem(error);
  }
};

$("stop").onclick = once(async () => {
  if (!hush()) await tell("page/stop");
  if (document.activeElement === $("stop")) $("scroll").focus({ preventScroll: true });
});

$("open-guide").onclick = () => $("guide").showModal();
$("close-guide").onclick = () => $("guide").close();

for (const text of words.examples) {
  $("examples").append(element("button", { onclick: once(() => ask(text)) }, text));
}
