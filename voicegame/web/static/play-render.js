// Puts a view on the play screen.

import { fit, markUnread } from "./play-fit.js";
import { parts, reveal, story } from "./play-script.js";
import { $, changed, fields, lines, make, problems, write } from "./render.js";

const VERDICTS = { accept: "", confirm: " Checking.", reject: " Not taken as an answer." };

// The button that has the focus is used again, for the same answer or else the first, so the focus never moves.
function buttons(group, options) {
  if (!changed(group, options)) return;
  const focused = [...group.children].find((button) => button === document.activeElement);
  const place = Math.max(0, options.findIndex(({ key }) => key === focused?.value));
  const wanted = options.map(({ key, label, note }, index) => {
    const button = (index === place && focused) || make("button");
    button.value = key;
    button.replaceChildren(label, ...(note ? [" ", make("small", { textContent: note })] : []));
    return button;
  });
  if (focused && !wanted.length) group.focus({ preventScroll: true });
  for (const button of [...group.children]) if (button !== wanted[place]) button.remove();
  group.prepend(...wanted.slice(0, place));
  group.append(...wanted.slice(place).filter((button) => button !== focused));
  if (document.activeElement === group) group.firstChild?.focus({ preventScroll: true });
}

function players(view) {
  const teams = view.teams.length ? view.teams : [{ key: "", name: "", players: view.players }];
  if (!changed($("players"), [teams, view.turn, view.voter, view.over])) return;
  $("players").replaceChildren(...teams.map(({ key, name, players, has_won }) => {
    const isDue = (player) => player === (view.voter || view.turn) && !view.over;
    const names = players.map((player) => make("li", { textContent: player, title: player, ariaCurrent: isDue(player) }));
    const label = name ? [make("b", { textContent: name })] : [];
    const team = make("div", {}, ...label, make("ul", { ariaLabel: name || null }, ...names));
    team.dataset.team = key;
    team.classList.toggle("won", Boolean(has_won));
    return team;
  }));
  // One name is in the heading already.
  $("players").classList.toggle("unseen", view.players.length < 2);
}

// The result takes the place of whose turn it is.
function turn(view) {
  if (view.over) return view.status || "Game over";
  if (view.voter) return `${view.voter}’s vote`;
  return view.turn && `${view.turn}’s turn`;
}

// Parts marked data-piece glide from where they were.
function picture(frame, svg) {
  frame.hidden = !svg;
  if (!changed(frame, svg)) return;
  if (!svg) return frame.replaceChildren();
  const pieces = () => [...frame.querySelectorAll("[data-piece]")];
  const place = (piece) => {
    const { a, b, c, d, e, f } = piece.transform.baseVal.consolidate().matrix;
    return `matrix(${[a, b, c, d, e, f]})`;
  };
  const before = new Map(pieces().map((piece) => [piece.dataset.piece, place(piece)]));
  frame.replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  const { width, height } = frame.firstChild.viewBox.baseVal;
  if (height) frame.style.setProperty("--shape", width / height);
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
  $("play").classList.toggle("over", view.over);
  write($("turn"), turn(view));
  $("turn").hidden = !turn(view);
  players(view);

  picture($("picture"), view.picture);
  lines($("position"), "li", view.position);
  // In full, since the heading cuts long names short.
  lines($("teams"), "li", view.teams.map(({ name, players }) => `${name}: ${players.join(", ")}.`));
  $("where").hidden = !view.position.length;
  fields($("corrections"), view.corrections);
  $("correcting").hidden = !view.corrections.length;

  write($("stage"), stage(view));
  write($("narrator"), view.parent_narrates ? "Let the game read" : "Read it myself");
  write($("status"), view.over ? "" : view.status);
  $("asleep").hidden = !view.paused;
  lines($("instruction-lines"), "p", view.instructions);
  $("instructions").hidden = !view.instructions.length;
  parts(view);
  story(view);
  $("play").dataset.question = view.question;
  write($("heard"), view.heard && `${view.verdict === "accept" ? "Understood" : "Heard"} “${view.heard}”.${VERDICTS[view.verdict] ?? ""}`);
  $("odds").hidden = view.chance === null || view.over;
  $("chance").value = view.chance ?? 0;
  $("chance").setAttribute("aria-valuetext", percent(view.chance));
  write($("percent"), percent(view.chance));

  $("pause").value = view.paused ? "lets play" : "pause";
  $("pause").title = view.paused ? "Goes on with the game" : "Pauses the game";
  write($("pause-label"), view.paused ? "Play" : "Pause");
  // While the game talks these stay, locked, or the page would jump at every turn.
  if (view.question || !view.title) {
    buttons($("options"), view.options);
    buttons($("more"), view.more);
    $("saying").hidden = !view.more.length;
  }
  fit();
  reveal(view);
  markUnread();
  problems($("corrections"), view.corrections);
}
