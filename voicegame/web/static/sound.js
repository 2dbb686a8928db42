// The sound check. The game's own devices do the work, and only a level and advice come here.

import { attempt, capital, icon, options, redraw, toast } from "./controls.js";
import { onLost, onPart, onView } from "./link.js";
import { $, make, write } from "./render.js";
import { current, onScreen } from "./screens.js";

const BARS = 24;
const FLOOR_DB = -60;
const TICK = "M5 13l4 4L19 7";
const WARNING = "M12 4l9 16H3zM12 10v4M12 17v.1";
// Each check's labels for starting and for stopping it, and where its refusal goes.
const CHECKS = {
  speaker: ["Play a sound", "Stop the sound", "speaker-fault"],
  meter: ["Start the meter", "Stop the meter", "meter-fault"],
  words: ["Start the test", "Stop the test", "test-fault"],
};
const PARTS = { Echo: "Echo", Child: "Your child" };

let devices = null;
let running = "";
let isOurs = false; // This page began it.
let isInTouch = false;

async function list(rescan) {
  const done = await attempt("devices-fault", "list devices", { rescan });
  drawDevices(done?.result);
  return done;
}

function drawDevices(latest) {
  devices = latest ?? devices;
  for (const kind of ["speaker", "mic"]) {
    const { names = [], chosen = "" } = devices?.[kind] ?? {};
    const usual = names.length ? "The computer’s usual one" : "None found";
    const named = [...new Set([...names, chosen])].filter(Boolean);
    options($(kind), [["", usual], ...named.map((name) => [name, name])], chosen);
  }
}

function draw({ kind, running: runs, level = 0, line, listening, findings }) {
  running = runs && kind in CHECKS ? kind : "";
  for (const [part, [start, stop]] of Object.entries(CHECKS)) write($(`check-${part}`), part === running ? stop : start);
  const decibels = Math.round(Math.max(FLOOR_DB, Math.min(0, 20 * Math.log10(running ? level : 0))));
  $("level").ariaValueNow = decibels;
  [...$("level").children].forEach((bar, index) => bar.classList.toggle("lit", index < BARS * (1 - decibels / FLOOR_DB)));
  write($("test-line"), running === "words" ? line : "");
  $("test-line").classList.toggle("listening", running === "words" && listening);
  if (findings) redraw($(`${kind}-findings`), findings, () => findings.map(finding));
}

function finding({ part, verdict, text }) {
  const words = make("span", {}, part ? make("b", {}, `${PARTS[part]}: `) : "", capital(text));
  return make("p", { className: `finding ${verdict}` }, icon(verdict === "fine" ? TICK : WARNING), words);
}

onPart("activity", draw);

onView(() => {
  if (!isInTouch && current().name === "sound") list(false);
  isInTouch = true;
});

onLost(() => {
  isInTouch = false;
  draw({});
});

onScreen(({ name }) => {
  if (name === "sound" && isInTouch) list(false);
  if (name !== "sound" && running && isOurs) attempt("devices-fault", "stop activity");
});

for (const [part, [, , faultId]] of Object.entries(CHECKS)) {
  $(`check-${part}`).onclick = () => {
    isOurs = true;
    return part === running ? attempt(faultId, "stop activity") : attempt(faultId, "check sound", { part });
  };
}

for (const [kind, faultId] of [["speaker", "speaker-fault"], ["mic", "meter-fault"]]) {
  $(kind).onchange = async () => {
    const done = await attempt(faultId, "choose device", { kind, name: $(kind).value });
    drawDevices(done?.result);
    if (done) toast("The game will use that one from now on.");
  };
}

$("rescan").onclick = async () => (await list(true)) && toast("The lists are up to date.");
$("level").append(...Array.from({ length: BARS }, () => make("i")));
