// The shell: loads the screens, follows the game from one to another, and says when it is out of reach.

import "./boards.js";
import "./children.js";
import "./home.js";
import { connect, onLost, onPart, onView } from "./link.js";
import "./phone.js";
import "./play.js";
import { $, write } from "./render.js";
import { current, follow, show } from "./screens.js";
import "./sound.js";

const OUT_OF_REACH = {
  lost: "Out of touch with the game. Trying again…",
  away: "Out of touch with the game. It may be off, or closed to phones. Trying again…",
  closed: "The game has said goodbye and closed. To play again, start it on the computer.",
  full: "This page is open in too many tabs already. Close one of them, and this one will join in.",
  shut: "The computer has closed this page to phones. To come back, open it there and scan the new code.",
  outdated: "This address is out of date. On a phone, scan the code again. On the computer, click the icon for grown-ups.",
};

let stage = "";

onView((view) => {
  write($("offline"), "");
  shutOut(false);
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

onLost((why) => {
  write($("offline"), OUT_OF_REACH[why]);
  shutOut(["shut", "outdated", "away"].includes(why));
});

// A page that is no longer let in does not go on showing the children.
function shutOut(isOut) {
  document.body.classList.toggle("shut-out", isOut);
  $("shut-out").hidden = !isOut;
  if (!isOut) return;
  $("dialog").close();
  document.title = "voicegame";
}

// A key that is held down presses a button once.
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

show({ focus: false });
connect();
