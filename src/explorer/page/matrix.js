// The product matrix: a row for each square of the first piece, a column for each of the last.

import { add, byId, inputById, letter, within } from "./dom.js";
import { mountPlot } from "./plot.js";
import { search } from "./search.js";

/**
 * @typedef {import("./model.js").Model} Model
 * @typedef {import("./plot.js").Brush} Brush
 */

/** @param {Model} model */
export function showMatrix(model) {
  const allSquares = inputById("all-squares");
  // Any other pieces, and the turn, are taken from the board, so the matrix follows the trail.
  const redraw = mountPlot(
    byId("matrix"),
    model,
    (width) => new MatrixChart(model, width, allSquares.checked),
    "trail",
  );
  allSquares.addEventListener("change", redraw);

  const { pieces, pursuit } = model.graph.data;
  const hasSecondWins = pursuit?.values.some((value) => value < -1);
  const legend = pursuit
    ? {
        start: "start",
        goal: "capture",
        first: `${pursuit.sides[0]} wins`,
        second: hasSecondWins && `${pursuit.sides[1]} wins`,
        blank: "draw",
      }
    : {
        start: "start",
        goal: "meeting",
        bad: "bad",
        first: "reached",
        blank: "not reached",
      };
  model.on("setup", () => {
    const hidden =
      pursuit && !model.setup.hints ? { first: false, second: false, blank: "hidden" } : {};
    byId("legend").replaceChildren();
    for (const [kind, caption] of Object.entries({ ...legend, ...hidden })) {
      if (typeof caption === "string") add(byId("legend"), "li", kind, caption);
    }
  });
  byId("matrix-help").textContent = [
    `Each cell is one state: A's square gives the row, and ${letter(pieces.length - 1)}'s the column.`,
    pieces.length > 2
      ? "The other pieces stay where the board shows them."
      : "On the diagonal they share a square.",
    pursuit
      ? "Numbers and shades give the plies to the capture, with the turn as on the board."
      : "Numbers and shades give the moves from the start.",
  ].join(" ");
}

/** The sites that some piece can reach. @param {Model} model */
function sitesInPlay({ graph, setup, current }) {
  const reaches = setup.start.map((start, piece) => {
    const tables = graph.tablesOf(piece);
    const sources = [start, graph.sites(current)[piece]];
    return search(graph.base, sources, (site, visit) =>
      tables.forEach((table) => table[site].forEach(visit)),
    ).depth;
  });
  return graph.data.order.filter((site) => reaches.some((depth) => depth[site] >= 0));
}

class MatrixChart {
  /** Room for the names of the rows and columns. */
  margin = 38;

  /** @param {Model} model @param {number} width @param {boolean} allSquares */
  constructor(model, width, allSquares) {
    this.model = model;
    this.axis = allSquares ? model.graph.data.order : sitesInPlay(model);
    this.cell = Math.min((width - this.margin) / this.axis.length, 80);
    this.height = this.margin + this.cell * this.axis.length;
    this.shown = model.graph.sites(model.current);
  }

  /** @param {number} row @param {number} column */
  #state(row, column) {
    const { graph, fromStart, current, isPursuit } = this.model;
    const sites = [this.axis[row], ...this.shown.slice(1, -1), this.axis[column]];
    if (isPursuit) return graph.state(sites, graph.turn(current));
    // Where the pieces take turns, a cell stands for the nearest of its states.
    const order = (/** @type {number} */ state) =>
      fromStart.depth[state] < 0 ? Infinity : fromStart.depth[state];
    return graph.data.turns
      .map((_, turn) => graph.state(sites, turn))
      .reduce((a, b) => (order(b) < order(a) ? b : a));
  }

  /** @param {number} state */
  #rowAndColumn(state) {
    const sites = this.model.graph.sites(state);
    return [sites[0], sites[sites.length - 1]].map((site) => this.axis.indexOf(site));
  }

  /** @param {number} row @param {number} column */
  #box(row, column) {
    const gap = this.cell >= 12 ? 2 : this.cell >= 4 ? 0.6 : 0;
    return {
      x: this.margin + column * this.cell,
      y: this.margin + row * this.cell,
      width: this.cell - gap,
      height: this.cell - gap,
    };
  }

  /** @param {number} state */
  #number(state) {
    const { model } = this;
    const depth = model.fromStart.depth[state];
    if (model.isPursuit) return model.setup.hints ? model.remaining(state) : null;
    return depth >= 0 && depth <= model.layer ? depth : null;
  }

  /** @param {Brush} brush */
  paint(brush) {
    const { axis, cell, model } = this;
    const cells = axis.flatMap((_, row) =>
      axis.map((_, column) => ({ box: this.#box(row, column), state: this.#state(row, column) })),
    );
    const highest = model.isPursuit
      ? cells.reduce((most, { state }) => Math.max(most, this.#number(state) ?? 0), 1)
      : model.fromStart.layers.length - 1;
    for (const { box, state } of cells) {
      const number = this.#number(state);
      const ink = brush.state(box, state, number === null ? null : number / Math.max(highest, 3));
      if (number !== null && cell >= 15) {
        brush.text(
          String(number),
          box.x + box.width / 2,
          box.y + box.height / 2 + 1,
          Math.min(15, cell * 0.55),
          ink,
        );
      }
    }

    const { margin } = this;
    axis.forEach((site, index) => {
      if (index % Math.ceil(22 / cell) !== 0) return;
      const [{ name }, along] = [model.graph.data.sites[site], margin + (index + 0.5) * cell - 1];
      brush.text(name, margin - 5, along, 11.5, "first-ink", "right");
      brush.text(name, along, margin - 9, 11.5, "second-ink");
    });
    const middle = (margin + this.height) / 2;
    brush.text("A", 0, middle, 14, "first-ink", "left");
    brush.text(letter(this.shown.length - 1), middle, 9, 14, "second-ink");
  }

  /** @param {number} state */
  boxOf(state) {
    const [row, column] = this.#rowAndColumn(state);
    return row < 0 || column < 0 ? null : this.#box(row, column);
  }

  /** @param {number} x @param {number} y */
  stateAt(x, y) {
    const [row, column] = [y, x].map((at) => Math.floor((at - this.margin) / this.cell));
    return row in this.axis && column in this.axis ? this.#state(row, column) : null;
  }

  /** @param {number} state @param {number} right @param {number} down */
  beside(state, right, down) {
    const [row, column] = this.#rowAndColumn(state);
    return this.#state(
      within(row + down, this.axis.length),
      within(column + right, this.axis.length),
    );
  }
}
