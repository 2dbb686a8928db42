// Draws the board that is being edited: a button for each space, in rows that wind down the page.

import { drawing, redraw } from "./controls.js";
import { bridgeLines } from "./editor-bridges.js";
import { $, make } from "./render.js";

const [ACROSS, DOWN] = [100, 120];
const PLACE_COLOURS = ["#ffe9a8", "#c9f0c0", "#ffd0dc", "#dcd0ff", "#ffffff", "#ffd9b8"];
// Each is a list of [path, fill, stroke].
const PIECES = {
  wand: [["M5 20l8-9", "none", "#8747c4"], ["M15 2l1.9 4.1 4.5.5-3.3 3.1.9 4.4-4-2.2-4 2.2.9-4.4-3.3-3.1 4.5-.5z", "#ffb800"]],
  bridge: [["M3 18a9 10 0 0 1 18 0", "none", "#8747c4"], ["M7.5 18a4.5 5.5 0 0 1 9 0", "none", "#ff8fb3"]],
  witch: [["M7 17l6-15 4 15zM2 18.5q10-4 20 0-10 5-20 0z", "#4b2a7b"], ["M8.5 15h7.5", "none", "#ffb800"]],
  place: [["M12 22c-9-10-7-19 0-19s9 9 0 19z", "#e2502f"], ["M12 9.5v.1", "none", "#fff"]],
  start: [["M12 21 3 11a9 8 0 0 1 18 0z", "#ff8fb3"]],
  island: [["M12 18V8", "none", "#8a5a2b"], ["M2 22q10-9 20 0z", "#e0a93c"], ["M12 8Q6 5 3 11q0-9 9-6 9-3 9 6-3-6-9-3z", "#0f7a4d"]],
};

export const placeColour = (index) => PLACE_COLOURS[index % PLACE_COLOURS.length];

export function piece(name) {
  const paths = PIECES[name].map(([d, fill, stroke = "none"]) => stroked(d, stroke, 3, { fill }));
  return drawing("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, ...paths);
}

function stroked(d, stroke, width, more) {
  const round = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return drawing("path", { d, stroke, "stroke-width": width, fill: "none", ...round, ...more });
}

const columnsNow = () => Math.max(4, Math.min(8, Math.floor($("sea-board").clientWidth / 64)));

function cell(space, columns) {
  const row = Math.floor(space / columns);
  return [row % 2 ? columns - 1 - (space % columns) : space % columns, row];
}

// `held` is the space on which a bridge has been begun, if any.
export function drawSea(design, places, held) {
  const sea = $("sea-board");
  const columns = columnsNow();
  const rows = Math.ceil((design.island + 1) / columns);
  const centre = (space) => cell(space, columns).map((index, axis) => (index + 0.5) * [ACROSS, DOWN][axis]);
  const size = [columns * ACROSS, rows * DOWN];
  const firsts = Object.keys(places).map(Number);
  const stop = Math.min(Number(sea.querySelector("[tabindex='0']")?.value ?? 1), design.island);
  sea.style.gridTemplate = `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`;
  sea.style.aspectRatio = size.join(" / ");
  redraw(sea, [design, places, held, columns], () => {
    const spaces = Array.from({ length: design.island + 1 }, (_, space) => space);
    const stretches = firsts.map((first, index) => {
      const through = spaces.slice(first, firsts[index + 1] ?? design.island).map(centre);
      return stroked(`M${through.join("L")}h0`, placeColour(index), 88, { opacity: 0.9 });
    });
    const buttons = spaces.map((space) => {
      const button = spaceButton(design, places, space);
      const [column, row] = cell(space, columns);
      Object.assign(button, { tabIndex: space === stop ? 0 : -1, ariaPressed: space === held ? "true" : null });
      button.style.gridArea = `${row + 1} / ${column + 1}`;
      return button;
    });
    const way = stroked(`M${spaces.map(centre).join("L")}`, "#1b7f9b", 5, { "stroke-dasharray": "1 10" });
    const ends = Object.entries(design.bridges).map((bridge) => bridge.map((space) => cell(space, columns)));
    const arches = bridgeLines(ends, [columns, rows], [ACROSS, DOWN]).flatMap(arch);
    const water = drawing("svg", { viewBox: `0 0 ${size.join(" ")}`, "aria-hidden": true }, ...stretches, way, ...arches);
    return [water, ...buttons];
  });
}

function spaceButton({ island, witch, wands, bridges }, places, space) {
  const from = Object.keys(bridges).filter((near) => bridges[near] === space);
  const [holds] = Object.entries({ start: space === 0, island: space === island, witch: space === witch, wand: wands.includes(space) })
    .filter(([, isHere]) => isHere)
    .map(([name]) => name);
  const facts = [holds, space in bridges && `bridge to ${bridges[space]}`, ...from.map((near) => `bridge from ${near}`)];
  const ariaLabel = [`Space ${space}`, ...facts, space in places && `${places[space]} begins`].filter(Boolean).join(", ");
  const className = space in bridges || from.length ? "bridged" : "";
  const properties = { type: "button", id: `space-${space}`, value: space, ariaLabel, className };
  return make("button", properties, holds ? piece(holds) : "", space);
}

function arch({ d, end, turn }) {
  const head = stroked("M-8-11 10 0-8 11z", "#fff", 2, { fill: "#8747c4", transform: `translate(${end}) rotate(${turn})` });
  return [stroked(d, "#fff", 13, { class: "bridge" }), stroked(d, "#8747c4", 9), stroked(d, "#ff8fb3", 3), head];
}

// One Tab stop, with the arrow keys inside it.
$("sea-board").addEventListener("keydown", (event) => {
  const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (!step) return;
  event.preventDefault();
  const columns = columnsNow();
  const wanted = cell(Number(event.target.value), columns).map((index, axis) => index + step[axis]);
  const buttons = [...$("sea-board").querySelectorAll("button")];
  // The last row may be too short to have a space straight below.
  const last = step[1] > 0 && wanted[1] === cell(buttons.length - 1, columns)[1] ? buttons.at(-1) : null;
  (buttons.find((_, space) => String(cell(space, columns)) === String(wanted)) ?? last)?.focus();
});

$("sea-board").addEventListener("focusin", ({ target }) => {
  for (const button of $("sea-board").querySelectorAll("button")) button.tabIndex = button === target ? 0 : -1;
});
