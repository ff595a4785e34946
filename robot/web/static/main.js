// The robot sends what has changed; each change goes to the part of the page that shows it.

import { addLines, clearLines } from "./conversation.js";
import { $, write } from "./dom.js";
import { stayConnected } from "./link.js";
import { panels } from "./panels.js";
import { showBody, showFaults, showLevel, showStatus } from "./stage.js";
import { words } from "./words.js";

stayConnected({
  onHello({ name, language }) {
    if (language !== words.language) location.reload();
    document.title = name;
    write($("name"), name);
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
  },

  onLost() {
    showStatus({ state: "offline", muted: false });
    showLevel(0);
  },
});
