// The board editor. The game checks every change, so the draft is always a board that can be played.

import { action, address, ask, attempt, choices, cross, onSubmit, redraw, toast } from "./controls.js";
import { blank, withBridge, withFields, withLength, withoutBridge, withPlace, withWand } from "./editor-edits.js";
import { rate } from "./editor-rating.js";
import { drawSea, piece, placeColour } from "./editor-sea.js";
import { preselect } from "./home.js";
import { request } from "./link.js";
import { printLinks } from "./print-links.js";
import { $, changed, make, write } from "./render.js";

const TOOLS = {
  wand: ["Wand", "Tap a space to lay a wand there. Tap it again to take it away."],
  bridge: ["Bridge", "Tap where a bridge begins, then where it ends. Tap its beginning to take it away."],
  witch: ["Witch", "Tap the space where the witch starts."],
  place: ["Place", "Tap the space where a new place begins, then give it a name."],
};

// { game, flag, design, places, limits, savedAs, saved }. It outlives a reload.
let draft = JSON.parse(sessionStorage.getItem("draft"));
let earlier = []; // For Undo.
let tool = "wand";
let held = null; // The space on which a bridge has been begun.
let refusal = "";
let queue = Promise.resolve();

export const hasDraft = () => Boolean(draft);
export const isUnsaved = () => Boolean(draft) && JSON.stringify(draft.design) !== draft.saved;

// The saved board of this name is gone, so a draft of it is only a draft again.
export function unsave(name) {
  if (draft?.savedAs !== name) return;
  draft.savedAs = "";
  sessionStorage.setItem("draft", JSON.stringify(draft));
}

export async function edit(game, opened, { isOwn, isBlank }) {
  const design = isOwn ? opened.design : { ...(isBlank ? blank(opened.design) : opened.design), name: "" };
  const { result } = await request("review board", { game: game.name, design });
  draft = { game: game.name, flag: game.editor, ...(result ?? opened), savedAs: isOwn ? design.name : "" };
  draft.saved = JSON.stringify(draft.design);
  [earlier, tool, held, refusal] = [[], "wand", null, ""];
  $("board-name").value = draft.design.name;
  for (const fault of $("editor").querySelectorAll(".fault")) write(fault, "");
}

// Changes take their turns, each on the board that the last one left. Gives whether it was taken.
function change(changedBy, faultId, { undoable = true } = {}) {
  queue = queue.then(async () => {
    const reply = await request("review board", { game: draft.game, design: changedBy(draft.design) });
    if (reply.result && undoable) earlier.push(draft.design);
    Object.assign(draft, reply.result);
    refusal = faultId ? "" : reply.refusal;
    if (faultId) write($(faultId), reply.refusal);
    drawEditor();
    return !reply.refusal;
  });
  return queue;
}

export function drawEditor() {
  const { game, design, places, limits } = draft;
  sessionStorage.setItem("draft", JSON.stringify(draft));
  choices($("tools"), Object.entries(TOOLS).map(([key, [label]]) => ({ key, label, figure: () => piece(key) })), tool);
  write($("tool-help"), refusal || (held === null ? TOOLS[tool][1] : `Now tap where the bridge from ${held} ends.`));
  $("tool-help").classList.toggle("refused", Boolean(refusal));
  drawSea(design, places, held);
  write($("length"), `${design.island} spaces`);
  $("undo-edit").ariaDisabled = String(!earlier.length);
  $("board-name").maxLength = limits.name;
  if (changed($("board-name"), design.name)) $("board-name").value = design.name;
  drawSaving();
  redraw($("places"), [Object.keys(places), design.island], () => Object.keys(places).map(Number).map(placeRow));
  // One name's change must not disturb the typing of the next.
  for (const [first, name] of Object.entries(places)) {
    if (changed($(`place-${first}`), name)) $(`place-${first}`).value = name;
  }
  redraw($("spinner"), design.spinner, () => [...Array.from({ length: limits.spin }, (_, n) => n + 1), "witch"].map(spinRow));
  rate(game, design);
}

