// The layers of the breadth-first search, a band for each.

import { byId, within } from "./dom.js";
import { mountPlot } from "./plot.js";
import { nodesIn } from "./search.js";

/**
 * @typedef {import("./model.js").Model} Model
 * @typedef {import("./plot.js").Brush} Brush
 * @typedef {{ top: number, height: number, left: number, pitch: number, across: number }} Band
 */

/** @param {Model} model */
export function showLayers(model) {
  mountPlot(byId("layers"), model, (width) => new LayersChart(model, width), "layer");
}

class LayersChart {
  /** @param {Model} model @param {number} width */
  constructor(model, width) {
    const { layers } = model.fromStart;
    const margin = width < 500 ? 26 : 70;
    const room = width - margin;
    const widest = layers.reduce((most, layer) => Math.max(most, layer.length), 0);
    const states = nodesIn(layers);
    this.model = model;
    this.width = width;
    // Few states are drawn as a tree, labelled if there is room. Many are packed as tiles.
    this.isTree = room / widest >= 11 && layers.length <= 16;
    this.isLabelled = this.isTree && room / widest >= 34;
    this.tile = this.isTree
      ? Math.min(room / widest, 36)
      : Math.max(1, Math.min(16, Math.floor(Math.sqrt((room * 170) / states))));
    this.tileHeight = this.isLabelled ? 13 * model.graph.weights.length + 12 : this.tile;

    let top = 0;
    /** @type {Band[]} */
    this.bands = layers.map((layer) => {
      const pitch = this.isTree ? Math.min(room / layer.length, 8 * this.tile) : this.tile;
      const across = this.isTree ? layer.length : Math.floor(room / pitch);
      const left = margin + (this.isTree ? (room - pitch * across + pitch - this.tile) / 2 : 0);
      const air = this.isTree ? 26 : layers.length > 40 ? 1 : 7;
      const band = {
        top,
        height: Math.ceil(layer.length / across) * this.tileHeight + air,
        left,
        pitch,
        across,
      };
      top += band.height;
      return band;
    });
    this.height = top - (this.isTree ? 20 : 0) + 4;
  }

  /** @param {number} depth @param {number} index */
  #box(depth, index) {
    const { top, left, pitch, across } = this.bands[depth];
    const gap = this.tile >= 11 ? 3 : this.tile >= 4 ? 1 : 0;
    const [x, y] = [
      left + (index % across) * pitch,
      4 + top + Math.floor(index / across) * this.tileHeight,
    ];
    return { x, y, width: this.tile - gap, height: this.tileHeight - gap };
  }

  /** @param {Brush} brush */
  paint(brush) {
    const { model } = this;
    const { layers } = model.fromStart;
    if (this.isTree) this.#paintEdges(brush);
    let captioned = -Infinity;
    layers.forEach((layer, depth) => {
      const { top } = this.bands[depth];
      if (top - captioned >= 14) {
        const caption = this.width < 500 ? String(depth) : `${model.stepNoun} ${depth}`;
        brush.text(
          caption,
          0,
          top + 3 + Math.max(this.tileHeight / 2, 5),
          12.5,
          depth === model.layer ? "ink" : "muted",
          "left",
        );
        captioned = top;
      }
      layer.forEach((state, index) => {
        const box = this.#box(depth, index);
        if (depth > model.layer) return brush.fill(box, "blank", 0.6);
        const isBlank = model.isPursuit && (!model.setup.hints || model.remaining(state) === null);
        if (isBlank) brush.fill(box, "muted", 0.3);
        const ink =
          isBlank && state !== model.start
            ? "ink"
            : brush.state(box, state, depth / Math.max(layers.length - 1, 3));
        if (!this.isLabelled) return;
        model.graph
          .names(state)
          .forEach((name, line) =>
            brush.text(name, box.x + box.width / 2, box.y + 11.5 + 13 * line, 12, ink),
          );
      });
    });
  }

  /** @param {Brush} brush */
  #paintEdges(brush) {
    const { context } = brush;
    const { layers, parent } = this.model.fromStart;
    [context.strokeStyle, context.globalAlpha, context.lineWidth] = [
      brush.colour("muted"),
      0.55,
      1,
    ];
    context.beginPath();
    for (const state of layers.slice(1, this.model.layer + 1).flat()) {
      const [from, to] = [this.boxOf(parent[state]), this.boxOf(state)];
      if (!from || !to) continue;
      context.moveTo(from.x + from.width / 2, from.y + from.height);
      context.lineTo(to.x + to.width / 2, to.y);
    }
    context.stroke();
  }

  /** @param {number} state */
  boxOf(state) {
    const { depth, layers } = this.model.fromStart;
    return depth[state] < 0 ? null : this.#box(depth[state], layers[depth[state]].indexOf(state));
  }

  /** @param {number} x @param {number} y */
  stateAt(x, y) {
    const depth = this.bands.findLastIndex((band) => band.top <= y - 4);
    if (depth < 0 || depth > this.model.layer) return null;
    const { top, left, pitch, across } = this.bands[depth];
    const column = Math.floor((x - left + (pitch - this.tile) / 2) / pitch);
    const index = Math.floor((y - 4 - top) / this.tileHeight) * across + column;
    return column >= 0 && column < across
      ? (this.model.fromStart.layers[depth][index] ?? null)
      : null;
  }

  /** @param {number} state @param {number} right @param {number} down */
  beside(state, right, down) {
    const { depth, layers } = this.model.fromStart;
    if (depth[state] < 0) return this.model.start;
    const [layer, next] = [
      layers[depth[state]],
      layers[within(depth[state] + down, this.model.layer + 1)],
    ];
    return next[
      within(
        Math.floor(((layer.indexOf(state) + 0.5) / layer.length) * next.length) + right,
        next.length,
      )
    ];
  }
}
