// The camera's view. It is open only while someone has asked to see it, and is looking.

import { $, element, pause, showProblem, write } from "../dom.js";
import { post } from "../link.js";
import { words as page } from "../words.js";

const words = page.panels.camera;
const FRAME_MS = 200;

const canvas = element("canvas", { id: "picture", role: "img", ariaLabel: words.title, hidden: true });
let viewings = 0;

export function fill(card, title) {
  const used = element("span", { id: "camera-used", hidden: true }, words.camera_used);
  const show = element("button", { id: "show", className: "small", hidden: true }, words.show);
  show.setAttribute("aria-pressed", false);
  show.onclick = () => setShowing(show.matches("[aria-pressed=false]"));
  document.addEventListener("visibilitychange", () => setShowing(false));
  card.append(element("header", {}, title, used, show), canvas, element("p", { id: "camera-note" }));
  return (changes) => {
    if (changes.camera) offerCamera(changes.camera);
    if ("seeing" in changes) used.hidden = !changes.seeing;
  };
}

function offerCamera({ present }) {
  $("show").hidden = !present;
  write($("camera-note"), present ? words.camera_idle : words.camera_off);
}

function setShowing(on) {
  viewings++;
  $("show").setAttribute("aria-pressed", on);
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
