// A child's way of answering, and the settings that go with it.

import { choices, icon, options, redraw } from "./controls.js";
import { $, make } from "./render.js";

const WAYS = [
  ["voice", "Talking", "Says the answer", "M4 5h16v11h-9l-5 4v-4H4z"],
  ["keys", "Typing", "Uses the keyboard", "M2 7h20v11H2zM6 11h.1M10 11h.1M14 11h.1M18 11h.1M8 15h8"],
  ["switch", "One switch", "Presses at the right answer", "M3 19h18v-4H3zM6 15a6 6 0 0 1 12 0"],
  ["sound", "Any sound", "Claps or hums instead", "M4 10v4M8 7v10M12 4v16M16 8v8M20 11v2"],
].map(([key, label, note, path]) => ({ key, label, note, figure: () => icon(path) }));

const times = (value) => (value === "1" ? "Usual" : `${Math.round(100 * value)}%`);
// One with `worded` is a list, and the others are on or off. One with `ways` matters only for those.
const SETTINGS = [
  { name: "pace", label: "Time for each answer", worded: (value) => `${value} s`, ways: ["switch", "sound"] },
  { name: "sensitivity", label: "How readily a sound counts", worded: times, ways: ["sound"] },
  { name: "speed", label: "Talking speed", worded: times },
  { name: "narration", label: "How much story", worded: (value) => (value === "full" ? "All of it" : "Brief") },
  { name: "patient", label: "Extra patience", note: "Waits longer, and never nudges" },
  { name: "calm", label: "Calm", note: "No scary sounds" },
];

export function drawSettings({ settings }, change) {
  choices($("child-input"), WAYS, settings.input.value);
  $("child-input").onchange = ({ target }) => change("input", target.value);
  const shown = SETTINGS.filter(({ ways }) => ways?.includes(settings.input.value) ?? true);
  redraw($("child-settings"), shown, () =>
    shown.map(({ name, label, note, worded }) => {
      const own = { id: `own-${name}` };
      const control = worded ? make("select", own) : make("input", { ...own, type: "checkbox", role: "switch" });
      return make("label", { className: "row" }, make("span", {}, label, " ", note ? make("small", {}, note) : ""), control);
    }),
  );
  for (const { name, worded } of shown) {
    const control = $(`own-${name}`);
    const { value, values } = settings[name];
    if (worded) options(control, [...new Set([...values, value])].map((each) => [each, worded(each)]), value);
    else control.checked = value === "on";
    control.onchange = () => change(name, worded ? control.value : control.checked ? "on" : "off");
  }
}
