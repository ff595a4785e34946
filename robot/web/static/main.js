// The robot sends what has changed; each change goes to the part of the page that shows it.

import { offerAsking } from "./asking.js";
import { addLines, clearLines, showWaiting } from "./conversation.js";
import { $, showProblem, write } from "./dom.js";
import { showDownload, showFaults, showModel } from "./faults.js";
import { stayConnected } from "./link.js";
import { panels } from "./panels.js";
import "./screen.js";
import { showBody, showCall, showDeafness, showLevel, showStatus } from "./stage.js";
import { offerTalk } from "./talk.js";
import { showView } from "./views.js";
import { words } from "./words.js";

let greeted = false;

stayConnected({
  onHello(hello) {
    if (hello.language !== words.language) location.reload();
    if ($("name").textContent !== hello.name) document.title = hello.name;
    write($("name"), hello.name);
    showCall(hello.call);
    offerAsking(hello);
    offerTalk(hello);
    if (!greeted) showView().catch(showProblem); // not before: a view may need the token
    greeted = true;
  },

  onChanges(changes) {
    const { status, faults, body, level, lines, waiting, model, download } = changes;
    if (status) showStatus(status);
    if (faults) {
      showFaults(faults);
      showDeafness("fault", "microphone" in faults || "recogniser" in faults);
    }
    if (download) {
      showDownload(download);
      showDeafness("download", download.deaf);
    }
    if (model) showModel(model);
    if (body) showBody(body);
    if ("level" in changes) showLevel(level);
    if ("edition" in changes) clearLines();
    if (lines) addLines(lines);
    if (waiting) showWaiting(waiting);
    panels.forEach((show) => show(changes));
    setStale(false);
  },

  onLost() {
    showStatus({ state: "offline", muted: false });
    showLevel(0);
    showWaiting([]);
    panels.forEach((show) => show({ stale: true }));
    setStale(true);
  },
});

/** What was last known stays in sight, greyed and out of reach. */
function setStale(isStale) {
  document.body.classList.toggle("stale", isStale);
  $("side").inert = isStale;
  write($("lost"), isStale ? words.lost : "");
}
