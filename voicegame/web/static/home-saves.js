// The home screen's saved games.

import { action, address, ask, attempt, listed, redraw, toast } from "./controls.js";
import { $, make } from "./render.js";
import { go } from "./screens.js";

const DAY = 86_400_000;
// By save, so that a new day fetches nothing while the game is out of reach.
const pictures = new WeakMap();

export const playersOf = ({ players }) => listed(players.map((name) => (name === "computer" ? "the computer" : name)));
export const about = (save) => [save.title, ...save.about, ...(save.table ? ["real board"] : [])].join(" · ");

// For a question about a save: whether it is still there, with the same players.
export const isStillSaved = (save) => (home) => home.saves.some((other) => other.key === save.key && playersOf(other) === playersOf(save));

const faultOf = ({ key }) => `save-fault-${encodeURIComponent(key)}`;

async function drop(save) {
  const text = `${about(save)}, with ${playersOf(save)}. It cannot be brought back.`;
  if (!(await ask("Drop this game?", text, [["drop", "Drop it", "risky"]], "Keep it", isStillSaved(save)))) return;
  if (await attempt(faultOf(save), "drop", { save: save.key })) toast("The game is dropped.");
}

// In the computer's days, as in her report. A phone may be set to another zone, or its clock may be behind.
function when({ current, played_on }, utcOffset) {
  if (current) return "Under way";
  const days = Math.floor((Date.now() + 60_000 * utcOffset - Date.parse(played_on)) / DAY);
  return `Played ${new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(-Math.max(days, 0), "day")}`;
}

// Those of the children who are `picked` come first, which matters in a class of forty.
export function drawSaves({ saves: all, games, utc_offset }, picked, resume) {
  const isTheirs = (save) => save.players.some((name) => picked.includes(name));
  const saves = [...all.filter(isTheirs), ...all.filter((save) => !isTheirs(save))];
  $("no-saves").hidden = saves.length > 0;
  $("to-saves").hidden = !saves.length;
  redraw($("saves"), saves.map((save) => [save, when(save, utc_offset)]), () =>
    saves.map((save) => {
      const which = `${save.title} with ${playersOf(save)}`;
      const src = address("picture.svg", { save: save.key, at: save.played_at ?? Date.now() });
      if (!pictures.has(save)) pictures.set(save, make("img", { loading: "lazy", src, alt: "" }));
      const onward = save.current ? () => go("play") : () => resume(save, faultOf(save));
      return make(
        "li",
        {},
        games.find(({ name }) => name === save.game).has_picture ? pictures.get(save) : "",
        make("p", {}, make("b", {}, playersOf(save)), make("small", {}, about(save)), make("small", {}, when(save, utc_offset))),
        make(
          "div",
          { className: "buttons" },
          action(`resume-${save.key}`, "Resume", onward, { ariaLabel: `Resume ${which}` }),
          action(`drop-${save.key}`, "Drop", () => drop(save), { className: "plain", ariaLabel: `Drop ${which}` }),
        ),
        make("p", { id: faultOf(save), className: "fault", role: "alert" }),
      );
    }),
  );
}

$("to-saves").onclick = () => {
  $("saved").scrollIntoView();
  $("saved-heading").focus({ preventScroll: true });
};
