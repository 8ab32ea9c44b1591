// What the matrix and the layers share: a canvas of states that can be pointed at and chosen.

import { ARROWS, add } from "./dom.js";

/**
 * @typedef {import("./model.js").Model} Model
 * @typedef {{ x: number, y: number, width: number, height: number }} Box
 * @typedef {object} Chart Where a plot's states are, and how to paint them.
 * @property {number} height
 * @property {(brush: Brush) => void} paint
 * @property {(state: number) => Box | null} boxOf
 * @property {(x: number, y: number) => number | null} stateAt
 * @property {(state: number, right: number, down: number) => number} beside
 */

/**
 * @param {HTMLElement} element
 * @param {Model} model
 * @param {(width: number) => Chart} makeChart
 * @param {import("./model.js").Change} change What makes the chart out of date.
 */
export function mountPlot(element, model, makeChart, change) {
  const canvas = add(element, "canvas");
  const rings = [add(element, "div", "ring current"), add(element, "div", "ring pointed")];
  /** @type {Chart | null} */
  let chart = null;
  let width = 0;

  const placeRings = () => {
    [model.current, model.pointed].forEach((state, index) => {
      const box = state === null ? null : chart?.boxOf(state);
      rings[index].hidden = !box;
      if (box)
        rings[index].style.cssText =
          `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px`;
    });
  };
  const redraw = () => {
    width = element.clientWidth;
    chart = makeChart(Math.max(width, 100));
    chart.paint(new Brush(canvas, width, chart.height, model));
    placeRings();
  };
  const under = (/** @type {MouseEvent} */ event) => {
    const box = canvas.getBoundingClientRect();
    return chart?.stateAt(event.clientX - box.left, event.clientY - box.top) ?? null;
  };

  element.addEventListener("pointermove", (event) => model.point(under(event)));
  element.addEventListener("pointerleave", () => model.point(null));
  element.addEventListener("blur", () => model.point(null));
  element.addEventListener("click", (event) => {
    const state = under(event);
    if (state !== null) model.choose(state);
  });
  element.addEventListener("keydown", (event) => {
    const [arrow, state] = [ARROWS[event.key], model.pointed ?? model.current];
    if (arrow && chart) model.point(chart.beside(state, arrow[0], arrow[1]));
    else if (event.key === "Enter" || event.key === " ") model.choose(state);
    else return;
    event.preventDefault();
  });
  addEventListener("resize", () => element.clientWidth !== width && redraw());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
  model.on(change, redraw);
  model.on("pointer", placeRings);
  return redraw;
}

/** Paints states in the colours of the style sheet. */
export class Brush {
  /** @type {Map<string, string>} */
  #colours = new Map();

  /** @param {HTMLCanvasElement} canvas @param {number} width @param {number} height @param {Model} model */
  constructor(canvas, width, height, model) {
    [canvas.width, canvas.height] = [
      Math.round(width * devicePixelRatio),
      Math.round(height * devicePixelRatio),
    ];
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.scale(devicePixelRatio, devicePixelRatio);
    this.context.textBaseline = "middle";
    this.model = model;
  }

  /** @param {string} name */
  colour(name) {
    if (!this.#colours.has(name))
      this.#colours.set(name, getComputedStyle(document.body).getPropertyValue(`--${name}`));
    return this.#colours.get(name) ?? "";
  }

  /** @param {Box} box @param {string} colour */
  fill({ x, y, width, height }, colour, opacity = 1) {
    const { context } = this;
    [context.fillStyle, context.globalAlpha] = [this.colour(colour), opacity];
    if (width < 9) return context.fillRect(x, y, width, height);
    context.beginPath();
    context.roundRect(x, y, width, height, Math.min(5, width / 6));
    context.fill();
  }

  /** @param {string} text @param {number} x @param {number} y @param {number} size @param {string} colour @param {CanvasTextAlign} align */
  text(text, x, y, size, colour, align = "center") {
    const { context } = this;
    [context.fillStyle, context.globalAlpha, context.textAlign] = [
      this.colour(colour) || colour,
      1,
      align,
    ];
    context.font = `${size}px system-ui, sans-serif`;
    context.fillText(text, x, y);
  }

  /**
   * Paints one state, and gives the colour for text on it.
   * @param {Box} box
   * @param {number} state
   * @param {number | null} shade From 0 to 1, or null to leave it blank.
   */
  state(box, state, shade) {
    const { model } = this;
    const value = model.graph.value(state);
    const site = model.graph.gathering(state);
    const isGoal = model.remaining(state) === 0;
    const contact = isGoal ? "goal" : site >= 0 && model.setup.bad.has(site) ? "bad" : null;
    this.fill(box, "blank");
    if (state === model.start) this.fill(box, "start");
    else if (shade !== null && contact) this.fill(box, contact, box.width < 12 ? 1 : 0.35);
    else if (shade !== null)
      this.fill(box, value?.winner === 1 ? "second" : "first", 0.14 + 0.6 * shade ** 1.5);
    if (contact) this.#outline(box, contact);
    return state === model.start ? "#1b2430" : "ink";
  }

  /** @param {Box} box @param {"goal" | "bad"} contact */
  #outline({ x, y, width, height }, contact) {
    const { context } = this;
    const line = Math.min(2, width / 4);
    [context.strokeStyle, context.globalAlpha, context.lineWidth] = [this.colour(contact), 1, line];
    context.setLineDash(contact === "bad" ? [2 * line, 1.2 * line] : []);
    context.beginPath();
    context.roundRect(
      x + line / 2,
      y + line / 2,
      width - line,
      height - line,
      Math.min(4, width / 8),
    );
    context.stroke();
    context.setLineDash([]);
  }
}
