// The children's screen: the list, and one child's name, settings and words.

import { drawLesson } from "./children-lesson.js";
import { drawRecord } from "./children-record.js";
import { drawSettings } from "./children-settings.js";
import { action, ask, attempt, avatar, cross, onSubmit, redraw, toast } from "./controls.js";
import { onPart, request } from "./link.js";
import { $, changed, make, write } from "./render.js";
import { current, go, hashOf, onScreen } from "./screens.js";

let names = null;
let child = null;

const wanted = () => (names.includes(current().detail) ? current().detail : names[0]);

async function load() {
  if (!names || current().name !== "children") return;
  const name = wanted();
  redraw($("children"), [names, name], () =>
    names.map((each) => {
      const link = { id: `child-${encodeURIComponent(each)}`, href: hashOf("children", each) };
      return make("li", {}, make("a", { ...link, ariaCurrent: each === name ? "true" : null }, avatar(each), each));
    }),
  );
  $("no-children").hidden = Boolean(name);
  $("export-all").hidden = names.length < 2;
  const details = name && (await request("show child", { name })).result;
  if (name === wanted() && (details || child?.name !== name)) draw(details);
}

// It always shows what the game has, so a change that did not arrive is put back.
function draw(details) {
  child = details;
  $("child").hidden = !child;
  if (!child) return;
  if (changed($("rename"), child.name)) {
    $("rename").value = child.name;
    for (const fault of $("child").querySelectorAll(".fault")) write(fault, "");
  }
  if (changed($("pronounce"), [child.name, child.pronounce])) $("pronounce").value = child.pronounce;
  $("pronounce").placeholder = child.name;
  const guess = child.is_hard_to_say && !child.pronounce ? "The voice can only guess at this name. " : "";
  write($("pronounce-help"), `${guess}If the game says it wrongly, spell it as it sounds, like “shiv awn”.`);
  write($("remove-child"), `Remove ${child.name}`);
  redraw($("own-words"), child.words, () => child.words.map(ownWord));
  redraw($("usual-words"), child.lesson_words, () => child.lesson_words.map((word) => new Option(word)));
  drawRecord(child);
  const setter = (faultId) => (setting, value) => change(faultId, "set child", { setting, value });
  drawSettings(child, setter("settings-fault"), setter("learning-fault"));
  drawLesson(child, (value) => change("teach-fault", "set child", { setting: "remember_voice", value }));
}

function ownWord([word, hers]) {
  const remove = () => change("words-fault", "remove word", { word, hers });
  const button = action(`word-${hers}`, cross(), remove, { ariaLabel: `Remove “${hers}”` });
  return make("li", {}, make("span", {}, make("b", {}, hers), ` means ${word}`), button);
}

async function change(faultId, type, fields) {
  const { name } = child;
  const done = await attempt(faultId, type, { name, ...fields });
  if (child?.name === name) draw(done?.result ?? child);
  return done;
}

onPart("home", (home) => {
  names = home.children.map(({ name }) => name);
  load();
});

onScreen(load);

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

$("hear-name").onclick = () => attempt("name-fault", "hear name", { name: child.name, text: $("pronounce").value });

onSubmit("pronouncing", async () => {
  if (await change("name-fault", "pronounce", { text: $("pronounce").value })) toast("The game will say it that way.");
});

onSubmit("renaming", async () => {
  const done = await attempt("name-fault", "rename child", { name: child.name, to: $("rename").value });
  if (!done) return;
  go("children", done.result.name, { replace: true, focus: false });
  toast(`The name is now ${done.result.name}.`);
});

onSubmit("add-word", async () => {
  if (!(await change("words-fault", "add word", { word: $("word").value, hers: $("hers").value }))) return;
  $("add-word").reset();
  $("hers").focus();
});

$("remove-child").onclick = async () => {
  const { name } = child;
  const text = `This removes ${name}’s settings, words, record, voice and saved games for good. A shared game goes on without ${name}.`;
  if (!(await ask(`Remove ${name}?`, text, [["remove", "Remove", "risky"]]))) return;
  const done = await attempt("children-fault", "remove child", { name });
  if (!done) return;
  go("children", "", { replace: true });
  const [told = `${name} is forgotten.`, ...leftovers] = done.result;
  if (leftovers.length) await ask(told, leftovers.join("\n"), [], "OK");
  else toast(told);
};
