// The home screen: setting a game up, and starting it.

import { nameNow } from "./children-names.js";
import { address, ask, attempt, avatar, capital, choices, icon, listed, onSubmit, redraw, refuse } from "./controls.js";
import { about, drawSaves, isStillSaved, playersOf } from "./home-saves.js";
import { drawSitting, forgetSitting, sittingFor } from "./home-sitting.js";
import { onLost, onPart, onView } from "./link.js";
import { $, make, write } from "./render.js";
import { go, onScreen } from "./screens.js";
import { changeInForce, drawHeading, drawSettings } from "./settings-rows.js";

const COMPUTER = "computer";
const MINUTE = 60_000;
const ROBOT = "M5 9h14v10H5zM12 9V5M9 13v1M15 13v1M2 13v3M22 13v3";
const STATUS = {
  goodbye: "Start a game here, or your child can wake the game and pick one by ear.",
  "lesson over": "The lesson’s time is up. You can start another game here.",
  goodnight: "Playtime is over for today. You can still start another game here.",
};

let home = null;
let asked = ""; // The last line that the game said.
// What the grown-up has picked.
const picked = { players: null, game: "", options: {} };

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
  const resumable = home.games.filter((of) => of !== game() && home.saves.some((save) => save.game === of.name));
  drawSitting(home.settings.next, people().map(child), [game(), ...resumable]);
  drawHeading($("this-computer"), home.settings.computer);
  drawSettings($("machine"), Object.values(home.settings.computer.settings), { change: changeInForce });
  drawSaves(home, people(), resume);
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
  write($("under-way-text"), { playing: now, opening: `The game is asking aloud: “${asked}”`, home: "" }[home.stage]);
}

function drawPlayers() {
  const children = home.children.map(({ name }) => ({ key: name, label: name, figure: () => avatar(name) }));
  const computer = { key: COMPUTER, label: "The computer", figure: () => icon(ROBOT) };
  choices($("who"), game().computer && children.length ? [...children, computer] : children, players(), "checkbox");
  const [first, ...others] = people();
  write($("start-what"), first ? capital(`${playersOf({ players: players() })} · ${game().title}`) : "");
  const against = computerPlays() ? `${listed(people())} against the computer.` : "";
  write($("order"), first ? against || (others.length ? `${first} goes first, then ${listed(others)}.` : "") : "");
}

function gameChoice(of) {
  const query = chosen(of, of.flags);
  const src = address("picture.svg", { game: of.name, ...query, at: home.boards_changed });
  return { key: of.name, label: of.title, note: capital(of.intro.replace(`In ${of.title}, `, "")), src, figure: () => (of.has_picture ? make("img", { src, alt: "" }) : "") };
}

async function resume(save, faultId) {
  const sitting = sittingFor(home.games.find(({ name }) => name === save.game));
  if (await attempt(faultId, "resume", { save: save.key, ...sitting })) toGame();
}

function toGame() {
  forgetSitting();
  go("play");
}

async function start(replaces = "") {
  if (!people().length) {
    ($("who").querySelector("input") ?? $("quick-name")).focus();
    refuse($("who-fault"), home.children.length ? "Choose who is playing." : "Add your child’s name first.");
    return;
  }
  const done = await attempt("start-fault", "start", {
    game: game().name,
    players: players(),
    options: chosen(game(), flags()),
    table: $("table").checked,
    ...sittingFor(game()),
    replaces,
  });
  const saved = done?.result;
  if (!saved) return done && toGame();
  const answer = await ask(
    "There is a saved game",
    `${about(saved)}, with ${playersOf(saved)}. A new game would replace it.`,
    [["resume", "Go on with it", "strong"], ["replace", "Start afresh"]],
    "Cancel",
    isStillSaved(saved),
  );
  if (answer === "resume") await resume(saved, "start-fault");
  if (answer === "replace") await start(saved.key);
}

onPart("home", (latest) => {
  const before = home?.children ?? [];
  const now = (name) => nameNow(name, before, latest.children);
  const gone = before.filter(({ name }) => now(name) !== name);
  home = latest;
  if (home.stage === "home") asked = "";
  // A new child of the same name must not find herself picked, nor another her time limit.
  if (gone.some(({ name }) => picked.players.includes(name) && !now(name))) forgetSitting();
  picked.players &&= picked.players.flatMap((name) => (name === COMPUTER ? name : (now(name) ?? [])));
  if (gone.length) for (const fault of $("home-screen").querySelectorAll(".fault:not(.setting *)")) refuse(fault, "");
  const only = home.children.length === 1 ? [home.children[0].name] : [];
  if (!picked.players?.some(child)) picked.players = home.seated.length ? [...home.seated] : only;
  draw();
});

onLost((why) => {
  if (why !== "closed") return;
  forgetSitting();
  draw();
});

onView((view) => {
  asked = view.story.at(-1) ?? asked;
  if (home) drawStatus();
});

onScreen(({ name }) => name === "home" && draw());
// "Played today" ends at midnight, of which the game sends no word while it is out of reach.
setInterval(draw, MINUTE);
document.addEventListener("visibilitychange", draw);

$("new-game").addEventListener("change", ({ target: { name, value, checked } }) => {
  if (name === "who") picked.players = [...players().filter((other) => other !== value), ...(checked ? [value] : [])];
  if (name === "games") picked.game = value;
  if (name.startsWith("flag-")) picked.options[game().name] = { ...picked.options[game().name], [name.slice(5)]: value };
  if (name) write($("who-fault"), "");
  draw();
});

onSubmit("new-game", () => home && start());

onSubmit("quick-child", async () => {
  write($("who-fault"), "");
  const added = await attempt("quick-fault", "add child", { name: $("quick-name").value });
  if (!added) return;
  $("quick-name").value = "";
  picked.players = [...new Set([...players(), added.result.name])];
  draw();
});

$("leave").onclick = async () => (await attempt("leave-fault", "leave")) && go("home");

$("close").onclick = async () => {
  const text = "A game that is under way is saved. To play again, start voicegame on the computer.";
  if (await ask("Close voicegame?", text, [["close", "Close it", "strong"]])) attempt("close-fault", "close");
};
