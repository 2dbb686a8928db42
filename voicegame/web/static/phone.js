// Opens the page to a phone, and closes it again. Only the computer's own pages are sent this part.

import { attempt } from "./controls.js";
import { onPart } from "./link.js";
import { changed, write } from "./render.js";

/** @typedef {{open: boolean, keep: boolean, url: string, code: string, hint: string, notice: string, pages: number}} Phone */

/** @param {string} name */
const part = (name) => /** @type {HTMLInputElement} */ (document.getElementById(name ? `phone-${name}` : "phone"));

/** @type {Phone} */
let phone;
let isBusy = false;

function status() {
  if (!phone.open) return "Use this page on a phone or tablet on the same Wi-Fi. For now, only this computer gets in.";
  if (!phone.url) return "No phone can get in just now. It keeps trying.";
  const connected = ["No phone is connected yet.", "One phone is connected."][phone.pages] ?? `${phone.pages} phones are connected.`;
  return `Open to anybody on this Wi-Fi who has the code. ${connected}`;
}

function draw() {
  part("").hidden = false;
  write(part("status"), status());
  write(part("notice"), phone.notice);
  part("way-in").hidden = !phone.url;
  if (changed(part("code"), phone.code)) part("code").innerHTML = phone.code;
  write(part("url"), phone.url);
  write(part("hint"), phone.hint);
  part("keeping").hidden = !phone.open;
  if (!isBusy) part("keep").checked = phone.keep;
  // One button does both, so that the focus stays on it.
  write(part("toggle"), phone.open ? "Close to phones" : "Open to a phone");
}

/**
 * @param {string} type
 * @param {object} [fields]
 */
async function change(type, fields) {
  isBusy = true;
  await attempt("phone-fault", type, fields);
  isBusy = false;
  draw();
}

onPart("phone", (/** @type {Phone} */ latest) => {
  if (latest.open !== phone?.open) write(part("fault"), "");
  phone = latest;
  draw();
});

part("toggle").onclick = async ({ detail: clicks }) => {
  // The second half of a double click would undo the first.
  if (isBusy || clicks > 1) return;
  await change(phone.open ? "close phone" : "open phone");
  part("").scrollIntoView({ block: "nearest" });
};
part("keep").onchange = () => change("keep phone", { keep: part("keep").checked });
