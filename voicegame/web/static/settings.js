// The settings of the game that is being played.

import { onLost, onView, send } from "./link.js";
import { $, fields, problems, resetFields } from "./render.js";

const form = /** @type {HTMLElement} */ ($("settings"));
let wasLost = false;

onLost(() => (wasLost = true));

onView((/** @type {{ settings: { problem: string }[] }} */ { settings }) => {
  fields(form, settings);
  // A change that was made as the connection broke may never have reached the game.
  if (wasLost || settings.some(({ problem }) => problem)) resetFields(form);
  wasLost = false;
  problems(form, settings);
});

form.addEventListener("change", ({ target }) => {
  const { name, value } = /** @type {HTMLSelectElement} */ (target);
  if (!send({ type: "change", setting: name, value })) resetFields(form);
});
