// Small helpers for the page's elements.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * Adds an element to `parent`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 */
export function add(parent, tag, className = "", text = "") {
  const element = document.createElement(tag);
  element.className = className;
  element.textContent = text;
  return parent.appendChild(element);
}

/** @param {Element} parent @param {string} tag @param {Record<string, string | number>} attributes */
export function addSvg(parent, tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return parent.appendChild(element);
}

/** Leaves the same text alone, so that a screen reader does not repeat it. @param {string} id @param {string} text */
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** The way that each arrow key points: right, and down. @type {Record<string, number[] | undefined>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The index nearest to `value` in a list of `length`. @param {number} value @param {number} length */
export const within = (value, length) => Math.max(0, Math.min(value, length - 1));

let messageTimer = 0;

/** Tells the reader something for a while. @param {string} text */
export function say(text) {
  const SHOWN_MS = 8000;
  byId("message").textContent = text;
  byId("message").hidden = false;
  clearTimeout(messageTimer);
  messageTimer = setTimeout(hush, SHOWN_MS);
}

export function hush() {
  byId("message").hidden = true;
}
