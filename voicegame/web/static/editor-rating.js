// The chance to win and the length of the board that is being edited. A rough answer comes first.

import { request } from "./link.js";
import { $, write } from "./render.js";

const SETTLING = 300;

let rated = ""; // The layout whose figures are shown or on their way.
let timer;

// A chance is never rounded to a certainty.
const percent = (chance) => (chance < 0.01 ? "under 1%" : chance > 0.99 ? "over 99%" : `${Math.round(100 * chance)}%`);

export function rate(game, design) {
  const layout = JSON.stringify({ ...design, name: "", places: {} });
  if (layout === rated) return;
  rated = layout;
  $("rating").ariaBusy = "true";
  write($("best"), "…");
  write($("turns"), "…");
  write($("careless"), "working it out");
  clearTimeout(timer);
  timer = setTimeout(async () => {
    for (const exact of [false, true]) {
      const { result, refusal } = await request("rate board", { game, design, exact });
      if (layout !== rated) return;
      if (!result) {
        rated = "";
        return write($("careless"), refusal);
      }
      draw(result);
    }
  }, SETTLING);
}

function draw({ best, solved, careless, turns }) {
  $("rating").ariaBusy = String(best === null);
  write($("best"), best === null ? "…" : `${solved || best < 0.01 || best > 0.99 ? "" : "about "}${percent(best)}`);
  write($("careless"), `with ${best === null || solved ? "best" : "good"} play, or ${percent(careless)} if careless`);
  write($("turns"), `${Math.round(turns)} spins`);
}
