// A child's way of answering, her step, and the settings that go with them.

import { choices, icon, options, redraw } from "./controls.js";
import { $, changed, make } from "./render.js";

const WAYS = [
  ["voice", "Talking", "Says the answer", "M4 5h16v11h-9l-5 4v-4H4z"],
  ["keys", "Typing", "Uses the keyboard", "M2 7h20v11H2zM6 11h.1M10 11h.1M14 11h.1M18 11h.1M8 15h8"],
  ["switch", "One switch", "Presses at the right answer", "M3 19h18v-4H3zM6 15a6 6 0 0 1 12 0"],
  ["sound", "Any sound", "Claps or hums instead", "M4 10v4M8 7v10M12 4v16M16 8v8M20 11v2"],
].map(([key, label, note, path]) => ({ key, label, note, figure: () => icon(path) }));

const times = (value) => (value === "1" ? "Usual" : `${Math.round(100 * value)}%`);
const seconds = (value) => (value === "0" ? "None" : `${value} s`);
const named = (labels) => (value) => labels[value] ?? value;
const SCANS = ["switch", "sound"];
// One with `worded` is a list, one with `empty` is typed, and the others are on or off. One with `ways` matters only for those.
const SETTINGS = [
  { name: "pace", label: "Time for each answer", worded: (value) => `${value} s`, ways: ["switch", "sound"] },
  { name: "sensitivity", label: "How readily a sound counts", worded: times, ways: ["sound"] },
  { name: "speed", label: "Talking speed", worded: times },
  { name: "narration", label: "How much story", worded: (value) => (value === "full" ? "All of it" : "Brief") },
  { name: "patient", label: "Extra patience", note: "Waits longer, and never nudges" },
  { name: "calm", label: "Calm", note: "No scary sounds" },
  { name: "stepping", label: "Going through the options", note: "With two switches, Space steps and Enter picks", worded: named({ timed: "By itself", two: "Two switches", self: "Press, then wait" }), ways: SCANS },
  { name: "ignore_repeats", label: "Ignore repeats for", note: "Keeps a tremor from answering twice", worded: seconds },
  { name: "hold", label: "Hold to accept", note: "For a touch, or a switch whose key repeats", worded: seconds, ways: ["switch"] },
  { name: "first_wait", label: "Extra time at the first option", worded: seconds, ways: SCANS },
  { name: "grace", label: "Grace for a late press", note: "It still picks the option before", worded: seconds, ways: SCANS },
  { name: "rounds", label: "Rounds before a rest", worded: String, ways: SCANS },
  { name: "check_choice", label: "Check each choice", note: "Asks “Is that right?”", ways: SCANS },
  { name: "menu", label: "The menu’s items", note: "Up to five, such as toilet, hurts, grown-up, undo, stop. Or none", empty: "usual", ways: SCANS },
];
const LEARNING = [
  { name: "step", label: "Step", worded: named({ cause: "Cause and effect", short: "A short swim", printed: "Printed games", older: "Older child" }) },
  { name: "prompts", label: "Before a choice", note: "Fading tells less as your child chooses well", worded: named({ fading: "Fading", best: "Name the best", stakes: "Tell the stakes", none: "Tell nothing" }) },
  { name: "steady", label: "Steadier aim", note: "The gator wobbles less" },
  { name: "practice", label: "Words to practise", note: "With commas between them", empty: "none", ways: ["voice", "keys"] },
  { name: "practice_sound", label: "A sound to practise", note: "The game picks five words", worded: named({ none: "None" }), ways: ["voice", "keys"] },
  { name: "minutes", label: "Time limit", worded: (value) => (value === "0" ? "None" : `${value} minutes`) },
  { name: "ends", label: "The time limit ends", worded: named({ day: "The day", lesson: "A lesson" }) },
];

export function drawSettings({ name, settings }, change, changeLearning) {
  choices($("child-input"), WAYS, settings.input.value);
  $("child-input").onchange = ({ target }) => change("input", target.value);
  drawRows($("child-settings"), SETTINGS, name, settings, change);
  drawRows($("child-learning"), LEARNING, name, settings, changeLearning);
}

function drawRows(parent, rows, child, settings, change) {
  const shown = rows.filter(({ ways }) => ways?.includes(settings.input.value) ?? true);
  redraw(parent, shown, () =>
    shown.map(({ name, label, note, worded, empty }) => {
      const own = { id: `own-${name}` };
      const kind = empty ? { maxLength: 200, placeholder: empty, autocomplete: "off", autocapitalize: "none" } : { type: "checkbox", role: "switch" };
      const control = worded ? make("select", own) : make("input", { ...own, ...kind });
      return make("label", { className: "row" }, make("span", {}, label, " ", note ? make("small", {}, note) : ""), control);
    }),
  );
  for (const { name, worded, empty } of shown) {
    const control = $(`own-${name}`);
    const { value, values } = settings[name];
    if (worded) options(control, [...new Set([...values, value])].map((each) => [each, worded(each)]), value);
    else if (!empty) control.checked = value === "on";
    // What was typed and refused stays, to be put right.
    else if (changed(control, [child, value])) control.value = value === empty ? "" : value.replaceAll(",", ", ");
    control.onchange = () => change(name, worded || empty ? control.value.trim() || empty : control.checked ? "on" : "off");
  }
}
