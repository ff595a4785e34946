// Following a face, and the camera's view, which is open only while someone is looking at it.

import { act, button, buttons } from "../controls.js";
import { element, pause, showProblem, write } from "../dom.js";
import { post } from "../link.js";
import { showActivity } from "../stage.js";
import { words as page } from "../words.js";

const words = page.panels.camera;
const FRAME_MS = 200;

const canvas = element("canvas", {
  id: "picture",
  role: "img",
  ariaLabel: words.title,
  hidden: true,
});
const show = button(words.show, () => setShowing(show.ariaPressed === "false"), {
  ariaPressed: false,
});
const follow = button(words.follow, toggleFollowing, {
  id: "follow",
  role: "switch",
  ariaChecked: false,
});
let viewings = 0;

export function fill(card, title) {
  const used = element("span", { id: "camera-used", hidden: true }, words.camera_used);
  const controls = Object.assign(buttons(follow, show), { hidden: true });
  const note = element("p", {});
  document.addEventListener("visibilitychange", () => setShowing(false));
  card.append(element("header", {}, title, used), controls, canvas, note);
  return ({ camera, body, seeing, stale }) => {
    if (camera) {
      controls.hidden = !camera.present;
      write(note, camera.present ? words.camera_idle : words.camera_off);
    }
    if (body || stale) showFollowing(Boolean(body?.following));
    if (seeing !== undefined || stale) used.hidden = !seeing;
    if (stale) setShowing(false);
  };
}

/** The switch moves only when the robot says that it has, since following also ends by itself. */
function toggleFollowing() {
  return act("camera/follow_face", { follow: follow.ariaChecked === "false" }, { quietly: true });
}

function showFollowing(on) {
  if (follow.ariaChecked === String(on)) return;
  follow.ariaChecked = on;
  showActivity("watching", on ? words.following : "");
}

function setShowing(on) {
  viewings++;
  show.ariaPressed = on;
  canvas.hidden = true;
  if (on) watch(viewings);
}

async function watch(viewing) {
  try {
    for (;;) {
      const [response] = await Promise.all([post("page/camera/picture"), pause(FRAME_MS)]);
      const frame = await createImageBitmap(await response.blob());
      if (viewing !== viewings) return frame.close();
      Object.assign(canvas, { width: frame.width, height: frame.height, hidden: false });
      canvas.getContext("bitmaprenderer").transferFromImageBitmap(frame);
    }
  } catch (error) {
    setShowing(false);
    showProblem(error);
  }
}
