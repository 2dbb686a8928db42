// The story on the play screen: the game's lines, or a script for the grown-up who reads them.

import { $, changed, make, write } from "./render.js";

let telling = null; // The story whose first line has been dealt with.
let follows = false;

// The reply to something that was done further down the page is to be brought into view.
export function followReply() {
  follows = true;
}

function passage({ speaker, name, text, to_read, acting, is_chat }, narrating) {
  const isCharacter = speaker !== "narrator";
  const isSpoken = narrating && !to_read;
  const who = is_chat ? `${name} asks:` : isSpoken ? `${isCharacter ? name : "The game"} says:` : name;
  const head = make("span", { className: "who" }, make("b", { textContent: who }));
  if (acting) head.append(" ", make("i", { textContent: acting }));
  const line = make("p", {}, ...(who && (narrating || isCharacter) ? [head, " "] : []), text);
  line.classList.toggle("character", isCharacter);
  line.classList.toggle("chat", is_chat);
  line.classList.toggle("spoken", isSpoken);
  return line;
}

// For watching, each line stands alone, so that the question is the last and the largest.
function passagesOf(view, hint) {
  if (view.parent_narrates && view.script.length) return view.script;
  const characters = view.script.filter(({ speaker }) => speaker !== "narrator");
  return view.story
    .filter((text) => text !== hint)
    .map((text) => {
      const { speaker = "narrator", name = "" } = characters.find((said) => said.text.includes(text)) ?? {};
      return { speaker, name, text, to_read: true, is_chat: false };
    });
}

// Passages that are already there stay, so that the story grows without being read out again.
export function story(view, hint) {
  const frame = $("story");
  const passages = passagesOf(view, hint);
  passages.forEach((said, index) => {
    const old = frame.children[index];
    const state = [said, view.parent_narrates];
    if (old && !changed(old, state)) return;
    const line = passage(said, view.parent_narrates);
    changed(line, state);
    if (old) old.replaceWith(line);
    else frame.append(line);
  });
  while (frame.children.length > passages.length) frame.lastChild.remove();

  if (!frame.firstChild || view.telling === telling) return;
  const refused = view.corrections.some(({ problem }) => problem);
  if (telling !== null && (view.parent_narrates || follows) && !refused) reveal(frame.firstChild);
  telling = view.telling;
  follows = false;
}

function reveal(line) {
  const isInView = () => {
    const { top } = line.getBoundingClientRect();
    return top >= 0 && top < 0.7 * innerHeight;
  };
  if (!isInView()) $("play").scrollIntoView({ block: "start" });
  if (!isInView()) line.scrollIntoView({ block: "start" });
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
  $("improvise").setAttribute("aria-pressed", view.improvising);
  write($("listening"), view.improvising ? "Nothing said counts now. Tap again to play on." : "");
}
