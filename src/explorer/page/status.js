// What the page says above the board: what to do next, or how the game went.

import { byId, write } from "./dom.js";
import { NOUNS, capitalized, count, letter, list, placement } from "./words.js";

/**
 * @typedef {import("./model.js").Model} Model
 * @typedef {{ text: string, tone?: "won" | "ended" | "lost" }} Status A tone ends the game.
 */

/** @param {Model} model */
export function showStatus(model) {
  model.watch(() => {
    const { text, tone } = statusOf(model);
    write("status", text);
    byId("board-card").dataset.mode = model.session.mode;
    byId("board-card").dataset.tone = tone ?? "";
  });
  model.watchPointer(() => {
    const { spotted } = model;
    byId("pointing").hidden = spotted === null;
    if (spotted !== null) write("pointing", describe(model, spotted));
  });
}

/** @param {Model} model @param {number} state */
function describe({ graph, hints }, state) {
  const { turns, words } = graph.data;
  const turn = turns.length > 1 ? `, ${turns[graph.turn(state)].name} to move` : "";
  const position = placement(graph, state) + turn;
  if (graph.clash(state)) return `${position}: forbidden.`;
  if (!hints) return `${position}.`;
  const depth = hints.depth(state);
  if (depth === null) return `${position}: out of the start's reach.`;
  return `${position}: ${depth === 0 ? "the start" : `${count(depth, words.step)} from the start`}.`;
}

/** @param {Model} model @returns {Status} */
function statusOf(model) {
  const { graph, replay, survey, draft } = model;
  if (replay && survey) {
    const steps = count(survey.line.length - 1, graph.data.words.step);
    return { text: `Replay: ${replay.length - 1} of ${steps}. Your position is kept.` };
  }
  if (!model.isPlaying) return { text: howToSetUp(model) };
  if (model.isOver && model.trail.length === 1) {
    return { text: "The game is over before it begins. Set up another start.", tone: "ended" };
  }
  if (model.isOver) return graph.data.pursuit ? pursuitResult(model) : searchResult(model);
  if (model.awaitsReply) {
    return { text: `${graph.data.turns[graph.turn(model.current)].name} is thinking…` };
  }
  if (draft.open.length === 0) return { text: "No step is possible from here.", tone: "lost" };
  return { text: [repetition(model), nextMove(model)].join(" ").trim() };
}

/** @param {Model} model */
function howToSetUp({ graph }) {
  const { goal, pursuit, words } = graph.data;
  const hasBadPlaces = goal && !goal.hasTargets && !pursuit;
  const next = hasBadPlaces ? `Click a ${words.place[0]} to make it bad.` : "Then press Play.";
  return `Drag the pieces to where they start. ${next}`;
}

/** @param {Model} model */
function nextMove({ graph, draft, trail }) {
  const { isLockstep, words } = graph.data;
  const number = `${capitalized(words.step[0])} ${trail.length}`;
  const marked = `a marked ${words.place[0]}`;
  if (draft.active !== null) return `${number}: take ${letter(draft.active)} to ${marked}.`;
  if (isLockstep) return `${number}: take any piece to ${marked}, and the others follow.`;
  const isAlone = draft.open[0].movers.length === 1;
  const pieces = isAlone ? "one piece" : list(draft.awaited.map(letter));
  return `${number}: take ${pieces}${isAlone ? "" : " each"} to ${marked}.`;
}

/** @param {Model} model */
function repetition({ graph, trail, current }) {
  const times = trail.filter((state) => state === current).length;
  if (times < 2) return "";
  const lesson = graph.data.pursuit ? ", and play that repeats for ever is a draw" : "";
  return `This position has come up ${count(times, NOUNS.time)}${lesson}.`;
}

/** @param {Model} model @returns {Status} */
function searchResult({ graph, survey, session }) {
  const made = session.steps.length;
  const solved = `${graph.data.words.solved} in ${count(made, NOUNS.move)}`;
  if (!survey) return { text: `${solved}.`, tone: "ended" };
  const fewest = survey.remaining(session.start);
  if (fewest === made) return { text: `${solved}, which is the fewest.`, tone: "won" };
  return { text: `${solved}; the fewest is ${fewest}.`, tone: "ended" };
}

/** @param {Model} model @returns {Status} */
function pursuitResult({ graph, session, current }) {
  const { turns, words } = graph.data;
  const winner = graph.value(current)?.winner ?? 0;
  const made = session.steps.length;
  const best = graph.value(session.start);
  const won = `${turns[winner].name} won in ${count(made, words.step)}`;
  const slipped = session.side === null || session.side === winner ? "ended" : "lost";
  if (!best) return { text: `${won}; best play is a draw.`, tone: slipped };
  if (best.winner !== winner) {
    const text = `${won}; with best play ${turns[best.winner].name} wins in ${best.plies}.`;
    return { text, tone: slipped };
  }
  if (best.plies === made) return { text: `${won}, as in best play.`, tone: "won" };
  return { text: `${won}; best play takes ${best.plies}.`, tone: slipped };
}
