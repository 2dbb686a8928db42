// A child's report for the chosen days. The game makes it as HTML, with every name escaped.

import { address, refuse } from "./controls.js";
import { $, changed, make, write } from "./render.js";

let shown = null;
let mark = null;
let asked = null;

export function clearRecord() {
  asked?.abort();
  shown = asked = null;
  write($("record-heading"), "");
  for (const id of ["export-report", "export-child"]) $(id).removeAttribute("href");
  show("");
}

export function drawRecord({ name, log_mark }) {
  write($("record-heading"), `${name}’s report`);
  if (shown === name && mark === log_mark) return;
  shown = name;
  mark = log_mark;
  load();
}

function chosenDays() {
  const days = $("report-days").value;
  const dates = { from: $("report-from").value, to: $("report-to").value };
  return days ? { days } : Object.fromEntries(Object.entries(dates).filter(([, day]) => day));
}

async function load() {
  const query = { child: shown, ...chosenDays() };
  asked?.abort();
  const mine = (asked = new AbortController());
  $("report-dates").hidden = Boolean($("report-days").value);
  $("export-report").href = address("report.csv", query);
  $("export-child").href = address("record.csv", { child: shown });
  try {
    const response = await fetch(address("report-part.html", query), { signal: mine.signal });
    const text = await response.text();
    if (mine !== asked) return;
    if (!response.ok) mark = null; // The next redraw tries again.
    show(response.ok ? text : "");
    report(response.ok ? "" : text);
  } catch {
    if (mine !== asked) return;
    mark = null;
    show("");
    report("The game cannot be reached.");
  }
}

// Only a choice of days is answered on the spot. A report that loads by itself must not pull the page to it.
function report(refusal) {
  ($("record").contains(document.activeElement) ? refuse : write)($("report-fault"), refusal);
}

function show(html) {
  $("record-exports").hidden = !html;
  if (changed($("report"), html)) $("report").replaceChildren(make("template", { innerHTML: html }).content);
}

for (const id of ["report-days", "report-from", "report-to"]) $(id).onchange = load;
$("whole-report").onclick = ({ target }) => target.setAttribute("aria-expanded", target.getAttribute("aria-expanded") === "false");
$("print-record").onclick = () => print();
