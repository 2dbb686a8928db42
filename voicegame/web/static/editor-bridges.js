// The editor's bridges. Each runs from corner to corner of the spaces' cells, and so passes under no space.

/** @typedef {number[]} Pair Across and down. */

// In the drawing's units: from the edge of the sea, from a space's centre to an arrowhead, and a bend's size.
const [MARGIN, SHORT_OF, BEND] = [8, 46, 45];
// What a corner costs, in steps: on the edge of the sea, and for each bridge that has taken it.
const [ON_EDGE, TAKEN] = [0.6, 3];
const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/** @param {Pair} cell */
const cornersOf = ([column, row]) => [[column, row], [column + 1, row], [column, row + 1], [column + 1, row + 1]];

/** @type {(from: Pair, to: Pair, length: number) => Pair} */
function towards(from, to, length) {
  const share = length / Math.hypot(to[0] - from[0], to[1] - from[1]);
  return from.map((at, axis) => at + share * (to[axis] - at));
}

/**
 * Each bridge's SVG path, and the place and heading of its arrowhead.
 * @param {Pair[][]} bridges The cells of each one's near and far end.
 * @param {Pair} grid The number of columns and rows.
 * @param {Pair} size That of a cell.
 */
export function bridgeLines(bridges, grid, size) {
  /** @type {Map<string, number>} */
  const taken = new Map();
  return bridges.map(([near, far]) => {
    const corners = cheapestWay(near, far, grid, taken);
    for (const corner of corners) taken.set(`${corner}`, (taken.get(`${corner}`) ?? 0) + 1);
    const [start, centre] = [near, far].map((cell) => cell.map((index, axis) => (index + 0.5) * size[axis]));
    const between = corners.map((corner) =>
      corner.map((index, axis) => Math.max(MARGIN, Math.min(index * size[axis], grid[axis] * size[axis] - MARGIN))),
    );
    const last = between[between.length - 1];
    const end = towards(centre, last, SHORT_OF);
    const turn = (Math.atan2(centre[1] - last[1], centre[0] - last[0]) * 180) / Math.PI;
    return { d: rounded([start, ...between, end]), end, turn };
  });
}

/**
 * The corners from one cell to another, by Dijkstra's method.
 * @param {Pair} near
 * @param {Pair} far
 * @param {Pair} grid
 * @param {Map<string, number>} taken
 * @returns {Pair[]}
 */
function cheapestWay(near, far, grid, taken) {
  /** @param {Pair} corner */
  const price = (corner) =>
    1 + TAKEN * (taken.get(`${corner}`) ?? 0) + (corner.some((index, axis) => index % grid[axis] === 0) ? ON_EDGE : 0);
  const goals = cornersOf(far).map(String);
  const open = cornersOf(near).map((corner) => ({ corner, way: [corner], cost: price(corner) }));
  const seen = new Set();
  for (;;) {
    const [{ corner, way, cost }] = open.sort((a, b) => a.cost - b.cost).splice(0, 1);
    if (goals.includes(`${corner}`)) return way;
    if (seen.has(`${corner}`)) continue;
    seen.add(`${corner}`);
    for (const step of STEPS) {
      const next = corner.map((index, axis) => index + step[axis]);
      if (next.some((index, axis) => index < 0 || index > grid[axis])) continue;
      open.push({ corner: next, way: [...way, next], cost: cost + price(next) });
    }
  }
}

/** @param {Pair[]} points */
function rounded(points) {
  const bends = points.slice(1, -1).map((point, index) => {
    const [before, after] = [points[index], points[index + 2]].map((other) =>
      towards(point, other, Math.min(BEND, 0.6 * Math.hypot(other[0] - point[0], other[1] - point[1]))),
    );
    return `L${before}Q${point} ${after}`;
  });
  return `M${points[0]}${bends.join("")}L${points.at(-1)}`;
}
