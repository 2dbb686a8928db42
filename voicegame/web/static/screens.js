// Which screen is shown. The address says, as #/NAME or #/NAME/DETAIL, so Back and a reload work.

import { $ } from "./render.js";

const listeners = [];
let followed = ""; // The screen of the bare address, which follows the game.

export function current() {
  const [, name = "", detail = ""] = (location.hash || followed).split("/");
  if (!$(`${name}-screen`)) return { name: "", detail: "" };
  try {
    return { name, detail: decodeURIComponent(detail) };
  } catch {
    return { name, detail: "" };
  }
}

export const hashOf = (name, detail) => `#/${name}${detail ? `/${encodeURIComponent(detail)}` : ""}`;

// The listener gets `current()` after each change of screen.
export const onScreen = (listener) => listeners.push(listener);

export function go(name, detail = "", { replace = false, focus = true } = {}) {
  history[replace || location.hash === hashOf(name, detail) ? "replaceState" : "pushState"](null, "", hashOf(name, detail));
  show({ focus });
}

export function follow(name, { focus }) {
  followed = hashOf(name);
  if (location.hash) go(name);
  else show({ focus });
}

export function show({ focus }) {
  const now = current();
  for (const screen of document.querySelectorAll(".screen")) screen.hidden = screen.id !== `${now.name}-screen`;
  $("no-screen").hidden = Boolean(now.name);
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === hashOf(now.name) ? "page" : null;
  }
  for (const listener of listeners) listener(now);
  if (focus) {
    scrollTo(0, 0);
    [...document.querySelectorAll("h1")].find((heading) => heading.offsetParent)?.focus({ preventScroll: true });
  }
}

addEventListener("hashchange", () => show({ focus: true }));
