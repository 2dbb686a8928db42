// The board editor. The game checks every change, so the draft is always a board that can be played.

import { action, address, ask, choices, cross, onSubmit, redraw, toast } from "./controls.js";
import { blank, withBridge, withFields, withLength, withoutBridge, withPlace, withWand } from "./editor-edits.js";
import { followed, mayName, newsFor } from "./editor-news.js";
import { rate } from "./editor-rating.js";
import { clearRefusal, refuse, refusedControl } from "./editor-refusal.js";
import { drawSea, piece, placeColour } from "./editor-sea.js";
import { preselect } from "./home.js";
import { onPart, request } from "./link.js";
import { printLinks } from "./print-links.js";
import { $, changed, make, write } from "./render.js";
import { current, go, show } from "./screens.js";

const TAKEN = "taken";
const TOOLS = {
  wand: ["Wand", "Tap a space to lay a wand there. Tap it again to take it away."],
  bridge: ["Bridge", "Tap where a bridge begins, then where it ends. Tap its beginning to take it away."],
  witch: ["Witch", "Tap the space where the witch starts."],
  place: ["Place", "Tap the space where a new place begins, then give it a name."],
};

// { game, flag, design, places, limits, savedAs, saved, children }. It outlives a reload.
let draft = JSON.parse(sessionStorage.getItem("draft"));
let earlier = []; // For Undo.
let tool = "wand";
let held = null; // The space on which a bridge has been begun.
let queue = Promise.resolve();
let home = null;
let news = ""; // What happened to the draft somewhere else, until it is saved or changed here.

export const hasDraft = () => Boolean(draft);
export const isUnsaved = () => Boolean(draft) && JSON.stringify(draft.design) !== draft.saved;

// Changes, saves and news take their turns, each on the board that the last one left.
const inTurn = (step) => (queue = queue.then(() => draft && step()));

async function catchUp() {
  const before = draft;
  const latest = await newsFor(draft, home);
  if (!latest || draft !== before) return;
  const { told, removed } = latest;
  const isShown = current().name === "boards" && current().detail === "edit";
  draft = latest.draft;
  sessionStorage.setItem("draft", JSON.stringify(draft));
  if (!told && !removed.length) return;
  const isReloaded = draft?.savedAs && draft.saved !== before.saved;
  earlier = isReloaded ? [] : earlier.filter(({ places = {} }) => !mayName(Object.values(places).join(), removed));
  if (told) [news, held] = [told, null];
  if (removed.length) dismiss();
  for (const field of $("editor").querySelectorAll("#board-name, #places input")) {
    if (mayName(field.value, removed)) changed(field, null);
  }
  if (!isShown || !draft) blankEditor();
  if (isShown && told) toast(told);
  if (isShown && !draft) go("boards", "", { replace: true });
  else if (current().name === "boards") show({ focus: false });
}

// What is not shown must not keep a removed child's name either.
function blankEditor() {
  for (const id of ["places", "sea-board", "print-forms"]) redraw($(id), null, () => []);
  for (const id of ["editor-heading", "save-state"]) write($(id), "");
  $("print-board").removeAttribute("href");
  $("board-name").value = "";
  changed($("board-name"), null);
}

export async function edit(game, opened, { isOwn, isBlank }) {
  const design = isOwn ? opened.design : { ...(isBlank ? blank(opened.design) : opened.design), name: "" };
  const { result } = await request("review board", { game: game.name, design });
  draft = { game: game.name, flag: game.editor, ...(result ?? opened), savedAs: isOwn ? design.name : "" };
  draft.saved = JSON.stringify(draft.design);
  draft.children = followed([], home.children).children;
  [earlier, tool, held, news] = [[], "wand", null, ""];
  $("board-name").value = draft.design.name;
  dismiss();
}

// A place's name that was refused stays to be put right, until she turns to something else.
function dismiss(keptId) {
  const field = refusedControl();
  if (field?.id.startsWith("place-") && field.id !== keptId) field.value = draft.places[field.id.slice("place-".length)] ?? "";
  clearRefusal();
}

// Gives whether it was taken. A refusal is shown beside the control `controlId`.
function change(changedBy, controlId, { undoable = true } = {}) {
  return inTurn(async () => {
    const { result, refusal } = await request("review board", { game: draft.game, design: changedBy(draft.design) });
    if (result && undoable && JSON.stringify(result.design) !== JSON.stringify(draft.design)) earlier.push(draft.design);
    dismiss(controlId);
    Object.assign(draft, result);
    news = "";
    drawEditor();
    if (refusal) refuse($(controlId) ?? $("longer"), refusal);
    return !refusal;
  });
}

