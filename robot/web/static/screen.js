// On a phone, the head and the conversation share whatever the keyboard leaves of the screen.

import { $ } from "./dom.js";

const CRAMPED_BELOW_PX = 620;

const phone = matchMedia("(max-width: 719px)");

function fit() {
  if (visualViewport.scale > 1.01) return; // a pinch is not a keyboard
  const { height } = visualViewport;
  document.body.style.setProperty("--screen", `${height}px`);
  document.body.classList.toggle("cramped", height < CRAMPED_BELOW_PX);
  if (phone.matches && document.activeElement === $("message")) scrollTo(0, 0);
}

visualViewport.onresize = $("message").onfocus = fit;
fit();
