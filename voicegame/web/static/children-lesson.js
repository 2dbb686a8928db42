// Teaching a child's sounds.

import { attempt, choices, redraw } from "./controls.js";
import { onLost, onPart, request } from "./link.js";
import { $, make, write } from "./render.js";
import { onScreen } from "./screens.js";

let child = null;
let lesson = null; // The latest, whoever it was for.
let isOurs = false; // This page began it.
const skipped = new Set();

const words = () => child.lesson_words.filter((word) => !skipped.has(word));

// Nothing of one child's lesson passes to the next. One that this page began ends, since its button is gone.
export function clearLesson() {
  if (isOurs && lesson?.running) request("stop activity");
  child = null;
  isOurs = false;
  skipped.clear();
  $("other-words").value = "";
  drawProgress();
}

export function drawLesson(details) {
  child = details;
  choices($("lesson-words"), child.lesson_words.map((word) => ({ key: word, label: word })), words(), "checkbox");
  drawProgress();
}

function drawProgress() {
  const hers = child && lesson?.child === child.name ? lesson : null;
  write($("teach"), hers?.running ? "Stop the lesson" : "Start the lesson");
  $("lesson").hidden = !hers;
  if (!hers) return write($("lesson-line"), "");
  write($("lesson-line"), hers.running ? hers.line : outcome(hers));
  $("lesson-line").classList.toggle("listening", hers.listening);
  redraw($("takes"), hers.taught, () =>
    hers.taught.map(([word, count]) =>
      make(
        "li",
        {},
        `${word} `,
        make("span", { className: "unseen" }, `${count} of ${hers.takes}`),
        ...Array.from({ length: hers.takes }, (_, take) => make("i", { className: take < count ? "taken" : "" })),
      ),
    ),
  );
}

function outcome({ taught }) {
  if (!taught.some(([, count]) => count)) return "Nothing was heard. The sound check can show why.";
  const { value, label } = child.settings.remember_voice;
  return value === "on" ? "Learned, and remembered." : `Learned for today. To keep it, turn on “${label}”.`;
}

onPart("activity", (activity) => {
  lesson = activity.kind === "lesson" ? activity : null;
  if (child) drawProgress();
});

onLost(() => {
  lesson = null;
  if (child) drawProgress();
});

onScreen(({ name }) => name !== "children" && isOurs && lesson?.running && attempt("teach-fault", "stop activity"));

$("lesson-words").onchange = ({ target }) => skipped[target.checked ? "delete" : "add"](target.value);

$("teach").onclick = () => {
  if (lesson?.running && lesson.child === child.name) return attempt("teach-fault", "stop activity");
  const others = $("other-words").value.split(",").filter((word) => word.trim());
  isOurs = true;
  return attempt("teach-fault", "teach", { name: child.name, words: [...words(), ...others] });
};
