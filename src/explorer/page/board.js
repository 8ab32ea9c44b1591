// The board: pieces to drag, and squares to make bad.

import { ARROWS, add, byId, letter, say } from "./dom.js";

/** @typedef {import("./model.js").Model} Model */

export class BoardView {
  /** @param {Model} model */
  constructor(model) {
    const { files, rows, sites, pieces } = model.graph.data;
    this.model = model;
    this.element = byId("board");
    this.element.style.setProperty("--files", String(files.length));
    this.element.style.setProperty("--ranks", String(rows));
    byId("trails").setAttribute("viewBox", `0 0 ${files.length} ${rows}`);
    files.forEach((name, file) =>
      put(add(this.element, "span", "coordinate file", name), file, -1),
    );
    for (let rank = 0; rank < rows; rank++)
      put(add(this.element, "span", "coordinate rank", String(rank + 1)), -1, rank);
    for (let cell = 0; cell < files.length * rows; cell++) {
      const [file, rank] = [cell % files.length, Math.floor(cell / files.length)];
      if (this.#siteAt(file, rank) < 0) put(add(this.element, "span", "wall"), file, rank);
    }
    this.pieces = pieces.map((_, piece) => this.#addPiece(piece));
    this.ghosts = pieces.map((_, piece) => add(this.element, "span", "piece ghost", letter(piece)));
    this.squares = sites.map((_, site) => this.#addSquare(site));

    model.on("trail", () => this.#draw());
    model.on("pointer", () => this.#place(this.ghosts, model.pointed));
  }

  /** @param {number} site */
  #addSquare(site) {
    const { name, file, rank } = this.model.graph.data.sites[site];
    const square = add(this.element, "button", (file + rank) % 2 === 0 ? "square dark" : "square");
    put(square, file, rank);
    square.dataset.square = name;
    square.ariaLabel = this.model.isPursuit ? name : `${name} is bad`;
    // The squares are one stop for Tab, and the arrow keys move among them.
    square.tabIndex = site === 0 ? 0 : -1;
    square.addEventListener("click", () => this.#press(site));
    square.addEventListener("keydown", (event) => {
      const next = this.#beside(site, event);
      if (next < 0) return;
      [square.tabIndex, this.squares[next].tabIndex] = [-1, 0];
      this.squares[next].focus();
    });
    return square;
  }

  /** @param {number} piece */
  #addPiece(piece) {
    const { model } = this;
    const element = add(this.element, "button", "piece", letter(piece));
    const follow = (/** @type {PointerEvent} */ event) => {
      const { file, rank } = this.#under(event);
      put(element, file - 0.5, rank - 0.5);
    };
    const drop = (/** @type {PointerEvent} */ event) => {
      if (!element.classList.contains("dragged")) return;
      element.classList.remove("dragged");
      const { file, rank } = this.#under(event);
      const site =
        event.type === "pointerup" ? this.#siteAt(Math.floor(file), Math.floor(rank)) : -1;
      if (site >= 0 && site !== model.graph.sites(model.current)[piece]) this.#move(piece, site);
      this.#draw();
    };
    element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      element.setPointerCapture(event.pointerId);
      element.classList.add("dragged");
    });
    element.addEventListener(
      "pointermove",
      (event) => element.classList.contains("dragged") && follow(event),
    );
    element.addEventListener("pointerup", drop);
    element.addEventListener("pointercancel", drop);
    element.addEventListener("keydown", (event) => {
      const site = this.#beside(model.graph.sites(model.current)[piece], event);
      if (site >= 0) this.#move(piece, site);
    });
    return element;
  }

  /** @param {number} site */
  #press(site) {
    const { model } = this;
    const step = this.#readersSteps().find((next) => this.#landings(next).includes(site));
    if (step !== undefined) model.walk([...model.trail, step]);
    else if (model.side !== null) say("Choose a marked square, or a step from the list.");
    else if (model.isPursuit)
      say(
        "Other bad squares need a new solve: mark them with # in a board file, and run jointgraph explore on it.",
      );
    else {
      const bad = new Set(model.setup.bad);
      if (!bad.delete(site)) bad.add(site);
      model.setUp({ bad });
    }
  }

  /** @param {number} piece @param {number} site */
  #move(piece, site) {
    const { model } = this;
    if (model.side === null)
      return model.setUp({ start: model.graph.sites(model.current).with(piece, site) });
    const step = this.#readersSteps().find((next) => model.graph.sites(next)[piece] === site);
    if (step === undefined)
      say("That is not a move. To place the pieces freely, switch to “Set up”.");
    else model.walk([...model.trail, step]);
  }

