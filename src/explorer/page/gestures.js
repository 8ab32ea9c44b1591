// What a click on a place and a dropped piece mean, in each of the two modes.

import { say } from "./dom.js";
import { letter, list } from "./words.js";

/** @typedef {import("./model.js").Model} Model */

/** Where the board has the pieces: those with a chosen move have made it. @param {Model} model */
export function standing({ graph, shown, replay, draft }) {
  const places = graph.places(shown);
  return replay ? places : places.map((place, piece) => draft.chosen.get(piece) ?? place);
}

/** A piece never takes a click for itself: it counts as one on its place. @param {Model} model @param {number} place */
export function press(model, place) {
  if (model.replay) model.dismiss();
  else if (model.isPlaying) pressInPlay(model, place);
  else toggleBad(model, place);
}

/** Shows where a piece can go, if it has a move to make. @param {Model} model @param {number} piece */
export function takeUp(model, piece) {
  if (model.replay) model.dismiss();
  if (model.isPlaying && model.draft.canHold(piece)) model.compose(model.draft.holding(piece));
}

/** @param {Model} model @param {number} piece @param {number} place */
export function drop(model, piece, place) {
  if (!model.isPlaying) return moveStart(model, piece, place);
  const { graph, draft } = model;
  if (!draft.canHold(piece))
    return say(refusal(model, `${letter(piece)} has no move in this step.`));
  if (draft.holding(piece).options(piece).has(place)) {
    return model.compose(draft.choosing(piece, place));
  }
  const from = graph.places(model.current)[piece];
  if (place === from) return;
  const isForbidden = graph.movesFrom(piece, from).includes(place);
  const reason = isForbidden ? "that would break the rules on keeping apart" : "that is no move";
  const isAlone = draft.chosen.size === 0 || !graph.data.isLockstep;
  const name = graph.data.places[place].told;
  say(`${letter(piece)} cannot go to ${name}: ${isAlone ? reason : "all make the same leap"}.`);
}

/** @param {Model} model @param {number} place */
function pressInPlay(model, place) {
  const { draft } = model;
  const canGo = (/** @type {number} */ piece) => draft.options(piece).has(place);
  if (draft.active !== null && canGo(draft.active)) return drop(model, draft.active, place);

  const here = standing(model).flatMap((own, piece) => (own === place ? [piece] : []));
  const waiting = here.find((piece) => draft.awaited.includes(piece) && piece !== draft.held);
  if (waiting !== undefined) return takeUp(model, waiting);
  if (draft.held !== null && here.includes(draft.held)) return model.compose(draft.released());

  const [first, ...others] = draft.held === null ? draft.awaited.filter(canGo) : [];
  if (first !== undefined) {
    // A guess between two pieces is fine only while the step is still open to change.
    const isSafe = others.length === 0 || !model.settles(draft.choosing(first, place));
    if (isSafe) return drop(model, first, place);
    return say(`${list([first, ...others].map(letter))} can each go there. Click the piece first.`);
  }
  const moved = here.find((piece) => draft.chosen.has(piece));
  if (moved !== undefined) return takeUp(model, moved);
  say(refusal(model, `Choose a marked ${model.graph.data.words.place[0]}.`));
}

/** @param {Model} model @param {string} usual */
function refusal(model, usual) {
  if (model.awaitsReply) return "Wait for the page's reply.";
  return model.draft.open.length > 0 ? usual : "The game is over. Undo a step, or restart.";
}

/** Pieces that may not share a place change places. @param {Model} model @param {number} piece @param {number} place */
function moveStart(model, piece, place) {
  const { graph, session } = model;
  const before = graph.places(session.start);
  if (place === before[piece]) return;
  const after = before.with(piece, place);
  const tenant = graph.data.constraints?.classes ? before.indexOf(place) : -1;
  if (tenant >= 0) after[tenant] = before[piece];
  const astray = after.findIndex((own, other) => graph.site(other, own) < 0);
  if (astray < 0) model.setUp({ start: graph.state(after, graph.turn(session.start)) });
  else say(`${letter(astray)} cannot stand on ${graph.data.places[after[astray]].told}.`);
}

/** @param {Model} model @param {number} place */
function toggleBad(model, place) {
  const { goal, pursuit, words } = model.graph.data;
  const { bad } = model.session;
  if (pursuit) {
    say(
      `Other bad ${words.place[1]} need a new solve: run jointgraph explore with --bad. To make moves, press Play.`,
    );
  } else if (!goal || goal.hasTargets) {
    say("Drag a piece to change the start. To make moves, press Play.");
  } else if (bad.includes(place)) {
    model.setUp({ bad: bad.filter((other) => other !== place) });
  } else {
    model.setUp({ bad: [...bad, place].sort((a, b) => a - b) });
  }
}
