// The buttons and switches.

import { byId, count, inputById } from "./dom.js";
import { nodesIn } from "./search.js";

/** @typedef {import("./model.js").Model} Model */

/** @param {Model} model */
export function showControls(model) {
  const { pursuit } = model.graph.data;
  const [slider, hints] = [inputById("layer"), inputById("hints")];
  const actions = {
    replay: () => model.playLine(),
    undo: () => model.undo(),
    rewind: () => model.walk([model.start]),
    adopt: () => model.setUp({ start: model.graph.sites(model.current) }),
    play: () => (model.playing === "search" ? model.showLayer(model.layer) : model.playSearch()),
    "previous-layer": () => model.showLayer(model.layer - 1),
    "next-layer": () => model.showLayer((model.layer + 1) % model.fromStart.layers.length),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  slider.addEventListener("input", () => model.showLayer(slider.valueAsNumber));
  hints.addEventListener("change", () => model.showHints(hints.checked));

  byId("replay").textContent = pursuit ? "Show best play" : "Replay the meeting";
  byId("modes").hidden = !pursuit;
  pursuit?.sides.forEach((side, turn) => (byId(`play-${turn}`).textContent = `Play ${side}`));
  byId("modes").addEventListener("change", (event) => {
    const { value } = /** @type {HTMLInputElement} */ (event.target);
    model.playAs(value === "setup" ? null : Number(value));
  });

  model.on("trail", () => {
    const { layers } = model.fromStart;
    const states = nodesIn(layers.slice(0, model.layer + 1));
    [slider.max, slider.value] = [String(layers.length - 1), String(model.layer)];
    hints.checked = model.setup.hints;
    byId("layer-count").textContent =
      `${count(states, "state")} within ${count(model.layer, model.stepNoun)}`;
    byId("play").textContent = model.playing === "search" ? "Pause" : "Play";
    byId("adopt").hidden = model.trail[0] === model.start;
    byId("undo").hidden = model.trail[0] !== model.start && model.trail.length === 1;
    inputById("replay").disabled = !model.remaining(model.start);
    inputById("undo").disabled = model.trail.length === 1;
    inputById("rewind").disabled = model.trail.length === 1 && model.current === model.start;
    inputById("previous-layer").disabled = model.layer === 0;
    byId("board-help").textContent = boardHelp(model);
  });
}

/** @param {Model} model */
function boardHelp(model) {
  if (model.side !== null)
    return "Choose a marked square, or a step from the list. The page answers with best play.";
  const drag = "Drag a piece, or focus it and use the arrow keys.";
  if (model.isPursuit) return `${drag} Then play either side against best play.`;
  return `${drag} Click a square to make it bad: pieces may cross it, but cannot meet on it. Green marks where they can.`;
}
