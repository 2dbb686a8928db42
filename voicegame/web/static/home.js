// The home screen: setting a game up, and starting it.

import { address, ask, attempt, avatar, capital, choices, icon, listed, onSubmit, options, redraw } from "./controls.js";
import { about, drawSaves, playersOf } from "./home-saves.js";
import { onPart, onView } from "./link.js";
import { $, make, write } from "./render.js";
import { go, onScreen } from "./screens.js";

const COMPUTER = "computer";
const ROBOT = "M5 9h14v10H5zM12 9V5M9 13v1M15 13v1M2 13v3M22 13v3";
const STATUS = {
  goodbye: "Start a game here, or your child can wake the game and pick one by ear.",
  "lesson over": "The lesson’s time is up. You can start another game here.",
  goodnight: "Playtime is over for today. You can still start another game here.",
};

let home = null;
let asked = ""; // The last line that the game said.
// What the grown-up has picked. Until she picks a time limit for these children, it follows the children's own.
const picked = { players: null, game: "", options: {}, minutes: null };

const game = () => home.games.find(({ name }) => name === picked.game) ?? home.games[0];
const child = (name) => home.children.find((known) => known.name === name);
const players = () => picked.players.filter((name) => child(name) || (name === COMPUTER && game().computer));
const people = () => players().filter(child);
// A child alone plays against the computer, where it can play.
const computerPlays = () => game().computer && (players().includes(COMPUTER) || people().length === 1);
const flags = () => game().flags.filter((flag) => !flag.for_computer || computerPlays());

// With this the flag is left out, and the game follows the children's steps.
const BY_STEP = { key: "", label: "By step", note: "Suits the step of each child" };
const hasOwnStep = () => people().some((name) => child(name).step !== "printed");
const offersOf = ({ offers }) => (hasOwnStep() ? [BY_STEP, ...offers] : offers);
const chosen = (of, flags) => Object.fromEntries(flags.map((flag) => [flag.name, offerOf(of, flag)]).filter(([, key]) => key));

function offerOf(of, flag) {
  const { name } = flag;
  const offers = offersOf(flag);
  return (offers.find(({ key }) => key === picked.options[of.name]?.[name]) ?? offers[0]).key;
}

function minutes() {
  const limits = people().map((name) => Number(child(name).minutes)).filter(Boolean);
  return picked.minutes ?? String(limits.length ? Math.min(...limits) : 0);
}

// For the board editor: this board, on the home screen.
export function preselect(name, flag, key) {
  picked.game = name;
  picked.options[name] = { ...picked.options[name], [flag]: key };
  go("home");
}

function draw() {
  if (!home) return;
  drawStatus();
  drawPlayers();
  choices($("games"), home.games.map(gameChoice), game().name);
  redraw($("flags"), [game().name, flags().map(({ name }) => name)], () =>
    flags().map(({ name, for_computer }) =>
      make(
        "fieldset",
        {},
        make("legend", {}, for_computer ? `The computer’s ${name}` : capital(name)),
        make("div", { id: `flag-${name}`, className: "choices even" }),
      ),
    ),
  );
  for (const flag of flags()) choices($(`flag-${flag.name}`), offersOf(flag), offerOf(game(), flag));
  const limits = [...new Set([...home.minutes, minutes()])].sort((a, b) => a - b);
  options($("minutes"), limits.map((limit) => [limit, duration(Number(limit))]), minutes());
  drawSaves(home, people(), resume);
}

function duration(minutes) {
  if (!minutes) return "None";
  return minutes > 60 && minutes % 60 === 0 ? `${minutes / 60} hours` : `${minutes} minutes`;
}

function drawStatus() {
  const playing = home.stage === "playing";
  const save = home.saves.find(({ current }) => current);
  write($("home-status"), STATUS[home.farewell] ?? "Set up a new game here, or go on with a saved one.");
  $("under-way").hidden = home.stage === "home";
  $("leave").hidden = !playing;
  write($("leave"), save ? "Save and stop" : "Finish");
  write($("to-game"), playing ? "Back to the game" : "Answer here");
  const now = save ? `${save.title} is under way, with ${playersOf(save)}.` : "The game is over.";
  write($("under-way-text"), playing ? now : `The game is asking aloud: “${asked}”`);
}

