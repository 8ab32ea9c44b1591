// Mouse, touch and keyboard on the board, turned into gestures.

import { ARROWS } from "./dom.js";
import { drop, press, standing, takeUp } from "./gestures.js";
import { put } from "./ground.js";

/**
 * @typedef {import("./board.js").BoardView} BoardView
 * @typedef {import("./model.js").Model} Model
 */

/** @param {Model} model @param {BoardView} board */
export function handleBoard(model, board) {
  const { buttons } = board.ground;
  for (const [place, button] of buttons) {
    // The places are one stop for Tab, and the arrow keys move among them: in play, among the marked.
    button.tabIndex = place === [...buttons.keys()][0] ? 0 : -1;
    button.addEventListener("focus", () => {
      for (const other of buttons.values()) other.tabIndex = other === button ? 0 : -1;
    });
    button.addEventListener("click", () => press(model, place));
    button.addEventListener("keydown", (event) => {
      const marked = [...buttons.keys()].filter((own) => buttons.get(own)?.matches(".option"));
      const options = model.isPlaying && marked.length > 0 ? marked : buttons.keys();
      buttons.get(keyedPlace(board, event, place, [...options]) ?? -1)?.focus();
    });
  }
  board.pieces.forEach((element, piece) => {
    handleDragging(model, board, piece);
    element.addEventListener("keydown", (event) => handlePieceKey(model, board, piece, event));
  });
}

/**
 * The one of `places` that a key leads to. Arrows can miss a vertex, so Page Up and Down go round all.
 * @param {BoardView} board @param {KeyboardEvent} event @param {number} from @param {number[]} places
 */
function keyedPlace(board, event, from, places) {
  const arrow = ARROWS[event.key];
  const turn = { PageUp: -1, PageDown: 1 }[event.key];
  if (event.altKey || !(arrow || turn)) return null;
  event.preventDefault();
  if (arrow) return board.ground.towards(from, arrow, places);
  return places.at((places.indexOf(from) + (turn ?? 0)) % places.length) ?? null;
}

/** @param {Model} model @param {BoardView} board @param {number} piece @param {KeyboardEvent} event */
function handlePieceKey(model, board, piece, event) {
  const { graph, draft, isPlaying } = model;
  const from = graph.places(model.current)[piece];
  const options = isPlaying ? draft.holding(piece).options(piece) : graph.data.pieces[piece].places;
  const place = keyedPlace(board, event, from, [...options]);
  if (place === null) return;
  takeUp(model, piece);
  if (isPlaying) board.ground.buttons.get(place)?.focus();
  else drop(model, piece, place);
}

/** @param {Model} model @param {BoardView} board @param {number} piece */
function handleDragging(model, board, piece) {
  /** A hand that moves less than this meant a click. */
  const STEADY_PIXELS = 6;
  const element = board.pieces[piece];
  /** @type {PointerEvent | null} */
  let grip = null;
  let wasDragged = false;

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    grip = event;
    wasDragged = false;
  });
  element.addEventListener("pointermove", (event) => {
    if (!grip) return;
    if (!wasDragged) {
      if (Math.hypot(event.x - grip.x, event.y - grip.y) < STEADY_PIXELS) return;
      wasDragged = true;
      element.classList.add("dragged");
      takeUp(model, piece);
    }
    put(element, board.ground.under(event));
  });
  const letGo = (/** @type {PointerEvent} */ event) => {
    const isDrop = grip !== null && wasDragged && event.type === "pointerup";
    const place = isDrop ? board.ground.placeAt(board.ground.under(event)) : null;
    grip = null;
    element.classList.remove("dragged");
    if (place !== null) drop(model, piece, place);
    board.draw();
  };
  element.addEventListener("pointerup", letGo);
  element.addEventListener("pointercancel", letGo);
  element.addEventListener("click", (event) => {
    const isByKey = event.detail === 0;
    if (isByKey || !wasDragged) press(model, standing(model)[piece]);
  });
  for (const [type, studied] of Object.entries({
    pointerenter: piece,
    focus: piece,
    pointerleave: null,
    blur: null,
  })) {
    element.addEventListener(type, () => board.study(studied));
  }
}
