// Draws the close-up. All words go in as text, never as markup.

/**
 * @typedef {{key: string, label: string, picture: string, emoji: string}} Tile
 * @typedef {object} CloseUp
 * @property {string} scene
 * @property {string} words
 * @property {number} moves
 * @property {number} question
 * @property {Tile[]} options
 * @property {Tile | null} reading
 * @property {boolean} anywhere
 * @property {number} hold
 * @property {number} ignore_repeats
 */

// Milliseconds for which a scene stays, so that quick moves cannot make the screen flash.
const SCENE_STAYS = 700;
// With more options than this, the scene gives up some of its room.
const CROWD = 4;
const SMALLEST_WORD = 14;

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();
/** @type {CloseUp | null} */
let latest = null;
let drawnMoves = 0;
let sceneStays = false;

/** @param {CloseUp} view */
export function draw(view) {
  latest = view;
  drawScene();
  const { options, reading } = view;
  const isInMenu = reading && !options.some(({ key }) => key === reading.key);
  const changes = [drawTiles(part("options"), options), drawTiles(part("menu-item"), isInMenu ? [reading] : [])];
  if (changes.includes(true)) layOut();
  for (const tile of tilesIn(document.body)) tile.setAttribute("aria-current", String(tile.value === reading?.key));
  part("options").dataset.question = String(view.question);
}

export function layOut() {
  const options = part("options");
  const count = options.children.length;
  options.parentElement?.classList.toggle("crowded", count > CROWD);
  /** @param {number} columns */
  const side = (columns) => Math.min(options.clientWidth / columns, options.clientHeight / Math.ceil(count / columns));
  let best = 1;
  for (let columns = 2; columns <= count; columns++) if (side(columns) > side(best)) best = columns;
  options.style.setProperty("--columns", String(best));
  fitWords(options);
  fitWords(part("menu-item"));
}

/** @param {HTMLElement} parent */
const tilesIn = (parent) => [...parent.querySelectorAll("button")];

/**
 * @param {HTMLElement} element
 * @param {unknown} content
 */
function isNew(element, content) {
  const before = drawn.get(element);
  drawn.set(element, JSON.stringify(content));
  return drawn.get(element) !== before;
}

function drawScene() {
  if (sceneStays || !latest) return;
  const { scene, words, moves } = latest;
  if (!isNew(part("scene"), [scene, words, moves])) return;
  const shown = scene ? parsed(scene) : span("", words);
  shown.classList.toggle("moved", moves > drawnMoves);
  part("scene").replaceChildren(shown);
  drawnMoves = moves;
  sceneStays = true;
  setTimeout(() => {
    sceneStays = false;
    drawScene();
  }, SCENE_STAYS);
}

/**
 * Gives whether they have changed.
 * @param {HTMLElement} parent
 * @param {Tile[]} tiles
 */
function drawTiles(parent, tiles) {
  if (!isNew(parent, tiles)) return false;
  parent.replaceChildren(
    ...tiles.map(({ key, label, picture, emoji }) => {
      const figure = span("picture", emoji && hasEmoji(emoji) ? span("emoji", emoji) : parsed(picture));
      figure.setAttribute("aria-hidden", "true");
      const tile = Object.assign(document.createElement("button"), { className: "tile", value: key });
      tile.append(span("face", figure, span("word", span("", label))));
      return tile;
    }),
  );
  return true;
}

/**
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function span(className, ...children) {
  const element = Object.assign(document.createElement("span"), { className });
  element.append(...children);
  return element;
}

/** @param {string} svg */
const parsed = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;

/**
 * A device that lacks an emoji draws a box in the colour of the pen. An emoji brings its own colours.
 * @param {string} emoji
 */
function hasEmoji(emoji) {
  const font = `20px ${getComputedStyle(document.body).getPropertyValue("--emoji-fonts")}`;
  const [red, blue] = ["#f00", "#00f"].map((fillStyle) => {
    const pen = Object.assign(document.createElement("canvas"), { width: 24, height: 24 }).getContext("2d");
    if (!pen) return [];
    Object.assign(pen, { fillStyle, font }).fillText(emoji, 0, 20);
    return [...pen.getImageData(0, 0, 24, 24).data];
  });
  return red.some(Boolean) && red.every((value, index) => value === blue[index]);
}

/**
 * Gives all the words the largest size at which each fits. A word is broken only if it would else be tiny.
 * @param {HTMLElement} parent
 */
function fitWords(parent) {
  const boxes = tilesIn(parent).map((tile) => /** @type {HTMLElement} */ (tile.querySelector(".word")));
  if (!boxes.length) return;
  /** @param {HTMLElement} box */
  const overflows = (box) => {
    const words = /** @type {HTMLElement} */ (box.firstElementChild);
    return words.offsetWidth > box.clientWidth || words.offsetHeight > box.clientHeight;
  };
  for (const isBroken of [false, true]) {
    for (const box of boxes) box.classList.toggle("broken", isBroken);
    for (let size = Math.min(0.8 * boxes[0].clientHeight, innerHeight / 6); ; size *= 0.92) {
      for (const box of boxes) box.style.fontSize = `${Math.max(size, SMALLEST_WORD)}px`;
      if (!boxes.some(overflows)) return;
      if (size <= SMALLEST_WORD) break;
    }
  }
}
