// The connection to the game. It mends itself, and the game sends the whole view to each new one.

const SILENCE = 10_000; // The game sends something every four seconds.
const FIRST_RETRY = 250;
const LAST_RETRY = 3_000;
const GOING_AWAY = 1001;

const address = new URL("socket", location.href);
address.protocol = "ws:";
const listeners = { view: [], lost: [] };
let socket;
let timer;
let retry = FIRST_RETRY;
let saidGoodbye = false;

export const onView = (listener) => listeners.view.push(listener);
// The listener gets why: "closed", "full", "outdated" or "lost".
export const onLost = (listener) => listeners.lost.push(listener);

// Nothing is queued: an answer that arrives after a break would be a surprise.
export function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(message));
  return true;
}

export function connect() {
  socket = new WebSocket(address);
  socket.onclose = lose;
  socket.onmessage = ({ data }) => {
    retry = FIRST_RETRY;
    saidGoodbye = false;
    after(SILENCE, lose);
    const view = JSON.parse(data);
    if (view) tell(listeners.view, view);
  };
  after(SILENCE, lose);
}

function tell(those, news) {
  for (const listener of those) listener(news);
}

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

function lose(event) {
  socket.onclose = socket.onmessage = null;
  socket.close();
  saidGoodbye ||= event?.code === GOING_AWAY && event.reason === "goodbye";
  tell(listeners.lost, saidGoodbye ? "closed" : "lost");
  after(retry, connect);
  retry = Math.min(2 * retry, LAST_RETRY);
}
