// What one operation reads from storage: a little that is always sent, and what it has asked for.
import { entropy } from "../bytes.js";
import { now } from "../clock.js";
import { device } from "../device.js";
import * as engine from "../engine/client.js";
import { state } from "../state.js";
import * as early from "../store/early.js";
import * as games from "../store/games.js";
import * as settings from "../store/settings.js";
import * as storage from "../store/storage.js";
import { readIndex } from "./game-index.js";

export class Reading {
  /** @type {Need[]} */
  #needs = [];
  /** What was stored when the player said yes. A yes holds only for that. */
  #agreedTo = "";

  /** @param {keyof Transactions} op */
  constructor(op) {
    this.op = op;
  }

  /**
   * `isCurrent` tells afterwards whether storage still holds the same, since another tab may write
   * while the engine is thinking.
   * @param {string | null} shown the game on the table
   * @returns {Promise<{context: Context, isCurrent: (changes?: Changes) => boolean}>}
   */
  async take(shown) {
    await storage.reading.prepare();
    const isOfAll = this.#needs.some((need) => need.index);
    if (isOfAll) await readIndex();
    const searches = this.#needs.flatMap(({ search }) => search ?? []);
    const found = Object.assign({}, ...searches.map(games.containing));
    const stored = this.#stored();
    const text = JSON.stringify(stored);
    const context = {
      ...stored,
      games: isOfAll ? games.texts() : { ...stored.games, ...found },
      searches: isOfAll ? [""] : searches,
      shown,
      storedGames: games.countUpToTen(),
      now: now(),
      entropy: entropy(),
      device: device(),
      confirmed: this.#agreedTo === text,
      unavailable: engine.unavailable(),
    };
    // Of the whole history only what is to change counts, or a busy tab could hold this one up.
    /** @param {Partial<Changes>} changes */
    const isCurrent = ({ save, cache, exchange } = {}) =>
      text === this.#text() &&
      Object.keys({ ...found, ...save, ...cache, ...exchange }).every(
        (id) => !(id in context.games) || games.text(id) === context.games[id],
      );
    return { context, isCurrent };
  }

  /**
   * Reading more does not take a yes back.
   * @param {Need} need
   */
  add(need) {
    const wasAgreed = this.#agreedTo === this.#text();
    this.#needs.push(need);
    if (wasAgreed) this.agree();
  }

  agree() {
    this.#agreedTo = this.#text();
  }

  #text = () => JSON.stringify(this.#stored());

  #stored() {
    const slots = games.slots();
    const documents = this.#needs.flatMap(({ document }) => document ?? []);
    return {
      slots,
      games: games.texts([...Object.values(slots), state.table.id]),
      settings: settings.stored(),
      documents: Object.fromEntries(documents.map((key) => [key, storage.read(key)])),
      early: this.op === "games.open" ? early.all() : {},
    };
  }
}
