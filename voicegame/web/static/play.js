// The play screen: turns what the parent does into messages for the game.

import { onLost, onView, send } from "./link.js";
import { render } from "./play-render.js";
import { followReply, showGame } from "./play-script.js";
import { $, changed } from "./render.js";
import "./settings.js";

const DOUBLE_TAP = 350;
const UNANSWERED = 2_000;

let view = null; // Null while out of touch with the game.
let answered = 0; // The question that was last answered from this page.
let unlock;
let tappedAt = -Infinity;

onView((latest) => {
  // Half an answer must not pass to other players.
  if (changed($("typed"), latest.players)) $("typed").value = "";
  view = latest;
  render(view);
  lock();
});

onLost(() => {
  view = null;
  answered = 0;
  lock();
});

const answerable = () => Boolean(view?.question) && view.question !== answered;

// With aria-disabled a button keeps the focus, which a disabled one would drop.
function lock() {
  for (const button of $("play-screen").querySelectorAll("button:not(#to-extras, #to-answers, #read-on)")) {
    const answers = button.closest("#options, #more, #type, #correct");
    button.setAttribute("aria-disabled", answers ? !answerable() : !view);
  }
}

function answer(type, fields) {
  if (!answerable() || !send({ type, question: view.question, ...fields })) return false;
  answered = view.question;
  lock();
  // The game may turn an answer down and keep its question.
  clearTimeout(unlock);
  unlock = setTimeout(() => {
    answered = 0;
    lock();
  }, UNANSWERED);
  return true;
}

// The second half of a double tap would land on the next question's button, or undo twice.
function onTap(id, action) {
  $(id).addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button || !view || (event.detail > 1 && event.timeStamp - tappedAt < DOUBLE_TAP)) return;
    tappedAt = event.timeStamp;
    action(button.value);
  });
}

function onSubmit(id, action) {
  $(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

const change = (setting, value) => send({ type: "change", setting, value });

onTap("options", (key) => answer("tap", { key }));
onTap("more", (key) => answer("tap", { key }) && followReply());
onTap("commands", (name) => name && send({ type: "command", name }) && followReply());
onTap("reading", (name) => send({ type: "command", name }));
onTap("parts", (key) => {
  const hers = view.parts.map((part) => part.key).filter((part) => view.parents_parts.includes(part) !== (part === key));
  if (!hers.length) change("narrator", "game");
  else change("parts", hers.length === view.parts.length ? "all" : hers.join(","));
});
onTap("narrator", () => change("narrator", view.parent_narrates ? "game" : "parent") && followReply());
$("to-extras").addEventListener("click", () => {
  $("extras").focus({ preventScroll: true });
  $("extras").scrollIntoView();
});
$("to-answers").addEventListener("click", showGame);
onSubmit("correct", () => {
  if (answer("correct", { values: Object.fromEntries(new FormData($("correct"))) })) followReply();
});
$("correcting").addEventListener("toggle", ({ target }) => target.open || $("correct").reset());
onSubmit("type", () => {
  const text = $("typed").value.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim();
  if (!text || !answer("typed", { text })) return;
  $("typed").value = "";
  followReply();
});

document.addEventListener("keydown", (event) => {
  if ($("play-screen").hidden) return;
  const presses = event.key === "Enter" || event.key === " ";
  const control = event.target.closest("button, a, summary, input, select");
  // A held key would press the focused button again for each new question.
  if (event.repeat && presses && control?.matches("button")) event.preventDefault();
  // In a pause any key goes on, unless it is typed into a field, works a control or is the browser's own.
  const isTaken = control && (presses || control.matches("input, select"));
  const isPlain = (presses || event.key.length === 1) && !(event.ctrlKey || event.metaKey || event.altKey);
  if (view?.paused && isPlain && !isTaken && !event.repeat) {
    event.preventDefault();
    send({ type: "command", name: "lets play" });
  }
});
lock();
