// The controls that the screens beside play share.

import { onPart, request } from "./link.js";
import { $, changed, make, write } from "./render.js";

const TOAST = 5_000;
const AVATAR_COLOURS = 6;
let toastTimer;
let isStillAsked = () => true;

export const listed = (items) => new Intl.ListFormat("en-GB").format(items);
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const address = (path, query) => `${path}?${new URLSearchParams(query)}`;

export function drawing(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const icon = (d) => drawing("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, drawing("path", { d }));
export const cross = () => icon("M6 6l12 12M18 6 6 18");

// The letter comes from the stylesheet, so that it is no part of the name's text.
export function avatar(name) {
  const letters = [...name];
  const badge = make("span", { className: "avatar", ariaHidden: "true" });
  badge.dataset.letter = letters[0].toUpperCase();
  badge.dataset.colour = letters.reduce((sum, letter) => (13 * sum + letter.codePointAt(0)) % 1009, 0) % AVATAR_COLOURS;
  return badge;
}

// Rebuilds only when `data` has changed. The focus goes back to the control with the same id.
export function redraw(parent, data, build) {
  if (!changed(parent, data)) return;
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...build());
  if (!focused) return;
  const same = focused.id && $(focused.id);
  (same || parent.closest("section, .screen").querySelector("h1, h2"))?.focus({ preventScroll: Boolean(same) });
}

// Radio buttons or check boxes, each with a key, a label, and perhaps a note and a `figure()`.
export function choices(parent, items, chosen, type = "radio") {
  redraw(parent, items, () =>
    items.map(({ key, label, note, figure }) =>
      make(
        "label",
        { className: "choice" },
        make("input", { type, name: parent.id, value: key, id: `${parent.id}-${encodeURIComponent(key)}` }),
        figure?.() ?? "",
        make("span", {}, make("b", {}, label), note ? make("small", {}, note) : ""),
      ),
    ),
  );
  for (const input of parent.querySelectorAll("input")) input.checked = [chosen].flat().includes(input.value);
}

export function options(select, pairs, chosen) {
  if (changed(select, pairs)) select.replaceChildren(...pairs.map(([key, label]) => new Option(label, key)));
  select.value = chosen;
}

export function action(id, label, onclick, properties = {}) {
  return make("button", { type: "button", id: encodeURIComponent(id), onclick, ...properties }, label);
}

export function onSubmit(id, handle) {
  $(id).addEventListener("submit", (event) => {
    event.preventDefault();
    handle();
  });
}

export function toast(text) {
  write($("toast"), text);
  moveToastAside();
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => write($("toast"), ""), TOAST);
}

// It goes to the top while the control that is in use lies under it.
function moveToastAside() {
  const note = $("toast");
  if (!note.textContent) return;
  note.classList.remove("above");
  const control = document.activeElement.closest("input, select, button");
  note.classList.toggle("above", Boolean(control) && control.getBoundingClientRect().bottom > note.getBoundingClientRect().top);
}

// Shows a refusal, or with "" takes it away. The field that its `data-for` names is marked, and both come into view.
export function refuse(fault, refusal) {
  const field = $(fault.dataset.for);
  write(fault, refusal);
  field?.classList.toggle("at-fault", Boolean(refusal));
  if (field && !field.matches("button")) field.ariaInvalid = refusal ? "true" : null;
  if (!refusal) return;
  write($("toast"), "");
  for (const element of [field, fault]) element?.scrollIntoView({ block: "nearest" });
}

// A request whose refusal is shown in the element `faultId`, if it `isWanted` by then. Gives { result }, or null.
export async function attempt(faultId, type, fields, isWanted = () => true) {
  if ($(faultId)) refuse($(faultId), "");
  const { result, refusal } = await request(type, fields);
  // The place for it may have gone meanwhile, with the item of a list that it was about.
  if (refusal && isWanted()) $(faultId) ? refuse($(faultId), refusal) : toast(refusal);
  return refusal ? null : { result };
}

// Gives the key of the answer, or "" for Cancel, which has the focus. An answer is [key, label, class].
// It is cancelled once `holds` is false of the home screen's content, as when its child is gone.
export function ask(title, text, answers, cancel = "Cancel", holds = (_home) => true) {
  const dialog = $("dialog");
  if (dialog.open) return Promise.resolve("");
  isStillAsked = holds;
  write($("dialog-title"), title);
  write($("dialog-text"), text);
  $("dialog-answers").replaceChildren(
    ...answers.map(([value, label, className = ""]) => make("button", { value, className }, label)),
    make("button", { value: "", autofocus: true }, cancel),
  );
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

$("dialog").addEventListener("close", ({ target }) => {
  if (!target.open) for (const id of ["dialog-title", "dialog-text"]) write($(id), "");
});
onPart("home", (home) => isStillAsked(home) || $("dialog").close(""));
// The browser's Back button works behind a dialog, and may bring up another child.
addEventListener("popstate", () => $("dialog").close(""));
for (const type of ["focusin", "scroll"]) addEventListener(type, moveToastAside);
