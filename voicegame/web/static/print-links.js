// The other forms of a board's sheets, as links to go beside its Print link.

const FORMS = [
  { text: "PDF", path: "print.pdf", paper: "plain" },
  { text: "Braille", path: "print", paper: "swell" },
  { text: "Braille PDF", path: "print.pdf", paper: "swell" },
];

/**
 * Each opens a tab of its own, which tells the reason if the game refuses.
 * @param {Record<string, string>} query The game, and its board.
 * @param {string} board Its name, which tells one board's links from another's.
 */
export function printLinks(query, board) {
  return FORMS.map(({ text, path, paper }) =>
    Object.assign(document.createElement("a"), {
      href: `${path}?${new URLSearchParams({ ...query, paper })}`,
      target: "_blank",
      className: "button plain",
      textContent: text,
      ariaLabel: `${text} of ${board}`,
    }),
  );
}
