// Plain breadth-first search.

/**
 * @typedef {object} Search
 * @property {Int32Array} depth -1 where the search never came.
 * @property {Int32Array} parent
 * @property {number[][]} layers Siblings are neighbours.
 */

/**
 * @param {number} size
 * @param {number[]} sources
 * @param {(node: number, visit: (next: number) => void) => void} neighbours
 * @returns {Search}
 */
export function search(size, sources, neighbours) {
  const depth = new Int32Array(size).fill(-1);
  const parent = new Int32Array(size).fill(-1);
  const [children, place] = [new Int32Array(size), new Int32Array(size)];
  const layers = [];
  for (const source of sources) depth[source] = 0;
  for (let layer = sources; layer.length > 0;) {
    layers.push(layer);
    const next = /** @type {number[]} */ ([]);
    for (const node of layer) {
      neighbours(node, (other) => {
        if (depth[other] < 0) {
          depth[other] = layers.length;
          next.push(other);
        } else if (depth[other] === layers.length && children[node] + 1 < children[parent[other]]) {
          // Shared out among their possible parents, the children make a tree that draws evenly.
          children[parent[other]]--;
        } else return;
        parent[other] = node;
        children[node]++;
      });
    }
    layer.forEach((node, index) => (place[node] = index));
    layer = next.sort((a, b) => place[parent[a]] - place[parent[b]] || a - b);
  }
  return { depth, parent, layers };
}

/** The path from a source to `end`; `end` alone if there is none. @param {Search} found @param {number} end */
export function pathTo(found, end) {
  const path = [];
  for (let node = end; node >= 0; node = found.parent[node]) path.push(node);
  return path.reverse();
}

/** @param {number[][]} layers */
export const nodesIn = (layers) => layers.reduce((sum, layer) => sum + layer.length, 0);
