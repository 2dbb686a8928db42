// Drawing, for all screens. Only what differs is touched, so that the focus stays where it is and a
// screen reader hears only the news. All words go in as text, never as markup.

export const $ = (id) => document.getElementById(id);

const drawn = new WeakMap();

export function changed(element, value) {
  const now = JSON.stringify(value);
  if (drawn.get(element) === now) return false;
  drawn.set(element, now);
  return true;
}

export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Lines that are already there stay, so that the story grows without being read out again.
export function lines(parent, tag, texts) {
  const old = [...parent.children];
  let kept = 0;
  while (kept < old.length && old[kept].textContent === texts[kept]) kept++;
  for (const line of old.slice(kept)) line.remove();
  parent.append(...texts.slice(kept).map((textContent) => make(tag, { textContent })));
}

// A list follows the game only when the game's value changes, so a half-made correction is left alone.
export function fields(parent, wanted) {
  if (changed(parent, wanted.map(({ name }) => name))) {
    parent.replaceChildren(
      ...wanted.flatMap(({ name }, index) => {
        const id = `${parent.id}-${index}`;
        return [make("label", { htmlFor: id }), make("select", { id, name })];
      }),
    );
  }
  parent.querySelectorAll("select").forEach((select, index) => {
    const { label, value, options } = wanted[index];
    write(select.previousSibling, label);
    if (changed(select, [value, options])) {
      select.replaceChildren(...options.map(({ key, label }) => new Option(label, key, key === value)));
      select.value = value;
    }
  });
}

// Each reason stands under its list, and belongs to it for a screen reader too.
export function problems(parent, wanted) {
  parent.querySelectorAll("select").forEach((select, index) => {
    const { problem } = wanted[index];
    const id = `${select.id}-problem`;
    if (!problem) $(id)?.remove();
    else if (!$(id)) select.after(make("p", { id, className: "problem" }));
    select.setAttribute("aria-invalid", Boolean(problem));
    if (!problem) return select.removeAttribute("aria-describedby");
    select.setAttribute("aria-describedby", id);
    if ($(id).textContent === problem) return;
    write($(id), problem);
    $(id).scrollIntoView({ block: "nearest" });
  });
}
