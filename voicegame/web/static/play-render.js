// Puts a view on the play screen.

import { parts, story } from "./play-script.js";
import { $, changed, fields, lines, make, problems, write } from "./render.js";

const VERDICTS = { accept: "", confirm: " Checking.", reject: " Not taken as an answer." };

function buttons(group, options) {
  if (!changed(group, options)) return;
  const focused = group.contains(document.activeElement) ? document.activeElement : null;
  group.replaceChildren(...options.map(({ key, label, note }) => {
    const button = make("button", { value: key, textContent: label });
    if (note) button.append(" ", make("small", { textContent: note }));
    return button;
  }));
  if (focused) {
    const same = [...group.children].find((button) => button.value === focused.value);
    (same ?? group.firstChild ?? group).focus({ preventScroll: true });
  }
}

// Parts marked data-piece glide from where they were.
function picture(frame, svg) {
  frame.hidden = !svg;
  if (!svg || !changed(frame, svg)) return;
  const pieces = () => [...frame.querySelectorAll("[data-piece]")];
  const place = (piece) => {
    const { a, b, c, d, e, f } = piece.transform.baseVal.consolidate().matrix;
    return `matrix(${[a, b, c, d, e, f]})`;
  };
  const before = new Map(pieces().map((piece) => [piece.dataset.piece, place(piece)]));
  frame.replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const piece of pieces()) {
    const transform = [before.get(piece.dataset.piece), place(piece)];
    if (transform[0] && transform[0] !== transform[1]) {
      piece.animate({ transform }, { duration: 500, easing: "ease-in-out" });
    }
  }
}

function stage(view) {
  if (view.paused) return "Paused";
  if (view.parent_narrates) return "Read aloud";
  return view.over ? "Game over" : "The game says";
}

// While the game goes on, nothing is certain, however the figure rounds.
function percent(chance) {
  const whole = Math.round(100 * chance);
  return whole > 99 ? "over 99%" : whole < 1 ? "under 1%" : `${whole}%`;
}

export function render(view) {
  document.body.classList.toggle("narrating", view.parent_narrates);
  document.body.classList.toggle("paused", view.paused);
  write($("title"), view.title || "voicegame");
  write($("notice"), view.notice);
  lines($("players"), "li", view.players);
  for (const player of $("players").children) {
    player.setAttribute("aria-current", player.textContent === view.turn && !view.over);
  }

  picture($("picture"), view.picture);
  lines($("position"), "li", view.position);
  $("where").hidden = !view.position.length;
  fields($("corrections"), view.corrections);
  $("correcting").hidden = !view.corrections.length;

  write($("stage"), stage(view));
  write($("narrator"), view.parent_narrates ? "Let the game read" : "Read it myself");
  write($("status"), view.status);
  $("asleep").hidden = !view.paused;
  lines($("instruction-lines"), "p", view.instructions);
  $("instructions").hidden = !view.instructions.length;
  parts(view);
  // A hint is also a line of the story. It is shown once: there if it is to be read aloud.
  const inStory = view.parent_narrates && view.story.includes(view.hint);
  story(view, inStory ? "" : view.hint);
  write($("hint"), inStory ? "" : view.hint);
  $("play").dataset.question = view.question;
  buttons($("options"), view.options);
  write($("heard"), view.heard && `Heard “${view.heard}”.${VERDICTS[view.verdict] ?? ""}`);
  $("odds").hidden = view.chance === null || view.over;
  $("chance").value = view.chance ?? 0;
  $("chance").setAttribute("aria-valuetext", percent(view.chance));
  write($("percent"), percent(view.chance));

  $("pause").value = view.paused ? "lets play" : "pause";
  write($("pause-label"), view.paused ? "Play" : "Pause");
  // While the game talks these stay, locked, or the page would jump at every turn.
  if (view.question) {
    buttons($("more"), view.more);
    $("saying").hidden = !view.more.length;
  }
  problems($("corrections"), view.corrections);
}
