// The enrolled people, turning to one, and learning or forgetting a voice or a face.

import { act, button, buttons, keepingFocus, keptIn, nameButtons, textBox } from "../controls.js";
import { element, write } from "../dom.js";
import { words as page } from "../words.js";

const words = page.panels.people;

const name = textBox(words.name);
const progress = element("p", { id: "lesson", role: "status" });
const hearing = { muted: false, broken: false };

export function fill(card, title) {
  const list = element("ul", { id: "people" });
  const showRows = keptIn(list, newRow, (person) => person.name);
  const face = button(words.learn_face, () => learn("learn_face", words.look_at_me));
  const ways = element(
    "div",
    { className: "stacked" },
    name,
    buttons(button(words.learn_voice, learnVoice), face),
    progress,
  );
  const prompt = element("b", { role: "status" });
  const giveUp = button(words.give_up, () => act("people/give_up_lesson"));
  const lesson = element(
    "div",
    { className: "stacked", hidden: true },
    prompt,
    element("small", {}, words.if_asleep),
    buttons(giveUp),
  );
  const nobody = element("p", { className: "if-empty" }, words.nobody);
  card.append(
    title,
    list,
    nobody,
    element("details", {}, element("summary", {}, words.add), ways),
    lesson,
  );

  return ({ people, status, faults }) => {
    if (status) hearing.muted = status.muted;
    if (faults) hearing.broken = "microphone" in faults || "recogniser" in faults;
    if (!people) return;
    showRows(people.enrolled);
    face.hidden = !people.can_see;
    list.classList.toggle("blind", !people.can_see);
    keepingFocus(() => (lesson.hidden = !people.prompt));
    write(prompt, people.prompt);
  };
}

function learnVoice() {
  if (hearing.muted || hearing.broken) throw new Error(words.no_microphone);
  return learn("learn_voice", words.getting_ready, { quietly: true });
}

/** The first time, a model is fetched, which takes a while. */
async function learn(tool, meanwhile, how) {
  if (!name.value.trim()) throw new Error(words.name_first);
  write(progress, meanwhile);
  try {
    await act(`people/${tool}`, { name: name.value }, how);
  } finally {
    write(progress, "");
  }
}

function newRow(person) {
  const traits = element("small", {});
  const forget = (only) =>
    act("people/forget_person", { name: person.name, only }, { yes: words.remove });
  const turn = (label, follow) =>
    button(label, () => act("people/look_at_person", { name: person.name, follow }));
  const turning = buttons(turn(words.look_at, false), turn(words.follow, true));
  turning.classList.add("needs-camera");
  const forgetting = buttons(
    button(words.forget_voice, () => forget("voice")),
    button(words.forget_face, () => forget("face")),
  );
  const row = element(
    "li",
    {},
    element("div", {}, element("b", {}, person.name), traits),
    button(words.remove, () => forget(null)),
    turning,
    forgetting,
  );
  nameButtons(row, person.name);

  function update({ known_by, outdated }) {
    const all = [
      ...known_by.map((trait) => words.known[trait]),
      ...outdated.map((trait) => words.outdated[trait]),
    ];
    write(traits, all.join(" · "));
    keepingFocus(() => {
      turning.hidden = !known_by.includes("face");
      forgetting.hidden = all.length < 2;
    });
  }
  return [row, update];
}
