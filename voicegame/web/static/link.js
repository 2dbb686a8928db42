// The connection to the game. It mends itself, and the game sends the whole view to each new one.

import { knowsToken } from "./proof.js";

const SILENCE = 10_000; // The game sends something every four seconds.
const FIRST_RETRY = 250;
const LAST_RETRY = 3_000;
const GOING_AWAY = 1001;
const FAREWELLS = { goodbye: "closed", "closed to phones": "shut" };
export const UNREACHED = { result: null, refusal: "The game cannot be reached just now. Try again when it is back." };

const address = new URL("socket", location.href);
address.protocol = "ws:";
const token = location.pathname.split("/")[1];
const listeners = { view: [], lost: [] };
const partListeners = new Map();
const awaited = new Map(); // What takes each reply, by its request's id.
let lastId = 0;
let socket;
let timer;
let retry = FIRST_RETRY;
let why = "lost";
let lostAt = 0;

export const onView = (listener) => listeners.view.push(listener);
// A part is what the other screens need, such as "home" or "activity".
export const onPart = (name, listener) => partListeners.set(name, [...(partListeners.get(name) ?? []), listener]);
// The listener gets why: "closed", "shut" (to phones), "full", "outdated", "lost" or, on a phone, "away".
export const onLost = (listener) => listeners.lost.push(listener);

// Nothing is queued: an answer that arrives after a break would be a surprise.
export function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  const text = (_, value) => (typeof value === "string" ? value.replace(/[\p{Cc}\p{Cs}]/gu, " ") : value);
  socket.send(JSON.stringify(message, text));
  return true;
}

// Gives { result, refusal }. A refusal is a sentence for the grown-up, and is empty if all went well.
export function request(type, fields = {}) {
  const id = ++lastId;
  return new Promise((resolve) => (send({ type, id, ...fields }) ? awaited.set(id, resolve) : resolve(UNREACHED)));
}

export function connect() {
  socket = new WebSocket(address);
  socket.onopen = keepToken;
  socket.onclose = lose;
  socket.onmessage = ({ data }) => {
    retry = FIRST_RETRY;
    why = "lost";
    after(SILENCE, lose);
    const news = JSON.parse(data);
    if (news.type === "view") tell(listeners.view, news);
    else if (news.type === "part") tell(partListeners.get(news.part) ?? [], news.data);
    else if (news.type === "reply") settle(news.reply, news);
  };
  after(SILENCE, lose);
}

// For locked.js. A cookie would also be sent to other accounts' servers on this computer's other ports.
function keepToken() {
  try {
    localStorage.setItem("token", token);
  } catch {
    // This browser keeps nothing, so only the whole address works in it.
  }
}

function settle(id, reply) {
  awaited.get(id)?.(reply);
  awaited.delete(id);
}

function tell(those, news) {
  for (const listener of those) listener(news);
}

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

function lose(event) {
  const lost = socket;
  lost.onopen = lost.onclose = lost.onmessage = null;
  lost.close();
  if (event?.code === GOING_AWAY && event.reason in FAREWELLS) why = FAREWELLS[event.reason];
  for (const id of awaited.keys()) settle(id, UNREACHED);
  lostAt = Date.now();
  tell(listeners.lost, why);
  after(retry, reconnect);
}

async function reconnect() {
  retry = Math.min(2 * retry, LAST_RETRY);
  const found = await diagnose();
  if (!found) return connect();
  if (found !== why) tell(listeners.lost, (why = found));
  after(retry, reconnect);
}

// A browser does not say why a WebSocket was refused, so the game is asked first. Empty if it will be let in.
async function diagnose() {
  try {
    const signal = AbortSignal.timeout(LAST_RETRY);
    const response = (await knowsToken(token, signal)) && (await fetch("status", { signal }));
    if (!response || response.status === 403) return why === "shut" ? why : "outdated";
    const { pages, most } = await response.json();
    return pages >= most ? "full" : "";
  } catch {
    // Nothing answers there. A phone that was asleep has missed being told that the page is closed to it.
    if (why === "lost" && !isSecureContext && Date.now() - lostAt > SILENCE) return "away";
    return why === "full" ? "lost" : why;
  }
}
