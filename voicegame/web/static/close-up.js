// The close-up, for a child with some sight: shows the game's view, and sends her touches as her answers.

import { draw, layOut, part } from "./close-up-render.js";
import { Touches } from "./close-up-touch.js";
import { connect, onLost, onView, send } from "./link.js";

/** @typedef {import("./close-up-render.js").CloseUp} CloseUp */

/** @type {Record<string, string>} For the grown-up, where waiting will not mend it. */
const OUT_OF_REACH = {
  full: "The game is open in too many tabs. Close one of them.",
  shut: "The computer has closed the game to phones and tablets.",
  outdated: "The game has a new address. Open the close-up again from its page.",
};
// Pixels by which a held finger may stray from its tile.
const SLACK = 24;

const touches = new Touches();
/** @type {Map<number | string, {tile: HTMLButtonElement, timer: number}>} By pointer or key. */
const holding = new Map();
/** @type {CloseUp} */
let view = { scene: "", words: "", moves: 0, question: 0, options: [], reading: null, anywhere: false, hold: 0, ignore_repeats: 0 };
/** @type {WakeLockSentinel | undefined} */
let wakeLock;

/** @param {CloseUp} next */
function show(next) {
  view = next;
  const keys = view.options.map(({ key }) => key);
  touches.show(view.question, keys, 1000 * view.ignore_repeats, performance.now());
  draw(view);
  touches.showItem(part("menu-item").querySelector("button")?.value ?? "", performance.now());
  for (const [contact, { tile }] of holding) if (!touches.canAnswer || !tile.isConnected) letGo(contact);
}

/** @param {Event} event */
const tileOf = ({ target }) => (target instanceof HTMLButtonElement ? target : null);

/** @param {HTMLButtonElement} tile */
function pick(tile) {
  const question = touches.answer();
  if (question) send({ type: "touch", question, key: tile.value });
  for (const contact of holding.keys()) letGo(contact);
}

/**
 * @param {number | string} contact
 * @param {Event} event
 */
function press(contact, event) {
  const touched = tileOf(event);
  touches.down(contact, touched?.value ?? "", Boolean(touched) || event.target === part("options"), performance.now());
  const tile = touched ?? (view.anywhere ? part("options").querySelector("button") : null);
  if (!tile || !touches.canAnswer) return;
  if (!view.hold) return pick(tile);
  tile.style.setProperty("--hold", `${view.hold}s`);
  tile.classList.add("held");
  holding.set(contact, { tile, timer: setTimeout(pick, 1000 * view.hold, tile) });
}

/** @param {number | string} contact */
function letGo(contact) {
  clearTimeout(holding.get(contact)?.timer);
  holding.get(contact)?.tile.classList.remove("held");
  holding.delete(contact);
}

/** @param {number | string} contact */
function release(contact) {
  letGo(contact);
  touches.up(contact, performance.now());
}

async function stayLit() {
  if (wakeLock?.released === false) return;
  wakeLock = await navigator.wakeLock?.request().catch(() => undefined);
}

// A browser allows these only after a touch, and some have neither. Play needs neither.
function takeScreen() {
  // First, because the full screen uses up the touch, and Safari gives no wake lock without one.
  stayLit();
  if (!document.fullscreenElement) document.documentElement.requestFullscreen?.({ navigationUI: "hide" }).catch(() => {});
}

addEventListener("pointerdown", (event) => {
  // Its tile may be gone before it lifts, and the page must still hear of that.
  document.body.setPointerCapture(event.pointerId);
  press(event.pointerId, event);
});
addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
  const box = !view.anywhere && holding.get(pointerId)?.tile.getBoundingClientRect();
  if (box && Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) > SLACK) letGo(pointerId);
});
addEventListener("pointerup", ({ pointerId }) => {
  release(pointerId);
  takeScreen();
});
addEventListener("pointercancel", ({ pointerId }) => release(pointerId));
addEventListener("contextmenu", (event) => event.preventDefault());

// A television's remote control, or a keyboard.
addEventListener("keydown", (event) => {
  if (!tileOf(event) || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  if (!event.repeat) press(event.key, event);
});
addEventListener("keyup", (event) => {
  if (event.key === " ") event.preventDefault(); // It would click.
  release(event.key);
});

// A screen reader or a system's switch control clicks with no pointer, and cannot hold.
addEventListener("click", (event) => {
  const tile = tileOf(event);
  if (!tile || event.detail) return;
  touches.down("click", tile.value, false, performance.now());
  pick(tile);
});

addEventListener("blur", () => {
  for (const contact of holding.keys()) letGo(contact);
  touches.allUp(performance.now());
});
addEventListener("resize", layOut);
// A browser ends the wake lock of a page that is hidden, and she may answer by voice from then on.
document.addEventListener("visibilitychange", () => {
  if (wakeLock && !document.hidden) stayLit();
});

onView((/** @type {{close_up: CloseUp}} */ { close_up }) => {
  part("offline").textContent = "";
  show(close_up);
});
// The last scene stays, which is calmer than a change.
onLost((/** @type {string} */ why) => {
  const reason = OUT_OF_REACH[why] ?? "";
  part("offline").textContent = reason;
  show({ ...view, ...(reason && { scene: "", words: "" }), question: 0, options: [], reading: null });
});
connect();
