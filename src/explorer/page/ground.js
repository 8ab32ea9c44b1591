// The board or graph: what is drawn once, and where its places lie. Lengths are in cells.

import { add, addSvg, byId } from "./dom.js";
import { accepts } from "./graph.js";
import { letter } from "./words.js";

/**
 * @typedef {import("./data.js").Data} Data
 * @typedef {import("./data.js").Edge} Edge
 * @typedef {import("./data.js").Point} Point
 * @typedef {import("./graph.js").Graph} Graph
 */

/** Centres an element on a point. @param {HTMLElement} element @param {number[]} point */
export function put(element, [x, y]) {
  element.style.setProperty("--x", String(x));
  element.style.setProperty("--y", String(y));
  return element;
}

export class GroundView {
  /** @param {Graph} graph */
  constructor(graph) {
    const { ground, places } = graph.data;
    const [width, height] = ground.size;
    this.data = graph.data;
    this.element = byId("board");
    this.element.className = ground.board ? "squares" : "vertices";
    this.element.style.setProperty("--width", String(width));
    this.element.style.setProperty("--height", String(height));
    for (const id of ["edges", "routes"])
      byId(id).setAttribute("viewBox", `0 0 ${width} ${height}`);
    ground.edges.forEach((edge) => this.#addEdge(edge));
    this.#addNames();

    /** A button for each place on which some piece can stand. @type {Map<number, HTMLElement>} */
    this.buttons = new Map();
    places.forEach(({ centre }, place) => {
      if (graph.hasRoom(place)) this.buttons.set(place, this.#addPlace(place));
      else put(add(this.element, "span", "wall"), centre);
    });
  }

  /** @param {{ clientX: number, clientY: number }} event @returns {Point} */
  under(event) {
    const box = this.element.getBoundingClientRect();
    const cell = box.width / this.data.ground.size[0];
    return [(event.clientX - box.left) / cell, (event.clientY - box.top) / cell];
  }

  /** The place whose cell holds a point, even a wall; null if there is none. @param {Point} point */
  placeAt([x, y]) {
    const HALF_DIAGONAL = 0.71;
    const gaps = this.data.places.map(({ centre }) => Math.hypot(centre[0] - x, centre[1] - y));
    const nearest = Math.min(...gaps);
    return nearest <= HALF_DIAGONAL ? gaps.indexOf(nearest) : null;
  }

  /** The one of `places` that an arrow key points to. @param {number} from @param {number[]} arrow @param {number[]} places */
  towards(from, [right, down], places) {
    // On a board, the squares in line come before all others.
    const sidewaysCost = this.data.ground.board ? 100 : 2;
    const [x, y] = this.data.places[from].centre;
    const cost = (/** @type {number} */ place) => {
      const [dx, dy] = [
        this.data.places[place].centre[0] - x,
        this.data.places[place].centre[1] - y,
      ];
      const ahead = dx * right + dy * down;
      return ahead > 0.01 ? ahead + sidewaysCost * Math.abs(dx * down - dy * right) : Infinity;
    };
    const costs = places.map(cost);
    const least = Math.min(...costs);
    return least < Infinity ? places[costs.indexOf(least)] : null;
  }

  /** The course of a move, as the end of an SVG path. @param {number} from @param {number} to */
  course(from, to) {
    const { edges } = this.data.ground;
    const forwards = edges.find(({ ends }) => ends[0] === from && ends[1] === to);
    const backwards = edges.find(({ ends }) => ends[0] === to && ends[1] === from);
    const curve = forwards?.curve ?? backwards?.curve.toReversed();
    return curve ? `C${curve.slice(1).join(" ")}` : `L${this.data.places[to].centre}`;
  }

  /** @param {number} place */
  #addPlace(place) {
    const { name, told, centre, isDark, tint } = this.data.places[place];
    const button = put(add(this.element, "button", isDark ? "place dark" : "place"), centre);
    button.dataset.square = name;
    button.title = told;
    if (tint) button.style.setProperty("--tint", tint);
    this.#addTarget(place);
    return button;
  }

  /** @param {number} place */
  #addTarget(place) {
    const { goal, places } = this.data;
    const needs = goal?.hasTargets ? goal.patterns[0].needs : [];
    const owners = [...needs.keys()].filter(
      (piece) => !needs[piece].isShunned && accepts(needs[piece], place),
    );
    if (owners.length === 0) return;
    const frame = put(add(this.element, "span", "target"), places[place].centre);
    for (const piece of owners) {
      add(frame, "b", "", letter(piece).toLowerCase()).dataset.piece = String(piece);
    }
    if (owners.length === 1) frame.dataset.piece = String(owners[0]);
  }

  #addNames() {
    const { ground, places } = this.data;
    const name = (/** @type {string} */ kind, /** @type {string} */ text) =>
      add(this.element, "span", `name ${kind}`, text);
    ground.board?.files.forEach((file, x) =>
      put(name("file", file), [x + 0.5, ground.size[1] + 0.5]),
    );
    ground.board?.ranks.forEach((rank, y) => put(name("rank", rank), [-0.5, y + 0.5]));
    for (const { short, nameAt } of places) if (nameAt) put(name("vertex", short), nameAt);
  }

  /** @param {Edge} edge */
  #addEdge({ curve, owner, isPrivate }) {
    const ARROW_AT = 0.6;
    const group = addSvg(byId("edges"), "g", { class: isPrivate ? "private" : "" });
    if (owner !== null) group.setAttribute("data-piece", String(owner));
    addSvg(group, "path", { d: `M${curve[0]} C${curve.slice(1).join(" ")}` });
    if (!this.data.ground.isDirected) return;
    const [x, y] = along(curve, ARROW_AT);
    const [nextX, nextY] = along(curve, ARROW_AT + 0.01);
    const degrees = (Math.atan2(nextY - y, nextX - x) * 180) / Math.PI;
    const transform = `translate(${x} ${y}) rotate(${degrees})`;
    addSvg(group, "polygon", { points: "0.1,0 -0.1,0.08 -0.1,-0.08", transform });
  }
}

/** The point at `share` of a Bézier curve. @param {number[][]} curve @param {number} share @returns {number[]} */
function along(curve, share) {
  if (curve.length === 1) return curve[0];
  const between = (/** @type {number[]} */ to, /** @type {number} */ index) =>
    curve[index].map((from, axis) => from + share * (to[axis] - from));
  return along(curve.slice(1).map(between), share);
}