function drawPlayers() {
  const children = home.children.map(({ name }) => ({ key: name, label: name, figure: () => avatar(name) }));
  const computer = { key: COMPUTER, label: "The computer", figure: () => icon(ROBOT) };
  choices($("who"), game().computer && children.length ? [...children, computer] : children, players(), "checkbox");
  const [first, ...others] = people();
  const against = computerPlays() ? `${listed(people())} against the computer.` : "";
  write($("order"), first ? against || (others.length ? `${first} goes first, then ${listed(others)}.` : "") : "");
}

function gameChoice(of) {
  const query = chosen(of, of.flags);
  const src = address("picture.svg", { game: of.name, ...query, at: home.boards_changed });
  return { key: of.name, label: of.title, note: capital(of.intro.replace(`In ${of.title}, `, "")), src, figure: () => (of.has_picture ? make("img", { src, alt: "" }) : "") };
}

async function resume({ key, players: theirs }) {
  const children = theirs.filter(child);
  const isPicked = children.length === people().length && children.every((name) => people().includes(name));
  const fields = { save: key, narrator: $("reader").value, minutes: (isPicked && picked.minutes) || "" };
  if (await attempt("saves-fault", "resume", fields)) toGame();
}

function toGame() {
  picked.minutes = null;
  go("play");
}

async function start(replaces = "") {
  if (!people().length) {
    write($("who-fault"), home.children.length ? "Choose who is playing." : "Add your child’s name first.");
    ($("who").querySelector("input") ?? $("quick-name")).focus();
    return;
  }
  const done = await attempt("start-fault", "start", {
    game: game().name,
    players: players(),
    options: chosen(game(), flags()),
    table: $("table").checked,
    narrator: $("reader").value,
    minutes: minutes(),
    replaces,
  });
  const saved = done?.result;
  if (!saved) return done && toGame();
  const answer = await ask(
    "There is a saved game",
    `${about(saved)}, with ${playersOf(saved)}. A new game would replace it.`,
    [["resume", "Go on with it", "strong"], ["replace", "Start afresh"]],
  );
  if (answer === "resume") await resume(saved);
  if (answer === "replace") await start(saved.key);
}

onPart("home", (latest) => {
  home = latest;
  const only = home.children.length === 1 ? [home.children[0].name] : [];
  if (!picked.players?.some(child)) picked.players = home.seated.length ? [...home.seated] : only;
  draw();
});

onView((view) => {
  asked = view.story.at(-1) ?? asked;
  if (home) drawStatus();
});

onScreen(({ name }) => name === "home" && draw());

$("new-game").addEventListener("change", ({ target: { name, value, checked } }) => {
  if (name === "who") picked.players = [...players().filter((other) => other !== value), ...(checked ? [value] : [])];
  if (name === "who" && value !== COMPUTER) picked.minutes = null;
  if (name === "games") picked.game = value;
  if (name.startsWith("flag-")) picked.options[game().name] = { ...picked.options[game().name], [name.slice(5)]: value };
  if (name) write($("who-fault"), "");
  draw();
});

$("minutes").onchange = ({ target }) => (picked.minutes = target.value);
onSubmit("new-game", () => home && start());

onSubmit("quick-child", async () => {
  const added = await attempt("who-fault", "add child", { name: $("quick-name").value });
  if (!added) return;
  $("quick-name").value = "";
  picked.players = [...new Set([...players(), added.result.name])];
  picked.minutes = null;
  draw();
});

$("leave").onclick = async () => (await attempt("saves-fault", "leave")) && go("home");

$("close").onclick = async () => {
  const text = "A game that is under way is saved. To play again, start voicegame on the computer.";
  if (await ask("Close voicegame?", text, [["close", "Close it", "strong"]])) attempt("saves-fault", "close");
};
