// The shell: loads the screens, follows the game from one to another, and says when it is out of reach.

import "./boards.js";
import "./children.js";
import "./home.js";
import { connect, onLost, onPart, onView } from "./link.js";
import "./play.js";
import { $, write } from "./render.js";
import { current, follow, show } from "./screens.js";
import "./sound.js";

const OUT_OF_REACH = {
  lost: "Out of touch with the game. Trying again… If it was restarted, open its new address.",
  closed: "The game has said goodbye and closed. To play again, start it on the computer.",
  full: "This page is open in too many tabs already. Close one of them, and this one will join in.",
  outdated: "The game was restarted and has a new address. Scan its code again.",
};

let stage = "";

onView((view) => {
  write($("offline"), "");
  document.title = view.title ? `${view.title} · voicegame` : "voicegame";
  if (view.title && !current().name) follow("play", { focus: false });
});

// A grown-up who is busy on another screen is left there.
onPart("home", (home) => {
  const { name } = current();
  const wanted = home.stage === "playing" ? "play" : "home";
  if (!name) follow(wanted, { focus: false });
  else if (stage && home.stage !== stage && home.stage !== "opening" && name !== wanted) {
    if (name === "home" || name === "play") follow(wanted, { focus: true });
  }
  stage = home.stage;
});

onLost((why) => write($("offline"), OUT_OF_REACH[why]));

// A key that is held down presses a button once.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

show({ focus: false });
connect();
