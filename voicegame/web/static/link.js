// The connection to the game. It mends itself, and the game sends the whole view to each new one.

const SILENCE = 10_000; // The game sends something every four seconds.
const FIRST_RETRY = 250;
const LAST_RETRY = 3_000;

export function connect({ onView, onLost }) {
  const address = new URL("socket", location.href);
  address.protocol = "ws:";
  let socket;
  let timer;
  let retry = FIRST_RETRY;

  function after(delay, action) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function open() {
    socket = new WebSocket(address);
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      retry = FIRST_RETRY;
      after(SILENCE, lose);
      const view = JSON.parse(data);
      if (view) onView(view);
    };
    after(SILENCE, lose);
  }

  function lose() {
    socket.onclose = socket.onmessage = null;
    socket.close();
    onLost();
    after(retry, open);
    retry = Math.min(2 * retry, LAST_RETRY);
  }

  open();
  // Nothing is queued: an answer that arrives after a break would be a surprise.
  return function send(message) {
    if (socket.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  };
}
