// The home screen's saved games.

import { action, address, ask, attempt, listed, redraw, toast } from "./controls.js";
import { $, make } from "./render.js";
import { go } from "./screens.js";

const DAY = 86_400_000;

export const playersOf = ({ players }) => listed(players.map((name) => (name === "computer" ? "the computer" : name)));
export const about = (save) => [save.title, ...save.about, ...(save.table ? ["real board"] : [])].join(" · ");

async function drop(save) {
  const text = `${about(save)}, with ${playersOf(save)}. It cannot be brought back.`;
  if (!(await ask("Drop this game?", text, [["drop", "Drop it", "risky"]], "Keep it"))) return;
  if (await attempt("saves-fault", "drop", { save: save.key })) toast("The game is dropped.");
}

function when({ current, played_at }) {
  if (current) return "Under way";
  const midnight = (time) => new Date(time).setHours(0, 0, 0, 0);
  const days = played_at ? Math.round((midnight(Date.now()) - midnight(1000 * played_at)) / DAY) : 0;
  return `Played ${new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(-days, "day")}`;
}

// Those of the children who are `picked` come first, which matters in a class of forty.
export function drawSaves({ saves: all, games }, picked, resume) {
  const isTheirs = (save) => save.players.some((name) => picked.includes(name));
  const saves = [...all.filter(isTheirs), ...all.filter((save) => !isTheirs(save))];
  $("no-saves").hidden = saves.length > 0;
  redraw($("saves"), saves, () =>
    saves.map((save) => {
      const which = `${save.title} with ${playersOf(save)}`;
      const src = address("picture.svg", { save: save.key, at: save.played_at ?? Date.now() });
      const onward = save.current ? () => go("play") : () => resume(save);
      return make(
        "li",
        {},
        games.find(({ name }) => name === save.game).has_picture ? make("img", { loading: "lazy", src, alt: "" }) : "",
        make("p", {}, make("b", {}, playersOf(save)), make("small", {}, about(save)), make("small", {}, when(save))),
        make(
          "div",
          { className: "buttons" },
          action(`resume-${save.key}`, "Resume", onward, { ariaLabel: `Resume ${which}` }),
          action(`drop-${save.key}`, "Drop", () => drop(save), { className: "plain", ariaLabel: `Drop ${which}` }),
        ),
      );
    }),
  );
}