export function drawEditor() {
  const { game, design, places, limits } = draft;
  sessionStorage.setItem("draft", JSON.stringify(draft));
  write($("editor-heading"), draft.savedAs ? `Edit ${draft.savedAs}` : "Make a board");
  choices($("tools"), Object.entries(TOOLS).map(([key, [label]]) => ({ key, label, figure: () => piece(key) })), tool);
  write($("tool-help"), held === null ? TOOLS[tool][1] : `Now tap where the bridge from ${held} ends.`);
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
  const name = $("board-name").value.trim();
  const isRenamed = draft.savedAs && name && name !== draft.savedAs;
  const unsaved = isRenamed ? `Save renames ${draft.savedAs}. A copy leaves it as it was.` : "Save it to play or print it.";
  write($("save-state"), `${news} ${isSaved() ? "Saved. It is on the home screen too." : unsaved}`.trim());
  $("save-copy").hidden = !isRenamed;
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
  const named = (text) => change((design) => withPlace(design, draft.places, first, text), name.id);
  name.onchange = () => named(name.value);
  const remove = action(`unplace-${first}`, cross(), () => named(null), { className: "plain", ariaLabel: `Remove the place on ${spaces.textContent}` });
  const label = make("label", {}, make("i", { className: "unseen" }, "The place on "), spaces, name);
  return make("div", { className: "buttons" }, label, first ? remove : "");
}

function spinRow(spin) {
  const label = spin === "witch" ? "the witch" : `a ${spin}`;
  const count = draft.design.spinner.filter((field) => field === spin).length;
  const step = (sign, more) =>
    action(`spin-${spin}-${more}`, sign, () => change((design) => withFields(design, spin, more), `spin-${spin}-${more}`), {
      ariaDisabled: String(!more && !count),
      ariaLabel: `One field ${more ? "more" : "fewer"} with ${label}`,
    });
  const stepper = make("div", { className: "stepper" }, step("−", false), make("output", {}, count), step("+", true));
  return make("div", { className: "row" }, make("span", {}, `Fields with ${label}`), stepper);
}

async function tap(space) {
  const here = (changedBy) => change(changedBy, `space-${space}`);
  if (tool === "wand") return here((design) => withWand(design, space));
  if (tool === "witch") return here((design) => ({ ...design, witch: space }));
  if (tool === "place") {
    const name = draft.places[space] ?? `Place ${space}`;
    if (await here((design) => withPlace(design, draft.places, space, name))) $(`place-${space}`).select();
    return;
  }
  const begun = held;
  held = null;
  dismiss();
  if (begun === null && space in draft.design.bridges) return here((design) => withoutBridge(design, space));
  if (begun !== null && begun !== space) return here((design) => withBridge(design, begun, space));
  held = begun === null ? space : null;
  drawEditor();
}

const rename = () => change((design) => ({ ...design, name: $("board-name").value }), "board-name", { undoable: false });

async function submit({ isCopy }) {
  await queue;
  const field = refusedControl();
  if (field?.id.startsWith("place-")) return field.focus();
  if (!(await rename()) || (await inTurn(() => save({ isCopy }))) !== TAKEN) return;
  const text = "You have another board of that name. Replace that one with this, or cancel and choose another name.";
  const { boards_changed: mark } = home;
  const holds = (latest) => latest.boards_changed === mark;
  if (await ask(`Replace ${draft.design.name}?`, text, [["yes", "Replace it", "risky"]], "Cancel", holds)) {
    await inTurn(() => save({ isCopy, isOverAnother: true }));
  }
}

// Gives TAKEN if another board has its name.
async function save({ isCopy, isOverAnother = false }) {
  const { game, design } = draft;
  const before = isCopy ? "" : draft.savedAs;
  const target = isOverAnother ? { replaces: design.name } : { replaces: before, was: before ? JSON.parse(draft.saved) : {} };
  const { result, refusal } = await request("save board", { game, design, ...target });
  if (refusal) return refuse($("board-name"), refusal);
  if (!result) return TAKEN;
  if (isOverAnother && before) await request("remove board", { game, key: before });
  Object.assign(draft, { savedAs: design.name, saved: JSON.stringify(design) });
  if (document.activeElement === $("save-copy")) $("save").focus();
  drawEditor();
  toast(before && before !== design.name ? `${before} is now ${design.name}.` : `${design.name} is saved.`);
}

$("tools").onchange = ({ target }) => {
  [tool, held] = [target.value, null];
  dismiss();
  drawEditor();
};
$("sea-board").onclick = ({ target }) => target.closest("button") && tap(Number(target.closest("button").value));
$("shorter").onclick = () => change((design) => withLength(design, design.island - 1), "shorter");
$("longer").onclick = () => change((design) => withLength(design, design.island + 1), "longer");
$("undo-edit").onclick = () => change((design) => ({ ...(earlier.pop() ?? design), name: design.name }), "undo-edit", { undoable: false });
$("board-name").oninput = drawSaving;
$("board-name").onchange = rename;
$("play-board").onclick = () => preselect(draft.game, draft.flag, draft.savedAs);
$("save-copy").onclick = () => submit({ isCopy: true });
onSubmit("save-board", () => submit({ isCopy: false }));
onPart("home", (latest) => {
  home = latest;
  inTurn(catchUp);
});
// Now, and not as she leaves the field, when Save would move from under her finger.
$("editor").addEventListener("input", ({ target }) => target === refusedControl() && clearRefusal());
// Over the sea a refusal would hide the space that the keys go to.
$("sea-board").addEventListener("keydown", ({ key }) => key.startsWith("Arrow") && dismiss());
addEventListener("resize", () => {
  if (!$("editor").offsetParent) return;
  drawEditor();
  if (!refusedControl()) clearRefusal();
});
