// The Health view. It asks the robot each second, and only while it is in sight.

import { ask, button, card, comeBack, prepare, takeNews, text } from "./admin.js";
import { element, once, pause, prose, write } from "./dom.js";
import { servosCard, showServos } from "./health-servos.js";
import { post } from "./link.js";
import { filled, words } from "./words.js";

const POLL_MS = 1000;

const summary = element("p", { id: "checks-summary", role: "status" });
const troubles = element("ul", { id: "failed-checks" });
const others = element("ul", { id: "other-checks" });
const othersTitle = element("summary", {});
const downloads = element("ul", { id: "download-list" });
const turns = element("div", { id: "turn-list" });
const backup = element("div", { className: "controls" });
const drawn = {};

export async function show(section) {
  await prepare();
  if (section.contains(downloads)) return;
  section.replaceChildren(
    checksCard(),
    card("downloads", text.downloads_title, downloads),
    card("turns", text.turns_title, turns),
    servosCard(),
    card("backup", text.backup_title, element("p", {}, ...prose(text.backup_help)), backup),
  );
  keepFresh(section);
  draw(await ask("check"));
}

async function keepFresh(section) {
  for (;;) {
    await pause(POLL_MS);
    if (!section.hidden && !document.hidden) await ask("health").then(draw, () => {});
  }
}

/** Only what has changed, so that focus and selected text stay. */
function draw(health) {
  const parts = {
    findings: showFindings,
    downloads: showDownloads,
    turns: showTurns,
    may_back_up: showBackup,
  };
  for (const [name, showPart] of Object.entries(parts)) {
    if (drawn[name] !== (drawn[name] = JSON.stringify(health[name]))) showPart(health[name]);
  }
  showServos(health.servos);
  const failed = health.findings
    .filter(({ status }) => status === "fail")
    .map(({ title }) => title);
  const verdict = failed.length
    ? filled(text.to_mend, { names: failed.join(text.list_joiner) })
    : text.all_well;
  write(summary, health.checking ? text.checking : verdict);
}

function checksCard() {
  const news = element("p", { id: "restart-status", role: "status" }, takeNews());
  const again = button(
    text.check_again,
    once(async () => draw(await ask("check"))),
  );
  const restart = button(
    text.restart,
    once(async () => comeBack(await ask("restart"), news, "restarted")),
  );
  const rest = element("details", {}, othersTitle, others);
  return card(
    "checks",
    text.checks_title,
    summary,
    troubles,
    rest,
    element("div", { className: "controls" }, again, restart),
    news,
  );
}

function showFindings(findings) {
  const having = (...statuses) =>
    statuses.flatMap((one) => findings.filter(({ status }) => status === one));
  troubles.replaceChildren(...having("fail", "warn").map(findingItem));
  others.replaceChildren(...having("ok", "skip").map(findingItem));
  write(othersTitle, filled(text.others, { count: others.children.length }));
}

function findingItem({ name, title, status, message, detail }) {
  const said = element(
    "div",
    {},
    element("b", {}, title),
    element("p", {}, ...prose(message)),
    element("small", {}, detail),
  );
  return element(
    "li",
    { id: `check-${name}` },
    element("span", { className: `badge ${status}` }, text.statuses[status]),
    said,
  );
}

function showDownloads(models) {
  const items = models.map(({ name, stage, done_mb: done, total_mb: total }) => {
    const about = element(
      "div",
      {},
      name,
      element("small", {}, filled(text.download_stages[stage], { done, total })),
    );
    const bar = element("progress", {
      value: done,
      max: total,
      ariaLabel: name,
      hidden: stage !== "fetching",
    });
    return element("li", {}, about, bar);
  });
  downloads.replaceChildren(...(items.length ? items : [element("li", {}, text.no_downloads)]));
}

const seconds = (count) => filled(text.seconds, { seconds: count.toFixed(2) });

/** How long each stage took, up to the first sound: what follows that keeps nobody waiting. */
function spansOf(stages) {
  const reached = Object.entries(stages).filter(([, at]) => at <= (stages.first_sound ?? Infinity));
  reached.sort(([, a], [, b]) => a - b);
  return reached.map(([stage, at], index) => ({
    stage,
    at,
    took: at - (reached[index - 1]?.[1] ?? 0),
  }));
}

function showTurns(timed) {
  const longest = Math.max(...timed.map(({ stages }) => spansOf(stages).at(-1)?.at ?? 0));
  const items = timed.map((turn) => turnItem(turn, longest));
  turns.replaceChildren(
    items.length ? element("ul", {}, ...items) : element("small", {}, text.no_turns),
  );
}

function turnItem({ at, route, stages }, longest) {
  const spans = spansOf(stages);
  const bar = element("div", { className: "bar", ariaHidden: "true" });
  const parts = element("small", {});
  for (const { stage, took } of spans.filter((span) => span.took >= 0.005)) {
    bar.appendChild(element("span", { className: stage })).style.width =
      `${(100 * took) / longest}%`;
    parts.append(
      element("span", { className: stage }, `${text.spans[stage] ?? stage} ${seconds(took)}`),
      " ",
    );
  }
  const heading = ` · ${words.routes[route]} · ${new Date(at).toLocaleTimeString(words.language)}`;
  return element(
    "li",
    {},
    element("div", {}, element("b", {}, seconds(spans.at(-1)?.at ?? 0)), heading, bar, parts),
  );
}

function showBackup(isAllowed) {
  const offer = button(text.backup, once(downloadBackup), { id: "download-backup" });
  backup.replaceChildren(
    isAllowed ? offer : element("p", { className: "note" }, text.backup_not_here),
  );
}

async function downloadBackup() {
  const href = URL.createObjectURL(await (await post("admin/backup")).blob());
  const today = new Date().toLocaleDateString("sv"); // year, month, day
  element("a", { href, download: `robot-backup-${today}.zip` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
