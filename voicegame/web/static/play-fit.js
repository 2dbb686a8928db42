// Fits a turn into the window. play.css says what each step gives up.

import { $ } from "./render.js";

const STEPS = ["roomy", "large", "medium", "small", "smaller", "smallest", "tight"];

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ ($(id));
const [play, lines, readOn] = ["play", "lines", "read-on"].map(element);
const frames = ["play", "telling", "choosing", "said"].map(element);
const overflows = (/** @type {HTMLElement} */ box) => box.scrollHeight > box.clientHeight + 1;

/** @param {string} step @param {HTMLElement[]} boxes */
function fits(step, boxes) {
  play.dataset.fit = step;
  return !boxes.some(overflows);
}

export function fit() {
  if (!play.offsetParent) return;
  const { scrollTop } = lines;
  play.style.setProperty("--top", `${play.getBoundingClientRect().top + scrollY}px`);
  const isWhole = STEPS.some((step) => fits(step, [...frames, lines]));
  // Then the lines scroll by themselves. With very large text even that fails, and the page scrolls.
  if (!isWhole && !fits("scrolling", frames)) play.dataset.fit = "flowing";
  lines.tabIndex = play.dataset.fit === "scrolling" ? 0 : -1;
  lines.scrollTop = scrollTop;
  markUnread();
}

export function markUnread() {
  const isAtEnd = lines.scrollTop + lines.clientHeight > lines.scrollHeight - 4;
  if (isAtEnd && document.activeElement === readOn) element("options").querySelector("button")?.focus();
  element("below").hidden = isAtEnd;
}

lines.addEventListener("scroll", markUnread);
readOn.addEventListener("click", () => lines.scrollBy({ top: Math.max(lines.clientHeight - 1.5 * readOn.offsetHeight, 24) }));

// These decide where the game begins, and whether it is shown.
const observer = new ResizeObserver(() => requestAnimationFrame(fit));
for (const id of ["top", "offline", "extras"]) observer.observe(element(id));
addEventListener("resize", fit);
