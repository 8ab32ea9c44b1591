// The steps from the state on the board, listed as a tablebase lists moves.

import { add, byId, count, letter, list } from "./dom.js";

/** @typedef {import("./model.js").Model} Model */

const MOST_STEPS = 300;

/** @param {Model} model */
export function showSteps(model) {
  const steps = byId("steps");
  let hadFocus = false;
  model.on("trail", () => {
    hadFocus =
      steps.contains(document.activeElement) ||
      (hadFocus && document.activeElement === document.body);
    const best = model.playing === "reply" ? [] : model.steps(model.current);
    const shown = model.setup.hints ? best : best.toSorted((a, b) => a - b);
    steps.replaceChildren();
    for (const next of shown.slice(0, MOST_STEPS)) addStep(steps, model, next);
    if (shown.length > MOST_STEPS)
      add(steps, "li", "more", `and ${count(shown.length - MOST_STEPS, "more step")}`);
    // The button that had the focus is gone, so a reader at the keyboard gets the new list.
    if (hadFocus) steps.querySelector("button")?.focus({ preventScroll: true });
    byId("position").textContent =
      `${describeState(model, model.current)} ${prospect(model, best.length)}`;
    byId("steps-help").textContent = model.setup.hints
      ? `Best first, each with ${model.isPursuit ? "the winner and the plies" : "the moves"} left after it. Turn hints off for an exercise.`
      : "In the order of the board. Which is best?";
  });
  model.on("pointer", () => {
    byId("pointing").hidden = model.pointed === null;
    if (model.pointed !== null) byId("pointing").textContent = describeState(model, model.pointed);
  });
}

/** @param {HTMLElement} steps @param {Model} model @param {number} next */
function addStep(steps, model, next) {
  const button = add(add(steps, "li"), "button");
  const [before, after] = [model.current, next].map((state) => model.graph.names(state));
  const moves = add(button, "span", "", before.join() === after.join() ? "stay" : "");
  after.forEach((square, piece) => {
    if (square !== before[piece])
      add(moves, "span", "move", `${letter(piece)} ${square}`).dataset.piece = String(piece);
  });
  if (model.setup.hints) {
    const [text, tone] = outcome(model, next);
    add(button, "span", `badge ${tone}`, text);
  }
  button.addEventListener("click", () => model.walk([...model.trail, next]));
  button.addEventListener("pointermove", () => model.point(next));
  button.addEventListener("focus", () => button.matches(":focus-visible") && model.point(next));
  for (const leaving of ["pointerleave", "blur"])
    button.addEventListener(leaving, () => model.point(null));
}

/** The text and the tone of a step's badge. @param {Model} model @param {number} next */
function outcome(model, next) {
  const { graph, current } = model;
  const [value, remaining] = [graph.value(next), model.remaining(next)];
  if (value) {
    const winner = graph.data.pursuit?.sides[value.winner];
    return [
      `${winner} wins${value.plies ? ` in ${value.plies}` : ""}`,
      value.winner === graph.turn(current) ? "good" : "poor",
    ];
  }
  if (remaining === null) return [model.isPursuit ? "draw" : "never", ""];
  return [
    remaining === 0 ? "meeting" : `${remaining} to go`,
    remaining < (model.remaining(current) || 1) ? "good" : "",
  ];
}

/** @param {Model} model @param {number} state */
function describeState(model, state) {
  const depth = model.fromStart.depth[state];
  const where =
    depth < 0
      ? "out of the start's reach"
      : depth === 0
        ? "the start"
        : `${count(depth, model.stepNoun)} from the start`;
  return `${list(model.graph.names(state).map((name, piece) => `${letter(piece)} on ${name}`))}: ${where}.`;
}

/** @param {Model} model @param {number} steps */
function prospect(model, steps) {
  const { graph, current } = model;
  const { pursuit, turns } = graph.data;
  if (model.remaining(current) === 0) {
    const winner = current === model.start ? 0 : (graph.value(current)?.winner ?? 0);
    return pursuit ? `${pursuit.sides[winner]} has won.` : "They have met.";
  }
  if (turns.length > 1)
    return `${pursuit?.sides[graph.turn(current)] ?? letter(graph.turn(current))} to move.`;
  return steps === 0 ? "No step is possible." : "";
}
