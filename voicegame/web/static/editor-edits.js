// What a tap does to a board. Each function gives a new one, and the game then checks it.

const without = (object, dropped) => Object.fromEntries(Object.entries(object).filter((entry) => !dropped(...entry.map(Number))));

export const blank = (design) => ({ ...design, bridges: {}, wands: [], places: {} });

export function withWand(design, space) {
  const { wands } = design;
  return { ...design, wands: wands.includes(space) ? wands.filter((other) => other !== space) : [...wands, space] };
}

export const withBridge = (design, one, other) => ({
  ...design,
  bridges: { ...design.bridges, [Math.min(one, other)]: Math.max(one, other) },
});

export const withoutBridge = (design, space) => ({ ...design, bridges: without(design.bridges, (near) => near === space) });

// `places` are those that are shown: the board's own, or else the usual ones.
export function withPlace(design, places, space, name) {
  return { ...design, places: name === null ? without(places, (first) => first === space) : { ...places, [space]: name } };
}

// Whatever would fall off the end goes.
export function withLength(design, island) {
  const witch = Math.min(design.witch, island - 1);
  return {
    ...design,
    island,
    witch,
    bridges: without(design.bridges, (_, far) => far >= island),
    wands: design.wands.filter((space) => space < island && space !== witch),
    places: without(design.places ?? {}, (first) => first >= island),
  };
}

export function withFields(design, spin, more) {
  const at = design.spinner.indexOf(spin);
  return { ...design, spinner: more ? [...design.spinner, spin] : design.spinner.filter((_, index) => index !== at) };
}
