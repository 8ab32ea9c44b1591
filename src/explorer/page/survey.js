// All that search finds for one start and one set of bad places.

import { causeOfNo } from "./cause.js";
import { search } from "./search.js";

/**
 * @typedef {import("./graph.js").Graph} Graph
 * @typedef {import("./search.js").Search} Search
 */

export class Survey {
  /** Why pieces that cooperate cannot reach their goal. @type {string | null} */
  cause = null;

  /**
   * @param {Graph} graph
   * @param {number} start
   * @param {number[]} bad
   * @param {Survey | null} last Its searches serve again, if they began at the same states.
   * @returns {import("./search.js").Work<Survey>}
   */
  static *of(graph, start, bad, last) {
    let fromStart = last?.start === start ? last.fromStart : null;
    fromStart ??= yield* search(graph.size, [start], graph.successors.bind(graph));
    const cooperate = graph.data.goal !== null && graph.data.pursuit === null;
    let toGoal = last?.bad.join() === bad.join() ? last.toGoal : null;
    if (cooperate && !toGoal) {
      const goals = [...Array(graph.size).keys()].filter((state) => graph.isGoal(state, bad));
      toGoal = yield* search(graph.size, goals, graph.predecessors.bind(graph));
    }
    const survey = new Survey(graph, start, bad, fromStart, toGoal);
    if (cooperate && survey.remaining(start) === null) survey.cause = yield* causeOfNo(survey);
    return survey;
  }

  /** @param {Graph} graph @param {number} start @param {number[]} bad @param {Search} fromStart @param {Search | null} toGoal */
  constructor(graph, start, bad, fromStart, toGoal) {
    this.graph = graph;
    this.start = start;
    this.bad = bad;
    this.fromStart = fromStart;
    this.toGoal = toGoal;
    /** The places, bad ones too, on which the pieces can come together. */
    this.gatherings = this.#gatherings();
    /** The command's shortest path, or its line of best play. Just the start if there is none. */
    this.line = graph.data.pursuit ? this.#bestPlay() : this.#shortestPath();
  }

  /** The steps to the goal, or the plies to a capture; null if there is none. @param {number} state */
  remaining(state) {
    if (!this.toGoal) return this.graph.value(state)?.plies ?? null;
    return this.toGoal.depth[state] >= 0 ? this.toGoal.depth[state] : null;
  }

  /** The steps from the start; null if it does not reach `state`. @param {number} state */
  depth(state) {
    return this.fromStart.depth[state] >= 0 ? this.fromStart.depth[state] : null;
  }

  /** The greater, the better the step to `next` is for whoever makes it. @param {number} state @param {number} next */
  merit(state, next) {
    const remaining = this.remaining(next);
    if (remaining === null) return 0;
    // A quick win is best and a quick loss is worst; a draw lies between.
    const winner = this.graph.value(next)?.winner;
    const isLoss = winner !== undefined && winner !== this.graph.turn(state);
    return (isLoss ? -1 : 1) / (remaining + 1);
  }

  /** `states`, which follow `state`, best first. @param {number} state @param {number[]} states */
  ranked(state, states) {
    return states.toSorted((a, b) => this.merit(state, b) - this.merit(state, a) || a - b);
  }

  /** Best play. Among steps that keep a draw, the one that sets the most traps. @param {number} state */
  reply(state) {
    const { graph } = this;
    const steps = this.ranked(state, graph.next(state));
    if (graph.value(state)) return steps[0];
    const danger = (/** @type {number} */ next) => {
      const answers = graph.next(next);
      return answers.filter((answer) => this.merit(next, answer) < 0).length / answers.length;
    };
    const draws = steps.filter((next) => !graph.value(next));
    return draws.reduce((best, next) => (danger(next) > danger(best) ? next : best));
  }

  #gatherings() {
    const places = new Set(/** @type {number[]} */ ([]));
    for (const layer of this.fromStart.layers) {
      for (const state of layer) {
        const shared = this.graph.pattern(state)?.shared ?? null;
        if (shared !== null) places.add(shared);
      }
    }
    return [...places].sort((a, b) => a - b);
  }

  /** It ends at the lowest of the nearest goals, and goes back through each lowest parent. */
  #shortestPath() {
    const steps = this.remaining(this.start);
    if (steps === null) return [this.start];
    const goals = this.fromStart.layers[steps].filter((state) => this.remaining(state) === 0);
    const path = [goals.reduce((a, b) => Math.min(a, b))];
    for (let depth = steps - 1; depth >= 0; depth--) {
      let lowest = Infinity;
      this.graph.predecessors(path[0], (earlier) => {
        if (this.depth(earlier) === depth) lowest = Math.min(lowest, earlier);
      });
      path.unshift(lowest);
    }
    return path;
  }

  #bestPlay() {
    const line = [this.start];
    while (this.remaining(line[line.length - 1])) line.push(this.reply(line[line.length - 1]));
    return line;
  }
}
