// The Game screen's settings: this sitting's, this computer's, and each player's.

import { nameNow } from "./children-names.js";
import { avatar, choices } from "./controls.js";
import { onPart, onView, request } from "./link.js";
import { $, write } from "./render.js";
import { hashOf } from "./screens.js";
import { changeFor, changeInForce, drawHeading, drawSettings } from "./settings-rows.js";

/**
 * @typedef {import("./settings-rows.js").Setting} Setting
 * @typedef {import("./settings-rows.js").Group} Group
 * @typedef {{ computer: Group, nobody: Group, sitting: Group | null, seated: (Group & { name: string, more: string })[] }} Groups
 */

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ ($(id));

/** @type {Setting[]} */
let inForce = [];
/** @type {Groups | undefined} */
let groups;
// It does not follow the turn, which may pass on while a finger is on its way.
let picked = "";
// The picked child is removed. The next tap must not change another in her place.
let isVacant = false;
/** @type {import("./children-names.js").Known[]} */
let known = [];

/** @type {import("./settings-rows.js").Change} */
const changeSitting = async (name, value) =>
  name === "minutes" ? (await request("set limit", { minutes: value })).refusal : changeInForce(name, value);

function draw() {
  const shared = inForce.filter(({ owner }) => owner !== "child");
  const sitting = [...Object.values(groups?.sitting?.settings ?? {}), ...shared.filter(({ owner }) => owner === "sitting")];
  part("settings-sitting").hidden = !groups?.sitting;
  drawHeading(part("settings-sitting"), groups?.sitting ?? undefined);
  drawSettings(part("sitting-rows"), sitting, { change: changeSitting });
  drawHeading(part("settings-computer"), groups?.computer);
  drawSettings(part("computer-rows"), shared.filter(({ owner }) => owner !== "sitting"), { change: changeInForce });
}

/** @param {Groups} latest */
function drawPlayer({ seated, nobody }) {
  const player = seated.find(({ name }) => name === picked) ?? (isVacant ? undefined : seated.at(0));
  isVacant &&= !player && seated.length > 0;
  picked = player?.name ?? "";
  part("settings-player").hidden = false;
  part("settings-whose").hidden = seated.length < 2 && !isVacant;
  choices(part("settings-whose"), seated.map(({ name }) => ({ key: name, label: name, figure: () => avatar(name) })), picked);
  drawHeading(part("settings-player"), player ?? (isVacant ? { ...nobody, note: "Choose a child above." } : nobody));
  drawSettings(part("player-rows"), Object.values(player?.settings ?? {}), { child: picked, change: changeFor(picked) });
  const more = player?.more ?? nobody.heading;
  write(part("settings-more"), more);
  Object.assign(part("settings-more"), { href: hashOf("children", picked), hidden: !more });
}

onView((/** @type {{ settings: Setting[] }} */ view) => {
  inForce = view.settings;
  draw();
});

onPart("home", (/** @type {{ settings: Groups, children: typeof known }} */ home) => {
  // A guest is not among the children.
  if (known.some(({ name }) => name === picked)) {
    picked = nameNow(picked, known, home.children) ?? "";
    isVacant = !picked;
  }
  known = home.children;
  groups = home.settings;
  draw();
  drawPlayer(groups);
});

part("settings-whose").addEventListener("change", ({ target }) => {
  picked = /** @type {HTMLInputElement} */ (target).value;
  if (groups) drawPlayer(groups);
});
