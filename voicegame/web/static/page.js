// The shell: loads the screens, follows the game from one to another, and says when it is out of reach.

import { connect, onLost, onView } from "./link.js";
import "./play.js";
import { $, write } from "./render.js";
import { current, go, show } from "./screens.js";

const OUT_OF_REACH = {
  lost: "Out of touch with the game. Trying again… If it was restarted, open its new address.",
  closed: "The game has said goodbye and closed. To play again, start it on the computer.",
};

onView((view) => {
  write($("offline"), "");
  document.title = view.title ? `${view.title} · voicegame` : "voicegame";
  if (!current().name) go("play", "", { replace: true, focus: false });
});
onLost((why) => write($("offline"), OUT_OF_REACH[why]));

show({ focus: false });
connect();
