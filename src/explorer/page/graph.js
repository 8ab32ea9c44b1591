// The joint graph, as the command wrote it into the page. No rule of any game is known here.

/**
 * A site is the number of a square that is not a wall. A state is a number whose digits, in base
 * "number of sites", are the turn and then each piece's site.
 *
 * @typedef {{ piece: number, table: number }} Motion
 * @typedef {object} Data
 * @property {string | null} source
 * @property {string} setting
 * @property {string} rules
 * @property {number} rows
 * @property {string[]} files
 * @property {{ name: string, file: number, rank: number }[]} sites
 * @property {number[]} order The sites, as the rows and columns of the matrix.
 * @property {string[]} pieces
 * @property {number[]} start
 * @property {number[]} bad
 * @property {number[][][]} tables For each table and site, the sites that one move leads to.
 * @property {Motion[][][]} turns For each turn its steps, and for each step the pieces that move.
 * @property {{ sides: string[], values: number[] } | null} pursuit A value is 0 for a draw, and
 *   else the plies plus one, negative if the second side wins.
 */

export class Graph {
  /** @param {Data} data */
  constructor(data) {
    this.data = data;
    this.base = data.sites.length;
    this.weights = data.pieces.map((_, piece) => this.base ** (data.pieces.length - 1 - piece));
    this.placements = this.base ** data.pieces.length;
    this.size = this.placements * data.turns.length;
    this.reversed = data.tables.map((table) => {
      const sources = table.map(() => /** @type {number[]} */ ([]));
      table.forEach((targets, from) => targets.forEach((to) => sources[to].push(from)));
      return sources;
    });
  }

  /** @param {number[]} sites */
  state(sites, turn = 0) {
    return sites.reduce(
      (state, site, piece) => state + site * this.weights[piece],
      turn * this.placements,
    );
  }

  /** @param {number} state */
  sites(state) {
    return this.weights.map((weight) => Math.floor(state / weight) % this.base);
  }

  /** @param {number} state */
  turn(state) {
    return Math.floor(state / this.placements);
  }

  /** @param {number} state */
  names(state) {
    return this.sites(state).map((site) => this.data.sites[site].name);
  }

  /** The site on which all the pieces stand, or -1. @param {number} state */
  gathering(state) {
    const [first, ...others] = this.sites(state);
    return others.every((site) => site === first) ? first : -1;
  }

  /** The states, one a turn, with all the pieces on `site`. @param {number} site */
  gatheredOn(site) {
    return this.data.turns.map((_, turn) =>
      this.state(
        this.weights.map(() => site),
        turn,
      ),
    );
  }

  /** Who wins a pursuit and when; null for a draw. @param {number} state */
  value(state) {
    const code = this.data.pursuit?.values[state] ?? 0;
    return code === 0 ? null : { winner: code > 0 ? 0 : 1, plies: Math.abs(code) - 1 };
  }

  /** The tables by which a piece ever moves. @param {number} piece */
  tablesOf(piece) {
    const motions = this.data.turns.flat(2).filter((motion) => motion.piece === piece);
    return motions.map((motion) => this.data.tables[motion.table]);
  }

  /** @param {number} state @param {(next: number) => void} visit */
  successors(state, visit) {
    if (this.value(state)?.plies === 0) return;
    const turn = this.turn(state);
    this.#spread(state, turn, (turn + 1) % this.data.turns.length, this.data.tables, visit);
  }

  /** For a graph without final states. @param {number} state @param {(earlier: number) => void} visit */
  predecessors(state, visit) {
    const turn = (this.turn(state) + this.data.turns.length - 1) % this.data.turns.length;
    this.#spread(state, turn, turn, this.reversed, visit);
  }

  /**
   * @param {number} state
   * @param {number} turn Whose steps are taken.
   * @param {number} landing The turn of the states visited.
   * @param {number[][][]} tables
   * @param {(next: number) => void} visit
   */
  #spread(state, turn, landing, tables, visit) {
    const sites = this.sites(state);
    /** @type {(step: Motion[], index: number, sum: number) => void} */
    const combine = (step, index, sum) => {
      const { piece, table } = step[index];
      for (const site of tables[table][sites[piece]]) {
        const next = sum + (site - sites[piece]) * this.weights[piece];
        if (index + 1 < step.length) combine(step, index + 1, next);
        else if (next !== state) visit(next);
      }
    };
    for (const step of this.data.turns[turn]) combine(step, 0, this.state(sites, landing));
  }
}
