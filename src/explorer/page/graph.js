// The joint graph, unstored. A state is a number whose digits are the turn and each piece's site.

/**
 * @typedef {import("./data.js").Data} Data
 * @typedef {import("./data.js").Need} Need
 * @typedef {import("./data.js").Step} Step
 * @typedef {(state: number, step: Step) => void} Visit
 */

/** @param {Need} need @param {number} place */
export const accepts = (need, place) => need.places.includes(place) !== need.isShunned;

export class Graph {
  #reversed;
  #sitesByPlace;
  /** For each placement, the pattern of the goal that it fits, or -1. */
  #patterns;

  /** @param {Data} data */
  constructor(data) {
    const bases = data.pieces.map((piece) => piece.places.length);
    const product = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a * b, 1);
    this.data = data;
    this.weights = bases.map((_, piece) => product(bases.slice(piece + 1)));
    this.placements = product(bases);
    this.size = this.placements * data.turns.length;
    this.#reversed = data.tables.map(reversed);
    this.#sitesByPlace = data.pieces.map(
      ({ places }) => new Map(places.map((place, site) => [place, site])),
    );
    this.#patterns = new Int32Array(this.placements).fill(-1);
    data.goal?.patterns.forEach(({ needs }, pattern) => {
      for (const placement of this.#placementsWith(needs)) this.#patterns[placement] = pattern;
    });
  }

  /** The same, with pieces that may pass through each other. */
  unconstrained() {
    return new Graph({ ...this.data, constraints: null });
  }

  /** -1 if the piece cannot stand there. @param {number} piece @param {number} place */
  site(piece, place) {
    return this.#sitesByPlace[piece].get(place) ?? -1;
  }

  /** Whether any piece can stand there. @param {number} place */
  hasRoom(place) {
    return this.#sitesByPlace.some((sites) => sites.has(place));
  }

  /** Each piece must be able to stand on its place. @param {number[]} places */
  state(places, turn = 0) {
    return places.reduce(
      (state, place, piece) => state + this.site(piece, place) * this.weights[piece],
      turn * this.placements,
    );
  }

  /** @param {number} state */
  places(state) {
    return this.#sites(state).map((site, piece) => this.data.pieces[piece].places[site]);
  }

  /** @param {number} state */
  turn(state) {
    return Math.floor(state / this.placements);
  }

  /** Where a piece can go by itself in one move. @param {number} piece @param {number} place */
  movesFrom(piece, place) {
    const { places, table } = this.data.pieces[piece];
    return this.data.tables[table][this.site(piece, place)].map((site) => places[site]);
  }

  /** The first two pieces that may not stand as they do. @param {number} state */
  clash(state) {
    const classes = this.data.constraints?.classes;
    if (!classes) return null;
    const taken = this.places(state).map((place) => classes[place]);
    const first = taken.findIndex((own, piece) => taken.includes(own, piece + 1));
    return first < 0 ? null : [first, taken.indexOf(taken[first], first + 1)];
  }

  /** The pattern of the goal that a state fits, on a bad place or not. @param {number} state */
  pattern(state) {
    const pattern = this.#patterns[state % this.placements];
    return pattern < 0 || this.clash(state) ? null : (this.data.goal?.patterns[pattern] ?? null);
  }

  /** @param {number} state @param {number[]} bad */
  isGoal(state, bad) {
    const pattern = this.pattern(state);
    return pattern !== null && (pattern.shared === null || !bad.includes(pattern.shared));
  }

  /** Who wins a pursuit and when; null for a draw. @param {number} state */
  value(state) {
    const code = this.data.pursuit?.values[state] ?? 0;
    return code === 0 ? null : { winner: code > 0 ? 0 : 1, plies: Math.abs(code) - 1 };
  }

  /** @param {number} state @param {Visit} visit */
  successors(state, visit) {
    if (this.value(state)?.plies === 0 || this.clash(state)) return;
    const turn = this.turn(state);
    this.#spread(state, turn, (turn + 1) % this.data.turns.length, this.data.tables, visit);
  }

  /** For a graph without final states. @param {number} state @param {Visit} visit */
  predecessors(state, visit) {
    const turn = (this.turn(state) + this.data.turns.length - 1) % this.data.turns.length;
    this.#spread(state, turn, turn, this.#reversed, visit);
  }

  /** The successors, ascending. @param {number} state */
  next(state) {
    const states = /** @type {number[]} */ ([]);
    this.successors(state, (next) => states.push(next));
    return states.sort((a, b) => a - b);
  }

  /** The successor that has the pieces where `other` has them. @param {number} state @param {number} other */
  stepTo(state, other) {
    return this.next(state).find((next) => (next - other) % this.placements === 0);
  }

  /** @param {number} state */
  #sites(state) {
    const { pieces } = this.data;
    return this.weights.map(
      (weight, piece) => Math.floor(state / weight) % pieces[piece].places.length,
    );
  }

  /** @param {Need[]} needs */
  #placementsWith(needs) {
    let sums = [0];
    needs.forEach((need, piece) => {
      const places = this.data.pieces[piece].places.filter((place) => accepts(need, place));
      const digits = places.map((place) => this.site(piece, place) * this.weights[piece]);
      sums = sums.flatMap((sum) => digits.map((digit) => sum + digit));
    });
    return sums;
  }

  /**
   * @param {number} state
   * @param {number} turn Whose steps are taken.
   * @param {number} landing The turn of the states visited.
   * @param {number[][][]} tables
   * @param {Visit} visit
   */
  #spread(state, turn, landing, tables, visit) {
    const { pieces, turns } = this.data;
    const isFree = this.data.constraints === null;
    const sites = this.#sites(state);
    const before = this.places(state);
    const after = [...before];
    /** @type {(step: Step, index: number, sum: number) => void} */
    const combine = (step, index, sum) => {
      const { piece, table } = step[index];
      const { places } = pieces[piece];
      const weight = this.weights[piece];
      const others = sum - sites[piece] * weight;
      const isLast = index + 1 === step.length;
      for (const site of tables[table][sites[piece]]) {
        const next = others + site * weight;
        after[piece] = places[site];
        if (!isLast) combine(step, index + 1, next);
        else if (next !== state && (isFree || this.#allows(before, after))) visit(next, step);
      }
      after[piece] = before[piece];
    };
    const unmoved = (state % this.placements) + landing * this.placements;
    for (const step of turns[turn].steps) combine(step, 0, unmoved);
  }

  /** @param {number[]} before @param {number[]} after */
  #allows(before, after) {
    if (!this.data.constraints) return true;
    const { classes, crossings } = this.data.constraints;
    for (let a = 1; a < after.length; a++) {
      for (let b = 0; b < a; b++) {
        if (classes && classes[after[a]] === classes[after[b]]) return false;
        const aEnters = after[a] !== before[a] && after[a] === before[b];
        const bEnters = after[b] !== before[b] && after[b] === before[a];
        if (!crossings[Number(aEnters)][Number(bEnters)]) return false;
      }
    }
    return true;
  }
}

/** @param {number[][]} table */
function reversed(table) {
  const sources = table.map(() => /** @type {number[]} */ ([]));
  table.forEach((ends, from) => ends.forEach((to) => sources[to].push(from)));
  return sources;
}
