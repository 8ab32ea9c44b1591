// A step in the making. The reader chooses one piece's move at a time.

/**
 * @typedef {import("./graph.js").Graph} Graph
 * @typedef {{ state: number, places: number[], movers: number[] }} Offer One legal step.
 */

/** It is never changed in place. */
export class Draft {
  #offers;

  /** A draft with nothing chosen, among the steps from `state`. @param {Graph} graph @param {number} state */
  static from(graph, state) {
    const offers = /** @type {Offer[]} */ ([]);
    graph.successors(state, (next, step) => {
      offers.push({
        state: next,
        places: graph.places(next),
        movers: step.map(({ piece }) => piece),
      });
    });
    return new Draft(offers.sort((a, b) => a.state - b.state));
  }

  /**
   * @param {Offer[]} offers
   * @param {Map<number, number>} chosen The place chosen for each piece so far.
   * @param {number | null} held The piece that the reader has taken up.
   */
  constructor(offers = [], chosen = new Map(), held = null) {
    this.#offers = offers;
    this.chosen = chosen;
    this.held = held;
    /** The steps that agree with what is chosen. */
    this.open = offers.filter(({ movers, places }) =>
      [...chosen].every(([piece, place]) => movers.includes(piece) && places[piece] === place),
    );
    const movers = new Set(this.open.flatMap((offer) => offer.movers));
    /** The pieces whose move can be chosen next. */
    this.awaited = [...movers].filter((piece) => !chosen.has(piece)).sort();
    /** The piece that a click on a place moves, if that is clear. */
    this.active = held ?? (this.awaited.length === 1 ? this.awaited[0] : null);
  }

  get isBlank() {
    return this.chosen.size === 0 && this.held === null;
  }

  /** The active piece, or failing one, all that are awaited. */
  get due() {
    return this.active === null ? this.awaited : [this.active];
  }

  /** Whether `piece` has a part in any step. @param {number} piece */
  canHold(piece) {
    return this.#offers.some((offer) => offer.movers.includes(piece));
  }

  /** Where `piece` can go, beside what is chosen. @param {number} piece */
  options(piece) {
    const own = this.open.filter((offer) => offer.movers.includes(piece));
    return new Set(own.map((offer) => offer.places[piece]));
  }

  /** Takes a piece up, and forgets any move that was chosen for it. @param {number} piece */
  holding(piece) {
    const others = [...this.chosen].filter(([other]) => other !== piece);
    return new Draft(this.#offers, new Map(others), piece);
  }

  /** @param {number} piece @param {number} place */
  choosing(piece, place) {
    return new Draft(this.#offers, new Map([...this.chosen, [piece, place]]));
  }

  released() {
    return new Draft(this.#offers, this.chosen);
  }

  cleared() {
    return new Draft(this.#offers);
  }
}
