// Draws a group of settings, on any screen. Every word of it comes from the game.

import { ask, choices, icon, options, redraw, refuse } from "./controls.js";
import { UNREACHED, request, send } from "./link.js";
import { changed, make, write } from "./render.js";

/**
 * @typedef {{ key: string, label: string, note?: string }} Choice
 * @typedef {object} Setting
 * @property {string} name
 * @property {string} label
 * @property {string} value
 * @property {Choice[]} options
 * @property {string} [owner]
 * @property {string} [kind] "switch", "text", or else a list.
 * @property {string} [note]
 * @property {string} [remark]
 * @property {string} [keep]
 * @property {string} [problem]
 * @property {string[]} [check]
 * @property {string} [section]
 * @property {boolean} [matters]
 *
 * @typedef {{ heading: string, note: string, settings: Record<string, Setting> }} Group
 * @typedef {(name: string, value: string) => Promise<string>} Change Gives a refusal, or "".
 * @typedef {object} Drawing
 * @property {Change} change
 * @property {string} [child] Whose they are. Nothing that was typed or refused outlives her.
 * @property {Record<string, Record<string, string>>} [icons] By setting and value. With them, a list is drawn as tiles.
 * @typedef {{ element: HTMLElement, show: (setting: Setting) => void }} Row
 */

// A `change` gets no reply, so its control waits so long for the view before it shows the game's value again.
const ECHO = 1_500;

/** @type {WeakMap<HTMLElement, Map<string, Row>>} */
const drawn = new WeakMap();

/** @type {Change} */
export function changeInForce(setting, value) {
  if (!send({ type: "change", setting, value })) return Promise.resolve(UNREACHED.refusal);
  return new Promise((resolve) => setTimeout(resolve, ECHO, ""));
}

/** @type {(name: string) => Change} */
export const changeFor = (name) => async (setting, value) => (await request("set child", { name, setting, value })).refusal;

/** Fills in a section's heading, and the note after it. @type {(section: HTMLElement, group?: Group) => void} */
export function drawHeading(section, group) {
  const heading = /** @type {HTMLElement} */ (section.querySelector("h2, h3"));
  heading.hidden = !group;
  write(heading, group?.heading ?? "");
  write(heading.nextElementSibling, group?.note ?? "");
}

/** @type {(parent: HTMLElement, settings: Setting[], drawing: Drawing) => void} */
export function drawSettings(parent, settings, drawing) {
  redraw(parent, [drawing.child, settings.map(({ name, section }) => [name, section])], () => {
    const rows = new Map(settings.map((setting) => [setting.name, row(`${parent.id}-${setting.name}`, setting, drawing)]));
    drawn.set(parent, rows);
    return [...rows.values()].flatMap(({ element }, index) => {
      const { section } = settings[index];
      const begins = section && section !== settings[index - 1]?.section;
      return begins ? [make("h3", { className: "section" }, section), element] : [element];
    });
  });
  for (const setting of settings) drawn.get(parent)?.get(setting.name)?.show(setting);
}

/** @type {(id: string, first: Setting, drawing: Drawing) => Row} */
function row(id, first, { change, child, icons }) {
  let setting = first;
  let unanswered = 0;
  const [label, note, remark] = [["span", "label"], ["small", "note"], ["span", "remark"]].map(([tag, part]) => make(tag, { id: `${id}-${part}` }));
  const keep = make("button", { type: "button", className: "plain", onclick: () => set(setting.value) });
  const remarks = make("p", { className: "remark" }, remark, keep);
  const fault = make("p", { id: `${id}-fault`, className: "fault", role: "alert", hidden: true });
  const paths = icons?.[setting.name];
  const { element: control, read, put } = paths ? tiles(paths) : setting.kind === "switch" ? toggle() : setting.kind === "text" ? text() : list();
  Object.assign(control, { id, name: setting.name, onchange: () => set(read()) });
  control.setAttribute("aria-labelledby", label.id);
  keep.setAttribute("aria-describedby", label.id);
  fault.dataset.for = id;
  const line = make(paths ? "div" : "label", { className: paths ? "row tiled" : "row" }, label, control, note);
  const element = make("div", { className: "setting" }, line, remarks, fault);

  /** @param {string} refusal */
  function report(refusal) {
    fault.hidden = !refusal;
    control.setAttribute("aria-describedby", refusal ? fault.id : `${note.id} ${remark.id}`);
    refuse(fault, refusal);
  }

  /** @param {string} value */
  async function set(value) {
    const [lost, title, why, yes] = setting.check ?? [];
    const isHere = (/** @type {{ children: { name: string }[] }} */ home) => home.children.some(({ name }) => name === child);
    if (document.activeElement === keep) (control.querySelector("input:checked") ?? control).focus();
    unanswered++;
    report("");
    const isWanted = value !== lost || (await ask(title, why, [["yes", yes, "risky"]], "Cancel", isHere));
    const refusal = isWanted ? await change(setting.name, value) : "";
    unanswered--;
    if (refusal && element.isConnected) report(refusal);
    if (!unanswered) put(setting, !refusal);
  }

  /** @param {Setting} latest */
  function show(latest) {
    const isNews = latest.value !== setting.value;
    setting = latest;
    element.hidden = setting.matters === false;
    write(label, setting.label);
    // A tile has its value's note on it.
    const chosen = paths ? undefined : setting.options.find(({ key }) => key === setting.value);
    write(note, [chosen?.note, setting.note].filter(Boolean).join(". "));
    write(remark, setting.remark ?? "");
    write(keep, setting.keep ?? "");
    remarks.hidden = !setting.remark;
    keep.hidden = !setting.keep;
    if (changed(fault, setting.problem ?? "") || isNews) report(setting.problem ?? "");
    if (!unanswered) put(setting, false);
  }

  return { element, show };
}

/**
 * Each kind of control. `put` shows the game's value, and learns whether what was entered has just been taken.
 * @typedef {{ element: any, read: () => string, put: (setting: Setting, isTaken: boolean) => void }} Control
 */

/** @returns {Control} */
function list() {
  const element = make("select");
  return { element, read: () => element.value, put: (setting) => options(element, setting.options.map(({ key, label }) => [key, label]), setting.value) };
}

/** @returns {Control} */
function toggle() {
  const element = make("input", { type: "checkbox", role: "switch" });
  return { element, read: () => (element.checked ? "on" : "off"), put: ({ value }) => (element.checked = value === "on") };
}

/** @returns {Control} */
function text() {
  const element = make("input", { maxLength: 200, autocomplete: "off", autocapitalize: "none", enterKeyHint: "done" });
  let empty = "";
  return {
    element,
    // In a list with no comma, the game would part "ice cream" at its space.
    read() {
      const typed = element.value.trim() || empty;
      return typed.includes(" ") ? `${typed},` : typed;
    },
    // What is half typed, or was refused, stays to be put right.
    put({ value, options: [first] }, isTaken) {
      [empty, element.placeholder] = [first.key, first.label];
      if (changed(element, value) || isTaken) element.value = value === empty ? "" : value.split(",").filter(Boolean).join(", ");
    },
  };
}

/** @type {(paths: Record<string, string>) => Control} */
function tiles(paths) {
  const element = make("div", { className: "choices", role: "radiogroup" });
  const drawnAs = (/** @type {Choice} */ choice) => ({ ...choice, figure: () => icon(paths[choice.key]) });
  return { element, read: () => element.querySelector(":checked").value, put: (setting) => choices(element, setting.options.map(drawnAs), setting.value) };
}
