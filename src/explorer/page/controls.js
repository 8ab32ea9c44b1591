// The buttons and switches round the board. Each is drawn from the model, so none can disagree.

import { writeAddress } from "./address.js";
import { add, byId, inputById, say, write } from "./dom.js";
import { drop } from "./gestures.js";
import { letter } from "./words.js";

/**
 * @typedef {import("./address.js").Session} Session
 * @typedef {import("./model.js").Model} Model
 */

/** @param {Model} model */
export function showControls(model) {
  showChoices(model);
  showButtons(model);
  const hints = inputById("hints");
  hints.addEventListener("change", () => model.edit({ hints: hints.checked }));
  model.watch(() => (hints.checked = model.session.hints));
  addEventListener("keydown", (event) => {
    const isUndoKey = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (event.key === "Escape") model.dismiss();
    else if (isUndoKey) byId(event.shiftKey ? "redo" : "undo").click();
  });
}

/** @param {Model} model */
function showChoices(model) {
  const { graph } = model;
  const { pursuit, turns, pieces } = graph.data;
  const names = turns.map((turn) => turn.name);
  /** @type {Session["mode"][]} */
  const modes = ["setup", "play"];
  const sides = [0, 1, null];
  const panels = ["steps", "matrix", "layers"].filter((id) => id !== "matrix" || pieces.length > 1);
  const captions = /** @type {Record<string, string>} */ ({
    steps: "Steps",
    matrix: "Matrix",
    layers: "Search",
  });

  const showMode = addChoice("mode", ["Set up", "Play"], (index) =>
    model.edit({ mode: modes[index] }),
  );
  const showSide = addChoice("side", [names[0], names[1], "both"], (index) =>
    model.setUp({ side: sides[index] }),
  );
  const showTurn = addChoice("turn", names, (turn) => {
    model.setUp({ start: graph.state(graph.places(model.session.start), turn) });
  });
  const showPanel = (/** @type {number} */ index) => (document.body.dataset.panel = panels[index]);
  addChoice(
    "panel",
    panels.map((id) => captions[id]),
    showPanel,
  )(0);
  showPanel(0);

  model.watch(() => {
    const { mode, side, start } = model.session;
    showMode(modes.indexOf(mode));
    showSide(sides.indexOf(side));
    showTurn(graph.turn(start));
    byId("side").hidden = !pursuit || !model.isPlaying;
    byId("turn").hidden = turns.length === 1 || model.isPlaying;
  });
}

/**
 * Fills the group `id` with radio buttons, and gives a function that checks one.
 * @param {string} id @param {string[]} captions @param {(index: number) => void} choose
 */
function addChoice(id, captions, choose) {
  const inputs = captions.map((caption, index) => {
    const label = add(byId(id), "label");
    const input = Object.assign(add(label, "input"), {
      type: "radio",
      name: id,
      autocomplete: "off",
    });
    add(label, "span", "", caption);
    input.addEventListener("change", () => choose(index));
    return input;
  });
  return (/** @type {number} */ index) => (inputs[index].checked = true);
}

/** @param {Model} model */
function showButtons(model) {
  const { graph, journal } = model;
  const actions = {
    undo: () => model.undo(),
    redo: () => journal.redo(),
    rewind: () => model.edit({ steps: [] }),
    adopt: () => model.setUp({ start: model.pinned ?? model.shown }),
    replay: () => (model.replay ? model.dismiss() : model.animateReplay()),
    stay: () => {
      const piece = stayer(model) ?? 0;
      drop(model, piece, graph.places(model.current)[piece]);
    },
    "copy-game": () => copyLink(model, {}),
    "copy-exercise": () => copyLink(model, { hints: false, mode: "play", steps: [] }),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);

  model.watch(() => {
    const { hints, session, replay, isPlaying } = model;
    const staying = stayer(model);
    inputById("undo").disabled = !model.canUndo;
    inputById("redo").disabled = journal.future.length === 0;
    inputById("rewind").disabled = session.steps.length === 0;
    byId("rewind").hidden = !isPlaying;
    const isExercise = isPlaying && !session.hints;
    byId("adopt").hidden = isExercise || (model.pinned ?? model.shown) === session.start;
    byId("replay").hidden = !hints || hints.line.length === 1;
    byId("stay").hidden = staying === undefined;
    write("stay", `${letter(staying ?? 0)} stays`);
    write("replay", replay ? "End replay" : graph.data.pursuit ? "Best play" : "Solution");
  });
}

/** The first piece that is due to move and may stay. @param {Model} model */
function stayer({ graph, draft, current, isPlaying, replay }) {
  const places = graph.places(current);
  return isPlaying && !replay
    ? draft.due.find((piece) => draft.options(piece).has(places[piece]))
    : undefined;
}

/** @param {Model} model @param {Partial<Session>} edits */
async function copyLink({ session, graph }, edits) {
  const link = location.href.split("#")[0] + writeAddress({ ...session, ...edits }, graph);
  try {
    await navigator.clipboard.writeText(link);
    say("The link is copied.");
  } catch {
    prompt("Copy this link:", link);
  }
}
