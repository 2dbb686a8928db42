// The story on the play screen: the game's lines, or a script for the grown-up who reads them.

import { $, changed, make, write } from "./render.js";

let telling = null; // The reply whose lines are on the screen.
let revealed = null; // The reply that has been brought into view.
let follows = false;
const drawn = new WeakMap(); // The words of each paragraph.

// The reply to something that was done further down the page is to be brought into view.
export function followReply() {
  follows = true;
}

// A speaker is named where she takes over. A cue stands with just the lines that it is for.
function passage({ speaker, name, text, to_read, acting, is_chat, role }, before, narrating) {
  const isCharacter = speaker !== "narrator";
  const isSpoken = narrating && !to_read;
  const goesOn = before ? before.speaker === speaker && before.to_read === to_read : !isCharacter && !isSpoken;
  const who = is_chat ? `${name}, asking:` : isSpoken ? (isCharacter ? `The game, as ${name}:` : "The game says:") : name && `${name}:`;
  const head = make("span", { className: "who" });
  if (who && (is_chat || !goesOn) && (narrating || isCharacter)) head.append(make("b", { textContent: who }), " ");
  if (acting) head.append(make("i", { textContent: acting }), " ");
  const line = make("p", { className: role }, ...(head.firstChild ? [head] : []), `${text} `);
  line.classList.toggle("character", isCharacter);
  line.classList.toggle("chat", is_chat);
  line.classList.toggle("spoken", isSpoken);
  return line;
}

export function story(view) {
  const { parent_narrates: narrating } = view;
  const isNew = view.telling !== telling;
  telling = view.telling;
  // A notice and a hint have places of their own, unless the hint is to be read aloud.
  const isApart = ({ role, text, to_read }) => text === view.notice || (role === "hint" && !to_read);
  const passages = view.script.filter((said) => !isApart(said));
  const hint = passages.some(({ text }) => text === view.hint) ? "" : view.hint;
  // A reader has had it in her script already.
  $("hint").ariaLive = view.parents_parts.includes("narrator") ? "off" : "polite";
  write($("hint"), hint);

  const earlier = passages.filter(({ is_earlier }) => is_earlier);
  const draw = (index) => passage(passages[index], passages[index - 1], narrating);
  if (changed($("earlier"), [earlier, narrating])) $("earlier").replaceChildren(...earlier.map((_, index) => draw(index)));

  // The latest reply is a live region, so nothing in it is written twice. A reply that is repeated is new.
  const frame = $("news");
  const news = passages.slice(earlier.length);
  if (isNew) frame.replaceChildren();
  news.forEach(({ text }, index) => {
    const old = frame.children[index];
    const was = drawn.get(old);
    if (!old) frame.append(draw(earlier.length + index));
    else if (!text.startsWith(was)) old.replaceWith(draw(earlier.length + index));
    else if (text !== was) old.append(`${text.slice(was.length + 1)} `);
    drawn.set(frame.children[index], text);
  });
  while (frame.children.length > news.length) frame.lastChild.remove();
}

// Where the lines do not all fit, a reader starts at the top, and anybody else sees the latest.
export function reveal(view) {
  const isNew = view.telling !== revealed && view.script.some(({ is_earlier }) => !is_earlier);
  if (!view.parent_narrates) $("lines").scrollTop = $("lines").scrollHeight;
  if (!isNew) return;
  const isAside = view.script.some(({ is_earlier }) => is_earlier);
  if (view.parent_narrates) $("lines").scrollTop = isAside && view.hint ? $("lines").scrollHeight : 0;
  const refused = view.corrections.some(({ problem }) => problem);
  if (revealed !== null && (follows || (view.parent_narrates && !isAside)) && !refused) showGame();
  revealed = view.telling;
  follows = false;
}

// Somebody who is typing answers, or changing settings, keeps her place.
export function showGame() {
  if ($("play-screen").hidden) return;
  if (document.activeElement.matches("#extras, #extras button:not(#type *, #setting *, #parts *)")) {
    ($("options").firstChild ?? $("options")).focus({ preventScroll: true });
  }
  if ($("play").dataset.fit === "flowing") $("said").scrollIntoView();
  else scrollTo(0, 0);
}

export function parts(view) {
  const group = $("part-buttons");
  $("parts").hidden = !view.parent_narrates || !view.parts.length;
  if (changed(group, view.parts)) {
    group.replaceChildren(...view.parts.map(({ key, label }) => make("button", { value: key, textContent: label })));
  }
  for (const button of group.children) button.setAttribute("aria-pressed", view.parents_parts.includes(button.value));

  $("reading").hidden = !view.parent_narrates || view.paused;
  $("line-read").hidden = !view.awaits_reader;
  $("improvise").value = view.improvising ? "listen" : "improvise";
  write($("improvise"), view.improvising ? "Play on" : "Talk freely");
  write($("listening"), view.improvising ? "Nothing said counts until you tap Play on." : "");
}
