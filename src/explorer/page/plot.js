// What the matrix and the layers share: a canvas of states that can be pointed at and chosen.

import { Brush, findable } from "./brush.js";
import { ARROWS, add } from "./dom.js";

/**
 * @typedef {import("./brush.js").Box} Box
 * @typedef {import("./model.js").Model} Model
 * @typedef {import("./survey.js").Survey} Survey
 * @typedef {object} Chart Where a plot's states are, and how to paint them.
 * @property {number} height
 * @property {(brush: Brush) => void} paint
 * @property {(state: number) => Box | null} boxOf
 * @property {(x: number, y: number) => number | null} stateAt
 * @property {(state: number, right: number, down: number) => number} beside
 */

/**
 * While a search runs, the last chart stays, dimmed.
 * @param {HTMLElement} element
 * @param {Model} model
 * @param {(survey: Survey, width: number) => Chart} makeChart
 * @param {() => unknown[]} inputs All else that the chart depends on. Painting can be slow.
 */
export function mountPlot(element, model, makeChart, inputs) {
  const canvas = add(element, "canvas");
  const rings = [add(element, "div", "ring current"), add(element, "div", "ring pointed")];
  const darkTheme = matchMedia("(prefers-color-scheme: dark)");
  /** @type {Chart | null} */
  let chart = null;
  /** @type {unknown[]} */
  let painted = [];

  const draw = () => {
    const { survey, shown, spotted } = model;
    const width = element.clientWidth;
    const wanted = [survey, width, darkTheme.matches, model.layer, ...inputs()];
    element.ariaBusy = String(!survey);
    if (survey && width > 0 && wanted.some((input, index) => input !== painted[index])) {
      painted = wanted;
      chart = makeChart(survey, width);
      chart.paint(new Brush(canvas, width, chart.height, model));
    }
    [shown, spotted].forEach((state, index) => {
      placeRing(rings[index], survey && chart && state !== null ? chart.boxOf(state) : null);
    });
  };
  const under = (/** @type {MouseEvent} */ event) => {
    const box = canvas.getBoundingClientRect();
    if (!model.survey || !chart) return null;
    return chart.stateAt(event.clientX - box.left, event.clientY - box.top);
  };

  element.addEventListener("pointermove", (event) => model.point(under(event)));
  element.addEventListener("pointerleave", () => model.point(null));
  element.addEventListener("blur", () => model.point(null));
  element.addEventListener("click", (event) => {
    const state = under(event);
    if (state !== null) model.choose(state);
  });
  element.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    const state = model.spotted ?? model.shown;
    if (!model.survey || !chart) return;
    if (arrow) model.point(chart.beside(state, arrow[0], arrow[1]));
    else if (event.key === "Enter" || event.key === " ") model.choose(state);
    else return;
    event.preventDefault();
  });
  // Painting changes the height, which must not happen while sizes are being reported.
  new ResizeObserver(() => requestAnimationFrame(draw)).observe(element);
  darkTheme.addEventListener("change", draw);
  model.watchPointer(draw);
  return draw;
}

/** @param {HTMLElement} ring @param {Box | null} box */
function placeRing(ring, box) {
  ring.hidden = !box;
  if (!box) return;
  const { x, y, width, height } = findable(box);
  ring.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}
