// Plain breadth-first search, which can pause so that the page stays alive.

/**
 * @template Result
 * @typedef {Generator<void, Result, void>} Work
 */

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
 * @returns {Work<Search>}
 */
export function* search(size, sources, neighbours) {
  const NODES_BETWEEN_PAUSES = 256;
  const depth = new Int32Array(size).fill(-1);
  const parent = new Int32Array(size).fill(-1);
  const children = new Int32Array(size);
  const rank = new Int32Array(size);
  const layers = /** @type {number[][]} */ ([]);
  let layer = sources;
  for (const source of sources) depth[source] = 0;
  while (layer.length > 0) {
    layers.push(layer);
    const next = /** @type {number[]} */ ([]);
    for (const [index, node] of layer.entries()) {
      if (index % NODES_BETWEEN_PAUSES === 0) yield;
      rank[node] = index;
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
    layer = next.sort((a, b) => rank[parent[a]] - rank[parent[b]] || a - b);
  }
  return { depth, parent, layers };
}

/** @param {number[][]} layers */
export const nodesIn = (layers) => layers.reduce((sum, layer) => sum + layer.length, 0);

/**
 * Does `work` a slice at a time. The first slice is done before this returns.
 * @template Result
 * @param {Work<Result>} work
 * @param {(result: Result) => void} finished
 * @returns {() => void} Gives the work up.
 */
export function inSlices(work, finished) {
  const SLICE_MS = 40;
  let timer = 0;
  const slice = () => {
    const end = performance.now() + SLICE_MS;
    while (performance.now() < end) {
      const progress = work.next();
      if (progress.done) return finished(progress.value);
    }
    timer = setTimeout(slice);
  };
  slice();
  return () => clearTimeout(timer);
}