  /** The steps open to a reader who is playing a side, in an order that gives nothing away. */
  #readersSteps() {
    const { model } = this;
    return model.graph.turn(model.current) === model.side
      ? model.steps(model.current).sort((a, b) => a - b)
      : [];
  }

  /** Where the pieces that move in a pursuit's step end up. @param {number} next */
  #landings(next) {
    const { graph, current } = this.model;
    return graph.data.turns[graph.turn(current)][0].map(({ piece }) => graph.sites(next)[piece]);
  }

  #draw() {
    const { model } = this;
    const meetings = new Set(model.isPursuit || !model.setup.hints ? [] : model.gatherings());
    const targets = new Set(this.#readersSteps().flatMap((next) => this.#landings(next)));
    this.squares.forEach((square, site) => {
      square.ariaPressed = String(model.setup.bad.has(site));
      square.classList.toggle("meeting", meetings.has(site) && !model.setup.bad.has(site));
      square.classList.toggle("target", targets.has(site));
    });
    this.#place(this.pieces, model.current);
    model.graph.names(model.current).forEach((name, piece) => {
      this.pieces[piece].ariaLabel =
        `${model.graph.data.pieces[piece]} ${letter(piece)} on ${name}; arrow keys move it`;
    });

    const showsPlan =
      model.trail.length === 1 &&
      model.current === model.start &&
      model.setup.hints &&
      model.side === null;
    const states = showsPlan ? model.line() : model.trail;
    byId("trails").replaceChildren(
      ...this.pieces.map((_, piece) => this.#route(states, piece, showsPlan)),
    );
  }

  /** @param {number[]} states @param {number} piece @param {boolean} isPlanned */
  #route(states, piece, isPlanned) {
    const { graph } = this.model;
    const stops = states.map((state) => graph.data.sites[graph.sites(state)[piece]]);
    // Side by side, so that two routes along one line both show.
    const aside = 0.5 + 0.12 * (piece - (this.pieces.length - 1) / 2);
    const line = document.createElementNS("http://www.w3.org/2000/svg", "polyline");
    line.setAttribute(
      "points",
      stops.map(({ file, rank }) => `${file + aside},${graph.data.rows - rank - 0.5}`).join(" "),
    );
    line.classList.toggle("planned", isPlanned);
    line.dataset.piece = String(piece);
    return line;
  }

  /** @param {HTMLElement[]} elements @param {number | null} state */
  #place(elements, state) {
    const { graph, current } = this.model;
    const sites = graph.sites(state ?? current);
    elements.forEach((element, piece) => {
      const { file, rank } = graph.data.sites[sites[piece]];
      const sharing = [...sites.keys()].filter((other) => sites[other] === sites[piece]);
      if (!element.classList.contains("dragged")) put(element, file, rank);
      element.hidden = state === null;
      element.dataset.piece = String(piece);
      element.style.setProperty("--size", sharing.length > 1 ? "0.56" : "0.78");
      element.style.setProperty(
        "--aside",
        `${((sharing.indexOf(piece) + 0.5) / sharing.length - 0.5) * 88}%`,
      );
    });
  }

  /** The pointer's place, in squares from the bottom left. @param {PointerEvent} event */
  #under(event) {
    const box = this.element.getBoundingClientRect();
    const cell = box.width / this.model.graph.data.files.length;
    return { file: (event.clientX - box.left) / cell, rank: (box.bottom - event.clientY) / cell };
  }

  /** @param {number} file @param {number} rank */
  #siteAt(file, rank) {
    return this.model.graph.data.sites.findIndex(
      (site) => site.file === file && site.rank === rank,
    );
  }

  /** The next site, past any walls, that an arrow key points to; or -1. @param {number} site @param {KeyboardEvent} event */
  #beside(site, event) {
    const { sites, files, rows } = this.model.graph.data;
    const arrow = ARROWS[event.key];
    if (!arrow) return -1;
    event.preventDefault();
    for (let far = 1; far < Math.max(files.length, rows); far++) {
      const next = this.#siteAt(
        sites[site].file + far * arrow[0],
        sites[site].rank - far * arrow[1],
      );
      if (next >= 0) return next;
    }
    return -1;
  }
}

/** @param {HTMLElement} element @param {number} file @param {number} rank */
function put(element, file, rank) {
  element.style.setProperty("--file", String(file));
  element.style.setProperty("--rank", String(rank));
}
