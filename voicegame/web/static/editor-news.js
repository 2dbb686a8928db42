// What becomes of the editor's draft when its saved board, or a child whom it names, changes somewhere else.

import { nameNow } from "./children-names.js";
import { request } from "./link.js";

/**
 * @typedef {import("./children-names.js").Known} Known
 * @typedef {Known & { former: string[] }} Followed
 * @typedef {{ game: string, flag: string, design: object, savedAs: string, saved: string, children?: Followed[] }} Draft
 * @typedef {{ name: string, flags: { name: string, offers: { key: string }[] }[] }} Game
 * @typedef {{ children: Known[], games: Game[] }} Home
 * @typedef {object} News
 * @property {Draft | null} draft Null if it held nothing but a board that is gone.
 * @property {string} told For the grown-up. Empty if the draft is as it was.
 * @property {string[]} removed The names of the children who have been removed.
 */

const KEPT = "Your changes are still here, and are not saved yet.";

const folded = (/** @type {string} */ text) => text.normalize("NFKD").replace(/[^\p{L}\p{N}\p{So}]/gu, "").toLowerCase();

/** Loosely, for what the game has not checked. @type {(text: string, names: string[]) => boolean} */
export const mayName = (text, names) => names.some((name) => folded(text).includes(folded(name)));

/** @type {(before: Followed[], latest: Known[]) => { children: Followed[], removed: string[] }} */
export function followed(before, latest) {
  const namesOf = (/** @type {string | undefined} */ now) =>
    before.filter(({ name }) => nameNow(name, before, latest) === now).flatMap(({ name, former }) => [name, ...former]);
  const children = latest.map(({ id, name }) => ({ id, name, former: namesOf(name).filter((old) => old !== name) }));
  return { children, removed: namesOf(undefined) };
}

/** Gives null while the game is out of reach. @type {(draft: Draft, home: Home) => Promise<News | null>} */
export async function newsFor(draft, home) {
  const { game, flag, design, savedAs, saved } = draft;
  const { children, removed } = followed(draft.children ?? [], home.children);
  const next = { ...draft, children };
  let told = "";
  for (const name of removed) {
    const { result } = await request("review board", { game, design: next.design, without: [name] });
    if (!result) return null;
    if (JSON.stringify(result.design) === JSON.stringify(next.design)) continue;
    Object.assign(next, result, savedAs ? {} : { saved: "" });
    told = "A child was removed, so that name is taken out of this board.";
  }
  if (!savedAs) return { draft: next, told, removed };

  const isUntouched = JSON.stringify(design) === saved;
  const unsaved = { ...next, savedAs: "", saved: "" };
  const offers = home.games.find(({ name }) => name === game)?.flags.find(({ name }) => name === flag)?.offers;
  if (!offers?.some(({ key }) => key === savedAs)) {
    const gone = "The saved board was renamed or deleted somewhere else.";
    return isUntouched ? { draft: null, told: gone, removed } : { draft: unsaved, told: `${gone} ${KEPT}`, removed };
  }
  const { result: stored } = await request("open board", { game, key: savedAs });
  if (!stored) return null;
  const now = JSON.stringify(stored.design);
  if (now === saved) return { draft: next, told, removed };
  const changed = "The saved board was changed somewhere else.";
  if (isUntouched) return { draft: { ...next, ...stored, saved: now }, told: `${changed} This is how it is now.`, removed };
  return { draft: unsaved, told: `${changed} ${KEPT}`, removed };
}
