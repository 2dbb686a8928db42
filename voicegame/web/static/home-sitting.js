// What Home picks for the sitting that it begins: its time limit, who reads, and which parts.

import { choices, redraw } from "./controls.js";
import { $, make } from "./render.js";
import { drawHeading, drawSettings } from "./settings-rows.js";

/**
 * @typedef {import("./settings-rows.js").Choice} Choice
 * @typedef {{ name: string, parts: { label: string, note: string, options: Choice[] } }} Game
 * @typedef {{ name: string, minutes: string, limit: string }} Child
 */

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ ($(id));

const USUAL = { minutes: "", narrator: "game" };

/** @type {Record<string, string>} */
const picked = { ...USUAL };
/** By game, the parts that are ticked. With none, the grown-up reads all. @type {Map<string, string[]>} */
const parts = new Map();
let drawAgain = () => {};

const partsOf = (/** @type {Game} */ game) => parts.get(game.name) ?? [];

/** The fields of a `start` or a `resume`. @param {Game} game */
export function sittingFor(game) {
  return { ...picked, parts: picked.narrator === "parent" ? partsOf(game).join(",") : "" };
}

// The next sitting may be another child's, with no grown-up there to read.
export function forgetSitting() {
  Object.assign(picked, USUAL);
  parts.clear();
}

/**
 * @param {import("./settings-rows.js").Group} group
 * @param {Child[]} children Those who are picked.
 * @param {Game[]} games The one that is picked, and those that can be resumed.
 */
export function drawSitting(group, children, games) {
  drawAgain = () => drawSitting(group, children, games);
  const [strictest] = children.toSorted((a, b) => (Number(a.minutes) || Number.MAX_VALUE) - (Number(b.minutes) || Number.MAX_VALUE));
  const notes = /** @type {Record<string, string>} */ ({ minutes: strictest?.limit });
  const settings = Object.values(group.settings).map((of) => ({ ...of, value: picked[of.name], note: notes[of.name] ?? of.note }));
  drawHeading(part("starting"), group);
  drawSettings(part("next"), settings, { change });

  const read = picked.narrator === "parent" ? games : [];
  redraw(part("next-parts"), read.map(({ name }) => name), () =>
    read.map(({ name, parts: { label, note } }) => {
      const boxes = make("div", { id: `parts-${name}`, className: "choices" });
      boxes.onchange = () => parts.set(name, [...boxes.querySelectorAll(":checked")].map(({ value }) => value));
      return make("fieldset", {}, make("legend", {}, label, " ", make("small", {}, note)), boxes);
    }),
  );
  for (const game of read) choices(part(`parts-${game.name}`), game.parts.options, partsOf(game), "checkbox");
}

/** @type {import("./settings-rows.js").Change} */
async function change(name, value) {
  picked[name] = value;
  drawAgain();
  return "";
}
