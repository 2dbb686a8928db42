// Decides which touches are answers. It knows no page and no clock: times are given, in milliseconds.
//
// Touches with gaps shorter than her `ignore_repeats` are one burst. A burst gives at most one answer, and
// only to the question that was open when it began. That covers a double tap, a tremor and a resting palm,
// and still lets her feel her way from a miss to a tile.

// A finger that lands this soon after other options or another menu item have appeared was already on its way.
const REACTION = 300;

export class Touches {
  #question = 0;
  #keys = "";
  #shownAt = -Infinity;
  #gap = 0;
  // A scan changes the menu's one tile in place, while the options stay.
  #item = { key: "", shownAt: -Infinity };
  // The question that this burst may answer, or 0 once it has answered. `gap` is of the child who began it.
  #burst = { question: 0, gap: 0, lastAt: -Infinity };
  /** @type {Set<number | string>} The contacts that keep the burst going for as long as they stay down. */
  #resting = new Set();

  /**
   * @param {number} question The open one's id, or 0.
   * @param {string[]} keys Those of the options on the screen.
   * @param {number} gap
   * @param {number} now
   */
  show(question, keys, gap, now) {
    const shown = JSON.stringify(keys);
    if (shown !== this.#keys) this.#shownAt = now;
    this.#question = question;
    this.#keys = shown;
    this.#gap = gap;
  }

  /**
   * @param {string} key That of the menu's item on the screen, or "".
   * @param {number} now
   */
  showItem(key, now) {
    if (key !== this.#item.key) this.#item = { key, shownAt: now };
  }

  /**
   * @param {number | string} contact
   * @param {string} key That of the tile under it, or "".
   * @param {boolean} isOnOptions Elsewhere, a thumb may hold the tablet without locking her out.
   * @param {number} now
   */
  down(contact, key, isOnOptions, now) {
    if (!this.#resting.size && now - this.#burst.lastAt >= this.#burst.gap) {
      const question = now - this.#shownAt < REACTION ? 0 : this.#question;
      this.#burst = { question, gap: this.#gap, lastAt: now };
    }
    if (key && key === this.#item.key && now - this.#item.shownAt < REACTION) this.#burst.question = 0;
    this.#burst.lastAt = now;
    if (isOnOptions) this.#resting.add(contact);
  }

  /**
   * @param {number | string} contact
   * @param {number} now
   */
  up(contact, now) {
    if (this.#resting.delete(contact)) this.#burst.lastAt = now;
  }

  /**
   * For when the page will not hear of their ends.
   * @param {number} now
   */
  allUp(now) {
    for (const contact of this.#resting) this.up(contact, now);
  }

  get canAnswer() {
    return this.#question !== 0 && this.#burst.question === this.#question;
  }

  /** Gives the question that the burst has now answered, or 0 if it may not. */
  answer() {
    if (!this.canAnswer) return 0;
    this.#burst.question = 0;
    return this.#question;
  }
}
