// The answer for the start, and the reason for it.

import { byId, count, letter, list } from "./dom.js";
import { nodesIn, search } from "./search.js";

/** @typedef {import("./model.js").Model} Model */

/** @param {Model} model */
export function showVerdict(model) {
  model.on("setup", () => {
    const { moves, headline, reason } = model.isPursuit
      ? pursuitVerdict(model)
      : meetingVerdict(model);
    const { dataset } = byId("verdict");
    dataset.answer = String(moves !== null);
    if (moves === null) delete dataset.moves;
    else dataset.moves = String(moves);
    byId("answer").textContent = moves === null ? "NO" : "YES";
    byId("headline").textContent = headline;
    byId("reason").textContent = reason;
  });
}

/** @param {Model} model */
function pursuitVerdict(model) {
  const [first, second] = model.graph.data.pursuit?.sides ?? [];
  const value = model.graph.value(model.start);
  if (value === null) {
    const reason = `Whatever ${first} does, ${second} has a reply that stays out of the states that ${first} wins.`;
    return { moves: null, headline: "A draw: no capture can be forced.", reason };
  }
  if (value.plies === 0)
    return { moves: 0, headline: "They start together.", reason: `That is a win for ${first}.` };
  const [winner, loser] = value.winner === 0 ? [first, second] : [second, first];
  const moves = Math.ceil(value.plies / 2);
  return {
    moves: value.winner === 0 ? moves : null,
    headline: `${winner} catches ${loser} in ${count(moves, "move")}.`,
    reason: `However ${loser} stalls, play ends within ${count(value.plies, "ply")}; a ply is one side's turn.`,
  };
}

/** @param {Model} model */
function meetingVerdict(model) {
  const moves = model.remaining(model.start);
  if (moves === null) return { moves, headline: "They can never meet.", reason: whyNot(model) };
  const [square] = model.graph.names(model.line()[moves]);
  const open = model.gatherings().filter((site) => !model.setup.bad.has(site));
  return {
    moves,
    headline:
      moves === 0
        ? `They start together on ${square}.`
        : `They meet on ${square} in ${count(moves, "move")}.`,
    reason: `The start reaches ${reached(model)}, with meetings on ${count(open.length, "square")}.`,
  };
}

/** @param {Model} model */
const reached = (model) => count(nodesIn(model.fromStart.layers), "state");

/** @param {Model} model */
function whyNot(model) {
  const { graph, setup } = model;
  const { sites, turns } = graph.data;
  const stuck =
    turns[0].length === 1 &&
    turns[0][0].find(
      ({ piece, table }) => graph.data.tables[table][setup.start[piece]].length === 0,
    );
  if (stuck) {
    return `${letter(stuck.piece)} cannot move from ${sites[setup.start[stuck.piece]].name}, and no step can be made without it.`;
  }

  // Each piece alone, over nodes that are twice a site plus the parity of the moves made.
  const walks = setup.start.map((start, piece) => {
    const tables = graph.tablesOf(piece);
    return search(2 * sites.length, [2 * start], (node, visit) => {
      for (const table of tables) for (const to of table[node >> 1]) visit(2 * to + 1 - (node & 1));
    }).depth;
  });
  const shared = [...sites.keys()].filter((site) =>
    walks.every((walk) => walk[2 * site] >= 0 || walk[2 * site + 1] >= 0),
  );
  if (shared.length === 0)
    return "The pieces lie in different components: no square is within reach of them all.";
  const allMoveAtOnce =
    turns.length === 1 && turns[0].every((step) => step.length === walks.length);
  const inStep = (/** @type {number} */ site) =>
    [0, 1].some((odd) => walks.every((walk) => walk[2 * site + odd] >= 0));
  if (allMoveAtOnce && !shared.some(inStep)) {
    return "Parity keeps them apart: where one piece can stand after an even number of moves, another can only after an odd number.";
  }
  const bad = model.gatherings().map((site) => sites[site].name);
  if (bad.length > 0) return `They meet only on bad squares: ${list(bad)}.`;
  return `The start reaches ${reached(model)}, and none is a meeting.`;
}
