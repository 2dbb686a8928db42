// The children's screen: the list, and one child's name, settings and words.

import { clearLesson, drawLesson } from "./children-lesson.js";
import { nameNow } from "./children-names.js";
import { clearRecord, drawRecord } from "./children-record.js";
import { drawOwnSettings } from "./children-settings.js";
import { action, ask, attempt, avatar, cross, onSubmit, redraw, refuse, toast } from "./controls.js";
import { onPart, request } from "./link.js";
import { $, changed, make, write } from "./render.js";
import { current, go, hashOf, onScreen } from "./screens.js";

let known = [];
let names = null;
let child = null;
let changing = 0; // Renamings and removals that this page has asked for, and has no answer to yet.
let isVacant = false; // The child who was shown is removed. The next tap must not change another in her place.

// With no name in the address, the child who is shown stays, whoever is added before her.
function wanted() {
  const name = (current().name === "children" && current().detail) || child?.name || (isVacant ? "" : names[0]);
  return names.includes(name) ? name : undefined;
}

// Only the list scrolls, and only for another child, so that it stays where a finger has left it.
function reveal(name) {
  const list = $("children");
  const link = list.querySelector("[aria-current]");
  if (!changed($("children-top"), [name, names, Boolean(list.offsetParent)]) || !link) return;
  const [inner, outer] = [link.getBoundingClientRect(), list.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) list.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
}

async function load() {
  if (!names) return;
  const name = wanted();
  redraw($("children"), [names, name], () =>
    names.map((each) => {
      const link = { id: `child-${encodeURIComponent(each)}`, href: hashOf("children", each) };
      return make("li", {}, make("a", { ...link, ariaCurrent: each === name ? "true" : null }, avatar(each), each));
    }),
  );
  reveal(name);
  $("no-children").hidden = names.length > 0;
  $("no-child").hidden = Boolean(name) || !names.length;
  $("export-all").hidden = names.length < 2;
  if (current().name !== "children") return;
  const details = name && (await request("show child", { name })).result;
  if (name === wanted() && (details || child?.name !== name)) draw(details);
}

// Whatever was typed, ticked, shown or refused for one child.
function clear() {
  const hadFocus = $("child").contains(document.activeElement);
  child = null;
  for (const form of $("child").querySelectorAll("form")) form.reset();
  changed($("pronounce"), null);
  $("pronounce").placeholder = "";
  write($("remove-child"), "");
  redraw($("own-words"), null, () => []);
  clearRecord();
  clearLesson();
  drawOwnSettings(null);
  for (const fault of $("child").querySelectorAll(".fault")) refuse(fault, "");
  $("child").hidden = true;
  // The rest of a word that is being typed must not land in the next child's field.
  if (hadFocus) $("children-screen").querySelector("h1").focus();
}

// It always shows what the game has, so a change that did not arrive is put back.
function draw(details) {
  const isAnother = details?.name !== child?.name;
  if (isAnother) clear();
  child = details;
  if (!child) return;
  $("child").hidden = false;
  if (isAnother) $("rename").value = child.name;
  if (changed($("pronounce"), [child.name, child.pronounce])) $("pronounce").value = child.pronounce;
  $("pronounce").placeholder = child.name;
  const guess = child.is_hard_to_say && !child.pronounce ? "The voice can only guess at this name. " : "";
  write($("pronounce-help"), `${guess}If the game says it wrongly, spell it as it sounds, like “shiv awn”.`);
  write($("remove-child"), `Remove ${child.name}`);
  redraw($("own-words"), child.words, () => child.words.map(ownWord));
  redraw($("usual-words"), child.lesson_words, () => child.lesson_words.map((word) => new Option(word)));
  drawRecord(child);
  drawOwnSettings(child, setter(child.name));
  drawLesson(child);
}

const setter = (name) => async (setting, value) => {
  const { result, refusal } = await request("set child", { name, setting, value });
  if (result && child?.name === name) draw(result);
  return refusal;
};

// A refusal that comes after another child has been brought up is not shown as hers.
function attemptFor(faultId, type, fields) {
  const { name } = child;
  return attempt(faultId, type, { name, ...fields }, () => child?.name === name);
}

async function renameOrRemove(faultId, type, fields) {
  changing++;
  const done = await attemptFor(faultId, type, fields);
  changing--;
  return done;
}

function ownWord([word, hers]) {
  const remove = () => change("words-fault", "remove word", { word, hers });
  const button = action(`word-${hers}`, cross(), remove, { ariaLabel: `Remove “${hers}”` });
  return make("li", {}, make("span", {}, make("b", {}, hers), ` means ${word}`), button);
}

async function change(faultId, type, fields) {
  const { name } = child;
  const done = await attemptFor(faultId, type, fields);
  if (child?.name !== name) return null;
  draw(done?.result ?? child);
  return done;
}

onPart("home", (home) => {
  const before = names;
  const now = nameNow(child?.name, known, home.children);
  known = home.children;
  names = home.children.map(({ name }) => name);
  if (before?.some((name) => !names.includes(name))) refuse($("children-fault"), "");
  if (child && now !== child.name) follow(now);
  load();
});

// To her new name, or with none to nobody.
function follow(name) {
  if (name) {
    child.name = $("rename").value = name;
    draw(child);
  } else clear();
  if (current().name !== "children") return;
  isVacant = !name;
  go("children", name, { replace: true, focus: false });
  if (!changing) toast(name ? `The name is now ${name}.` : "That child was removed somewhere else.");
}

onScreen(({ name }) => {
  isVacant &&= name === "children";
  load();
});

// Going from child to child keeps the focus in the list.
$("children").addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link) return;
  event.preventDefault();
  go("children", link.textContent, { replace: true, focus: false });
});

onSubmit("add-child", async () => {
  const added = await attempt("children-fault", "add child", { name: $("new-name").value });
  if (!added) return;
  $("new-name").value = "";
  go("children", added.result.name, { replace: true, focus: false });
  toast(`${added.result.name} is added.`);
});

$("hear-name").onclick = () => attemptFor("pronounce-fault", "hear name", { text: $("pronounce").value });

onSubmit("pronouncing", async () => {
  if (await change("pronounce-fault", "pronounce", { text: $("pronounce").value })) toast("The game will say it that way.");
});

onSubmit("renaming", async () => {
  const done = await renameOrRemove("name-fault", "rename child", { to: $("rename").value });
  if (!done) return;
  toast(`The name is now ${done.result.name}.`);
});

onSubmit("add-word", async () => {
  if (!(await change("words-fault", "add word", { word: $("word").value, hers: $("hers").value }))) return;
  $("add-word").reset();
  $("hers").focus();
});

$("remove-child").onclick = async () => {
  const { name } = child;
  const text = [
    `This removes ${name}’s settings, words, record, voice and saved games for good. A shared game goes on without ${name}.`,
    "The name is also taken out of the family’s boards, chapters and words. The rest of them is kept.",
  ].join("\n\n");
  const isHere = (home) => home.children.some((known) => known.name === name);
  if (!(await ask(`Remove ${name}?`, text, [["remove", "Remove", "risky"]], "Cancel", isHere))) return;
  const done = await renameOrRemove("remove-fault", "remove child", { name });
  if (!done) return;
  go("children", "", { replace: true });
  const title = `${name} is forgotten`;
  const [told = `${title}.`, ...more] = done.result;
  if (more.length) await ask(title, [told.replace(`${title}.`, ""), ...more].join("\n").trim(), [], "OK");
  else toast(told);
};
