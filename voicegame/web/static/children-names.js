// Following a child from one list of the children to the next.

/** @typedef {{ id: string, name: string }} Known */

/**
 * What she is called now, or undefined if she is removed. Her id outlasts a renaming, and her name a restart.
 * @param {string | undefined} name
 * @param {Known[]} before
 * @param {Known[]} latest
 */
export function nameNow(name, before, latest) {
  const id = before.find((child) => child.name === name)?.id;
  const isNew = (/** @type {Known} */ child) => !before.some((old) => old.id === child.id);
  return (latest.find((child) => child.id === id) ?? latest.find((child) => child.name === name && isNew(child)))?.name;
}
