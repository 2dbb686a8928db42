// The boards screen: each game's boards, to play, print, copy or edit.

import { action, address, ask, attempt, icon, redraw, toast } from "./controls.js";
import { drawEditor, edit, hasDraft, isUnsaved } from "./editor.js";
import { preselect } from "./home.js";
import { onPart } from "./link.js";
import { printLinks } from "./print-links.js";
import { $, make } from "./render.js";
import { current, go, onScreen } from "./screens.js";

const PLUS = "M12 5v14M5 12h14";

let home = null;

function draw() {
  const { name, detail } = current();
  if (!home || name !== "boards") return;
  const editing = detail === "edit" && hasDraft();
  $("editor").hidden = !editing;
  $("board-list").hidden = editing;
  if (editing) drawEditor();
  $("draft").hidden = !isUnsaved();
  const games = home.games.filter((game) => game.editor || game.has_printout);
  redraw($("board-games"), [games, home.boards_changed], () =>
    games.flatMap((game) => [
      make("h2", {}, game.title),
      ...game.warnings.map((warning) => make("p", { className: "alarm" }, warning)),
      make("ul", { className: "shelf" }, ...shelf(game)),
    ]),
  );
}

function shelf(game) {
  if (!game.editor) return [card(game, {}, { label: game.title, note: "The board, the pieces and the spinners" }, [])];
  const { offers } = game.flags.find(({ name }) => name === game.editor);
  const invent = action(`invent-${game.name}`, icon(PLUS), () => open(game, offers[0], { isBlank: true }), { className: "invent" });
  invent.append("Make a board", make("small", {}, "Your box’s, or your own idea"));
  const own = offers.filter((offer) => offer.is_own);
  const cards = [...own, ...offers.filter((offer) => !offer.is_own)].map((offer) => {
    const button = (label, onclick, className = "") =>
      action(`${label}-${game.name}-${offer.key}`, label, onclick, { className, ariaLabel: `${label} ${offer.label}` });
    const buttons = [
      button(offer.is_own ? "Edit" : "Copy", () => open(game, offer, { isOwn: offer.is_own })),
      button("Play", () => preselect(game.name, game.editor, offer.key), "plain"),
      offer.is_own ? button("Copy", () => open(game, offer, {}), "plain") : "",
      offer.is_own ? button("Delete", () => remove(game, offer), "plain risky") : "",
    ];
    return card(game, { [game.editor]: offer.key }, offer, buttons);
  });
  return [make("li", {}, invent), ...cards];
}

function card(game, options, { label, note }, buttons) {
  const query = { game: game.name, ...options };
  const src = address("picture.svg", { ...query, at: home.boards_changed });
  const link = { href: address("print", query), target: "_blank", className: "button plain", ariaLabel: `Print ${label}` };
  return make(
    "li",
    { className: "card" },
    game.has_picture ? make("img", { loading: "lazy", src, alt: "" }) : "",
    make("p", {}, make("b", {}, label), make("small", {}, note)),
    make("div", { className: "buttons" }, ...buttons),
    game.has_printout ? make("div", { className: "buttons" }, make("a", link, "Print"), ...printLinks(query, label)) : "",
  );
}

async function open(game, offer, how) {
  const text = "The board that you were making is not saved. It will be lost.";
  if (isUnsaved() && !(await ask("Start another board?", text, [["yes", "Start another", "risky"]]))) return;
  const opened = await attempt("boards-fault", "open board", { game: game.name, key: offer.key });
  if (!opened) return;
  await edit(game, opened.result, how);
  go("boards", "edit");
}

async function remove(game, { key, label }) {
  const text = "A saved game on this board can still be finished.";
  const isThere = ({ games }) => games.some(({ flags }) => flags.some(({ offers }) => offers.some((offer) => offer.key === key)));
  if (!(await ask(`Delete ${label}?`, text, [["yes", "Delete it", "risky"]], "Keep it", isThere))) return;
  if (!(await attempt("boards-fault", "remove board", { game: game.name, key }))) return;
  toast(`${label} is deleted.`);
}

onPart("home", (latest) => {
  home = latest;
  draw();
});

onScreen(draw);
