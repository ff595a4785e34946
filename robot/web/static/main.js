// The robot sends what has changed; each change goes to the part of the page that shows it.

import { addLines, clearLines } from "./conversation.js";
import { $, showProblem, write } from "./dom.js";
import { stayConnected } from "./link.js";
import { panels } from "./panels.js";
import { showBody, showFaults, showLevel, showStatus } from "./stage.js";
import { showView } from "./views.js";
import { words } from "./words.js";

let greeted = false;

stayConnected({
  onHello({ name, language }) {
    if (language !== words.language) location.reload();
    document.title = name;
    write($("name"), name);
    if (!greeted) showView().catch(showProblem); // not before: a view may need the token
    greeted = true;
  },

  onChanges(changes) {
    const { status, faults, body, level, lines } = changes;
    if (status) showStatus(status);
    if (faults) showFaults(faults);
    if (body) showBody(body);
    if ("level" in changes) showLevel(level);
    if ("edition" in changes) clearLines();
    if (lines) addLines(lines);
    panels.forEach((show) => show(changes));
    document.body.classList.remove("stale");
  },

  onLost() {
    document.body.classList.add("stale");
    showStatus({ state: "offline", muted: false });
    showLevel(0);
    panels.forEach((show) => show({ stale: true }));
  },
});
