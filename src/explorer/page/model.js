// All that the reader has set, chosen and played. The views draw it, and change it only through here.

import { within } from "./dom.js";
import { pathTo, search } from "./search.js";

/**
 * @typedef {import("./graph.js").Graph} Graph
 * @typedef {import("./address.js").Setup} Setup
 * @typedef {"setup" | "layer" | "trail" | "pointer"} Change Each implies those after it.
 */

/** @type {Change[]} */
const CHANGES = ["setup", "layer", "trail", "pointer"];

export class Model {
  /** @type {{ change: Change, react: () => void }[]} */
  #watchers = [];
  #timer = 0;
  /** The states walked so far. The board shows the last. @type {number[]} */
  trail = [];
  /** @type {number | null} */
  pointed = null;
  /** The deepest layer of the search that is shown. */
  layer = 0;
  /** The turn that the reader plays in a pursuit; the page answers in the other. @type {number | null} */
  side = null;
  /** What is running by itself. @type {"search" | "line" | "reply" | null} */
  playing = null;

  /** @param {Graph} graph @param {Setup} setup */
  constructor(graph, setup) {
    this.graph = graph;
    this.setup = setup;
    this.fromStart = this.toGoal = search(0, [], () => {});
  }

  get start() {
    return this.graph.state(this.setup.start);
  }

  get current() {
    return this.trail[this.trail.length - 1];
  }

  get isPursuit() {
    return this.graph.data.pursuit !== null;
  }

  get stepNoun() {
    return this.isPursuit ? "ply" : "move";
  }

  /** Calls `react` after `change`, and after every greater one. @param {Change} change @param {() => void} react */
  on(change, react) {
    this.#watchers.push({ change, react });
  }

  /** @param {Change} change */
  changed(change) {
    for (const watcher of this.#watchers) {
      if (CHANGES.indexOf(watcher.change) >= CHANGES.indexOf(change)) watcher.react();
    }
  }

  /** @param {Partial<Setup>} edits */
  setUp(edits) {
    const { graph } = this;
    this.#stop();
    this.setup = { ...this.setup, ...edits };
    this.fromStart = search(graph.size, [this.start], (state, visit) =>
      graph.successors(state, visit),
    );
    if (!this.isPursuit) {
      const goals = graph.data.order
        .filter((site) => !this.setup.bad.has(site))
        .flatMap((site) => graph.gatheredOn(site));
      this.toGoal = search(graph.size, goals, (state, visit) => graph.predecessors(state, visit));
    }
    this.trail = [this.start];
    this.pointed = null;
    this.layer = this.fromStart.layers.length - 1;
    this.#awaitReply();
    this.changed("setup");
  }

  /** @param {boolean} hints */
  showHints(hints) {
    this.setup = { ...this.setup, hints };
    this.changed("setup");
  }

  /** The steps to a meeting, or the plies to a capture; null if there is none. @param {number} state */
  remaining(state) {
    if (this.isPursuit) return this.graph.value(state)?.plies ?? null;
    return this.toGoal.depth[state] >= 0 ? this.toGoal.depth[state] : null;
  }

  /** The successors, best first for whoever moves. @param {number} state */
  steps(state) {
    const merit = (/** @type {number} */ next) => {
      const [remaining, value] = [this.remaining(next), this.graph.value(next)];
      if (remaining === null) return 0;
      // A quick win is best and a quick loss is worst; a draw lies between.
      return (value && value.winner !== this.graph.turn(state) ? -1 : 1) / (remaining + 1);
    };
    const steps = /** @type {number[]} */ ([]);
    this.graph.successors(state, (next) => steps.push(next));
    return steps.sort((a, b) => merit(b) - merit(a) || a - b);
  }

  /** A shortest meeting, or best play, from the start. Just the start if there is neither. */
  line() {
    const line = [this.start];
    while (this.remaining(line[line.length - 1])) line.push(this.steps(line[line.length - 1])[0]);
    return line;
  }

  /** The sites on which the start lets all the pieces gather. */
  gatherings() {
    const isReached = (/** @type {number} */ state) => this.fromStart.depth[state] >= 0;
    return [...this.graph.data.sites.keys()].filter((site) =>
      this.graph.gatheredOn(site).some(isReached),
    );
  }

  /** @param {number | null} state */
  point(state) {
    if (state === this.pointed) return;
    this.pointed = state;
    this.changed("pointer");
  }

  /** @param {number[]} trail */
  walk(trail) {
    this.#stop();
    this.trail = trail;
    this.pointed = null;
    this.#awaitReply();
    this.changed("trail");
  }

  /** @param {number} state */
  choose(state) {
    this.walk(pathTo(this.fromStart, state));
  }

  /** Takes back the reader's last step, and the page's answer to it. */
  undo() {
    const isReaders = (/** @type {number} */ state) =>
      this.side === null || this.graph.turn(state) === this.side;
    const last = this.trail.slice(0, -1).findLastIndex(isReaders);
    this.walk(this.trail.slice(0, Math.max(last, 0) + 1));
  }

  /** @param {number | null} side */
  playAs(side) {
    this.side = side;
    this.walk([this.start]);
  }

  /** @param {number} layer */
  showLayer(layer) {
    this.#stop();
    this.layer = within(layer, this.fromStart.layers.length);
    this.#awaitReply();
    this.changed("layer");
  }

  playSearch() {
    const last = this.fromStart.layers.length - 1;
    this.layer = this.layer === last ? 0 : this.layer;
    this.#run("search", "layer", last, () => (this.layer = Math.min(this.layer + 1, last)) < last);
  }

  playLine() {
    const line = this.line();
    this.trail = line.slice(0, 1);
    this.#run(
      "line",
      "trail",
      line.length,
      () => (this.trail = line.slice(0, this.trail.length + 1)).length < line.length,
    );
  }

  #awaitReply() {
    const isPagesTurn = this.side !== null && this.graph.turn(this.current) !== this.side;
    const [reply] = isPagesTurn ? this.steps(this.current) : [];
    if (reply === undefined) return;
    this.playing = "reply";
    this.#timer = setTimeout(() => this.walk([...this.trail, reply]), 450);
  }

  /**
   * @param {"search" | "line"} what
   * @param {Change} change
   * @param {number} frames A long run goes faster.
   * @param {() => boolean} advance Tells whether more is to come.
   */
  #run(what, change, frames, advance) {
    this.#stop();
    this.playing = what;
    const tick = () => {
      if (!advance()) this.#stop();
      this.changed(change);
    };
    this.#timer = setInterval(tick, Math.max(80, Math.min(750, 9000 / frames)));
    this.changed(change);
  }

  #stop() {
    clearTimeout(this.#timer);
    this.playing = null;
  }
}
