// The way to the robot: requests, the feed of changes, and the token that both may need.

import { $, next, pause, showProblem, write } from "./dom.js";
import { isReadable, words } from "./words.js";

const RETRY_MS = 1000;
const SILENCE_MS = 15_000; // the robot sends something every 5 s, unless its plug was pulled

const token = () => localStorage.getItem("token");

/** Resolves to the response, or throws an explanation whose `cause` is the status. */
export async function post(route, body = {}, signal = null) {
  const headers = token() ? { Authorization: `Bearer ${token()}` } : {};
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const request = { method: "POST", headers, body: sent, signal };
  const response = await fetch(`api/${route}`, request).catch(() => {
    throw new Error(words.unreachable);
  });
  if (response.ok) return response;
  throw await refusal(response);
}

async function refusal(response) {
  const { error = "" } = await response.json().catch(() => ({}));
  const cause = response.status;
  if (isReadable(error)) return new Error(error, { cause });
  const message = words.refusals[cause] ?? words.refusals.other;
  return Object.assign(new Error(message, { cause }), { original: error });
}

/** For a control: a refusal is shown to the person. */
export const tell = (route, body) => post(route, body).catch(showProblem);

export async function stayConnected({ onHello, onChanges, onLost }) {
  for (;;) {
    try {
      onHello(await (await post("page/hello")).json());
      $("sign-out").hidden = !token();
      if ((await follow(onChanges))?.type === "visibilitychange") continue;
    } catch (error) {
      if (error.cause === 401) {
        await askForToken();
        continue;
      }
    }
    onLost();
    await pause(RETRY_MS);
  }
}

/** Resolves to the event that ended it. A hidden tab takes a slow feed: its title shows a ring. */
async function follow(onChanges) {
  const url = new URL(`api/page/feed${document.hidden ? "?hidden" : ""}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  // A browser cannot give a WebSocket headers, so the token goes as a subprotocol.
  const socket = new WebSocket(url, token() ? ["robot", token()] : ["robot"]);
  let silence;
  const ending = await new Promise((end) => {
    silence = setTimeout(end, SILENCE_MS);
    socket.onmessage = ({ data }) => {
      clearTimeout(silence);
      silence = setTimeout(end, SILENCE_MS);
      onChanges(JSON.parse(data));
    };
    socket.onclose = document.onvisibilitychange = end;
  });
  clearTimeout(silence);
  socket.close();
  return ending;
}

async function askForToken() {
  write($("door-note"), token() === null ? words.token_needed : words.token_wrong);
  $("token").value = "";
  $("door").showModal();
  await next($("door"), "close");
  localStorage.setItem("token", tokenIn($("token").value));
}

/** Alone, or in its whole line from .env. Empty if it could not be sent in a header. */
function tokenIn(pasted) {
  const value = pasted.normalize("NFKC").replace(/^\s*(export\s+)?WEB_TOKEN\s*=/, "");
  return value.match(/^\s*(["']?)([\w.~-]+)\1\s*(#.*)?$/)?.[2] ?? "";
}

// Loading afresh leaves nothing of the household's on the screen, in any tab.
$("sign-out").onclick = () => {
  localStorage.removeItem("token");
  location.reload();
};
window.addEventListener("storage", ({ key }) => key === "token" && location.reload());
