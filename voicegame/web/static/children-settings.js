// A child's settings, on her own screen.

import { $ } from "./render.js";
import { drawHeading, drawSettings } from "./settings-rows.js";

const ICONS = {
  input: {
    voice: "M4 5h16v11h-9l-5 4v-4H4z",
    keys: "M2 7h20v11H2zM6 11h.1M10 11h.1M14 11h.1M18 11h.1M8 15h8",
    switch: "M3 19h18v-4H3zM6 15a6 6 0 0 1 12 0",
    sound: "M4 10v4M8 7v10M12 4v16M16 8v8M20 11v2",
  },
};

// Whether her voice is remembered stands beside the lesson that it keeps.
export function drawOwnSettings(child, change) {
  const { remember_voice: remembering, ...others } = child?.settings ?? {};
  const drawing = { child: child?.name, change, icons: ICONS };
  drawHeading($("own-settings"), child);
  drawSettings($("own"), Object.values(others), drawing);
  drawSettings($("remembering"), remembering ? [{ ...remembering, section: "" }] : [], drawing);
}