const isSaved = () => Boolean(draft.savedAs) && !isUnsaved() && $("board-name").value.trim() === draft.design.name;

function drawSaving() {
  write($("save-state"), isSaved() ? "Saved. It is on the home screen too." : "Save it to play or print it.");
  const query = { game: draft.game, [draft.flag]: draft.savedAs };
  $("print-board").href = address("print", query);
  redraw($("print-forms"), query, () => printLinks(query, "this board"));
  $("print-forms").hidden = $("print-board").hidden = $("play-board").hidden = !isSaved();
}

function placeRow(first, index, firsts) {
  const last = (firsts[index + 1] ?? draft.design.island) - 1;
  const spaces = make("span", {}, first === last ? `${first}` : `${first} to ${last}`);
  spaces.style.background = placeColour(index);
  const name = make("input", { id: `place-${first}`, maxLength: draft.limits.place, autocomplete: "off" });
  const named = (text) => change((design) => withPlace(design, draft.places, first, text), "places-fault");
  name.onchange = async () => (await named(name.value)) || (name.value = draft.places[first]);
  const remove = action(`unplace-${first}`, cross(), () => named(null), { className: "plain", ariaLabel: `Remove the place on ${spaces.textContent}` });
  const label = make("label", {}, make("i", { className: "unseen" }, "The place on "), spaces, name);
  return make("div", { className: "buttons" }, label, first ? remove : "");
}

function spinRow(spin) {
  const label = spin === "witch" ? "the witch" : `a ${spin}`;
  const count = draft.design.spinner.filter((field) => field === spin).length;
  const step = (sign, more) =>
    action(`spin-${spin}-${more}`, sign, () => change((design) => withFields(design, spin, more), "spinner-fault"), {
      ariaLabel: `One field ${more ? "more" : "fewer"} with ${label}`,
    });
  const stepper = make("div", { className: "stepper" }, step("−", false), make("output", {}, count), step("+", true));
  return make("div", { className: "row" }, make("span", {}, `Fields with ${label}`), stepper);
}

async function tap(space) {
  if (tool === "wand") return change((design) => withWand(design, space));
  if (tool === "witch") return change((design) => ({ ...design, witch: space }));
  if (tool === "place") {
    const name = draft.places[space] ?? `Place ${space}`;
    if (await change((design) => withPlace(design, draft.places, space, name))) $(`place-${space}`).select();
    return;
  }
  const begun = held;
  [held, refusal] = [null, ""];
  if (begun === null && space in draft.design.bridges) return change((design) => withoutBridge(design, space));
  if (begun !== null && begun !== space) return change((design) => withBridge(design, begun, space));
  held = begun === null ? space : null;
  drawEditor();
}

const rename = () => change((design) => ({ ...design, name: $("board-name").value }), "save-fault", { undoable: false });

async function save(replaces) {
  const { game, design } = draft;
  const done = await attempt("save-fault", "save board", { game, design, replaces });
  if (done?.result) {
    Object.assign(draft, { savedAs: design.name, saved: JSON.stringify(design) });
    drawEditor();
    toast(`${design.name} is saved.`);
  } else if (done) {
    const text = "You have a board of that name already.";
    if (await ask(`Replace ${design.name}?`, text, [["yes", "Replace it", "risky"]])) await save(design.name);
  }
}

$("tools").onchange = ({ target }) => {
  [tool, held, refusal] = [target.value, null, ""];
  drawEditor();
};
$("sea-board").onclick = ({ target }) => target.closest("button") && tap(Number(target.closest("button").value));
$("shorter").onclick = () => change((design) => withLength(design, design.island - 1));
$("longer").onclick = () => change((design) => withLength(design, design.island + 1));
$("undo-edit").onclick = () => change((design) => ({ ...(earlier.pop() ?? design), name: design.name }), "", { undoable: false });
$("board-name").oninput = drawSaving;
$("board-name").onchange = rename;
$("play-board").onclick = () => preselect(draft.game, draft.flag, draft.savedAs);
onSubmit("save-board", async () => (await rename()) && save(draft.savedAs));
addEventListener("resize", () => $("editor").offsetParent && drawEditor());
