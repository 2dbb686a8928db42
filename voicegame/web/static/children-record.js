// A child's record: in plain words, and as one small chart.

import { address, counted, listed, redraw } from "./controls.js";
import { $, make, write } from "./render.js";

// Each is a share: the name of its count, the name of its whole, and its label.
const SERIES = [
  ["unaided", "choices", "Chose without help"],
  ["first_time", "spoken", "Heard the first time"],
];

const COUNTING = [
  ["strokes", "Counting strokes"],
  ["counted_on", "Counting on from a number"],
  ["compared", "Saying who is nearer"],
];

const day = (iso, more) => new Date(`${iso}T12:00`).toLocaleDateString("en-GB", { day: "numeric", month: "long", ...more });
const percent = (part, whole) => `${Math.round((100 * part) / whole)}%`;
const sentence = (before, figure, after) => make("p", {}, before, make("b", {}, figure), after);

export function drawRecord({ name, record }) {
  write($("record-heading"), `${name}’s record`);
  redraw($("record-words"), [name, record], () => inWords(name, record));
  const charted = record.latest.filter((game) => game.choices || game.spoken);
  redraw($("chart"), charted, () => (charted.length ? [plot(charted), table(charted), key(charted)] : []));
  $("record-exports").hidden = !record.games.length;
  $("export-child").href = address("record.csv", { child: name });
}

function inWords(name, record) {
  const { games, won, since, choices, unaided, spoken, first_time } = record;
  if (!games.length) return [make("p", { className: "quiet" }, `This fills in once ${name} has finished a game.`)];
  const total = games.reduce((sum, [, count]) => sum + count, 0);
  const which = listed(games.map(([title, count]) => (games.length > 1 ? `${count} of ${title}` : title)));
  return [
    sentence(`${name} has finished `, counted(total, "game"), ` since ${day(since, { year: "numeric" })} (${which}), and won ${won}.`),
    choices ? sentence(`${name} made `, `${unaided} of ${counted(choices, "choice")}`, " without help.") : "",
    spoken ? sentence("The game heard ", `${first_time} of ${counted(spoken, "spoken answer")}`, " the first time.") : "",
    ...COUNTING.filter(([kind]) => record[kind]).map(([kind, label]) =>
      sentence(`${label}: `, `${record[`${kind}_right`]} of ${record[kind]} right`, lately(record.latest, kind)),
    ),
  ];
}

function lately(games, kind) {
  const played = games.filter((game) => game[kind]);
  const last = played.at(-1);
  return played.length > 1 ? `, and ${last[`${kind}_right`]} of ${last[kind]} last time.` : ".";
}

function plot(games) {
  const bar = (game, [part, whole]) => {
    const drawn = make("i", { className: game[whole] ? part : "" });
    drawn.style.height = game[whole] ? `max(2px, ${percent(game[part], game[whole])})` : "0";
    return drawn;
  };
  const spans = (className, items) => make("div", { className }, ...items.map((item) => make("span", {}, ...[item].flat())));
  return make(
    "div",
    { className: "plot", ariaHidden: "true" },
    spans("scale", ["All", "Half", "None"]),
    spans("bars", games.map((game) => SERIES.map((series) => bar(game, series)))),
    spans("days", [...new Set([day(games[0].day), day(games.at(-1).day)])]),
  );
}

// The same figures, for a screen reader.
function table(games) {
  const row = (tag, cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
  const share = (game, [part, whole]) => (game[whole] ? `${game[part]} of ${game[whole]}` : "none");
  const head = row("th", ["Day", "Game", ...SERIES.map(([, , label]) => label)]);
  const rows = games.map((game) => row("td", [day(game.day), game.game, ...SERIES.map((series) => share(game, series))]));
  return make("div", { className: "unseen" }, make("table", {}, head, ...rows));
}

function key(games) {
  const marks = SERIES.map(([className, , label]) => make("span", {}, make("i", { className }), label));
  return make("figcaption", {}, make("b", {}, games.length > 1 ? `The last ${games.length} games` : "The last game"), ...marks);
}

$("print-record").onclick = () => print();
