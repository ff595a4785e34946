// The drawn head. It is redrawn only while it moves or changes its face.

import { $ } from "./dom.js";
import { line, onScreen, patch, RADIUS, ring, turn } from "./shapes.js";

const EASE_MS = 50; // smooths over the gap between two of the robot's messages
const JUMP_DEG = 1; // a step this small needs no easing, which saves most frames of a sway
const BLINK_EVERY_MS = 4500;
const BLINK_MS = 130;
const SYLLABLE_MS = 170;

const VISOR = { y: -4, width: 124, height: 74, roundness: 0.62 };
const RIM = { ...VISOR, width: 129, height: 79 };
const OPEN = { y: -10, width: 17, height: 26, roundness: 0.8 };
const SHUT = { y: -8, width: 21, height: 4.5, bend: 5, roundness: 0.5 };
const SMILE = { y: 13, width: 18, height: 3.5, bend: 3.5, roundness: 0.5 };
const FLAT = { y: 15, width: 11, height: 3, roundness: 0.5 };
const AJAR = { y: 15, width: 16, height: 9, bend: 2, roundness: 0.8 };
const FACES = {
  asleep: { eye: SHUT, mouth: { ...SMILE, width: 11, bend: 2 } },
  listening: { eye: OPEN, mouth: SMILE },
  watching: { eye: OPEN, mouth: SMILE },
  thinking: { eye: { ...OPEN, y: -16, height: 17 }, mouth: FLAT, glance: 7 },
  speaking: { eye: OPEN, mouth: SMILE, talks: true },
  ringing: { eye: { ...OPEN, width: 23, roundness: 1 }, mouth: SMILE, talks: true },
  muted: { eye: { ...SHUT, bend: 0 }, mouth: FLAT },
};

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const shown = { pan: 0, tilt: 0 };
let target = shown;
let face = FACES.asleep;
let moving = false;
let blinking = false;
let ajar = false;
let habit;

export function turnTo(pose) {
  target = pose;
  if (!moving && distanceDeg()) {
    moving = true;
    requestAnimationFrame((now) => ease(now - EASE_MS / 3, now));
  }
}

export function makeFace(state) {
  face = FACES[state] ?? FACES.muted;
  ajar = false;
  clearInterval(habit);
  if (face.talks && !calm.matches) habit = setInterval(talk, SYLLABLE_MS);
  if (face === FACES.listening && !calm.matches) habit = setInterval(blink, BLINK_EVERY_MS);
  drawFace();
}

const distanceDeg = () => Math.hypot(target.pan - shown.pan, target.tilt - shown.tilt);

function ease(before, now) {
  moving = distanceDeg() > JUMP_DEG;
  const left = moving ? Math.exp((before - now) / EASE_MS) : 0;
  shown.pan = target.pan + (shown.pan - target.pan) * left;
  shown.tilt = target.tilt + (shown.tilt - target.tilt) * left;
  draw();
  if (moving) requestAnimationFrame((next) => ease(now, next));
}

function talk() {
  ajar = !ajar;
  drawFace();
}

function blink() {
  blinking = !blinking;
  drawFace();
  if (blinking) setTimeout(blink, BLINK_MS);
}

function draw() {
  $("rim").setAttribute("d", patch(RIM, shown));
  $("visor").setAttribute("d", patch(VISOR, shown));
  drawFace();
  drawSide($("left"), 1);
  drawSide($("right"), -1);
  drawAntenna($("antenna"));
}

function drawFace() {
  const eye = blinking ? SHUT : face.eye;
  const eyes = [-23, 23].map((x) => ({ ...eye, x: x + (face.glance ?? 0) }));
  const parts = [...eyes, ajar ? AJAR : face.mouth];
  $("face").setAttribute("d", parts.map((part) => patch(part, shown)).join(""));
}

/** An ear, and the arm of the bracket that holds it. They pan, and do not tilt. */
function drawSide(group, side) {
  const [ear, arm, hub] = group.children;
  const place = ([x, y, z]) => turn([x * side, y, z], { pan: shown.pan, tilt: 0 });
  const disc = (x, radius) => ring().map(([y, z]) => place([x, y * radius, z * radius]));
  const bow = ring(0.7).filter(([x, y]) => x >= 0 && y >= 0);
  ear.setAttribute("d", `${line(disc(RADIUS + 3, 24))}Z`);
  arm.setAttribute("d", line(bow.map(([x, y]) => place([x * (RADIUS + 16), y * 124, 0]))));
  hub.setAttribute("d", `${line(disc(RADIUS + 23, 7))}Z`);
  stack(group, place([RADIUS, 0, 0]));
}

function drawAntenna(group) {
  const [stalk, tip] = group.children;
  const [root, end] = [RADIUS, RADIUS + 34].map((height) => turn([0, -height, 0], shown));
  stalk.setAttribute("d", line([root, end]));
  tip.setAttribute("transform", `translate(${onScreen(end)})`);
  stack(group, root);
}

function stack(group, [, , z]) {
  const layer = $(z > 0 ? "before" : "behind");
  if (group.parentNode !== layer) layer.append(group);
}

draw();
