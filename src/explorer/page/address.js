// The position as the page's address holds it: #at=a1,h8&bad=c3,e5&hints=off

/**
 * @typedef {import("./graph.js").Data} Data
 * @typedef {{ start: number[], bad: Set<number>, hints: boolean }} Setup
 */

/**
 * Whatever the address leaves out is as the page was made. So is all of it, if it is malformed.
 * @param {string} hash
 * @param {Data} data
 * @returns {{ setup: Setup, problem?: string }}
 */
export function readAddress(hash, data) {
  const original = { start: data.start, bad: new Set(data.bad), hints: true };
  const fallBack = (/** @type {string} */ cause) => ({
    setup: original,
    problem: `The address could not be used: ${cause}. This is the page's own position.`,
  });
  const setup = { ...original };
  for (const [key, value] of new URLSearchParams(hash.replace(/^#/, ""))) {
    if (key === "hints" && ["on", "off"].includes(value)) {
      setup.hints = value === "on";
      continue;
    }
    if (key !== "at" && key !== "bad") return fallBack(`“${key.slice(0, 20)}” means nothing here`);
    const names = value
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean);
    const sites = names.map((name) => data.sites.findIndex((site) => site.name === name));
    if (sites.includes(-1))
      return fallBack(`no piece can stand on “${names[sites.indexOf(-1)].slice(0, 20)}”`);
    if (key === "at") setup.start = sites;
    else setup.bad = new Set(sites);
  }
  if (setup.start.length !== data.start.length)
    return fallBack(`it must place ${data.start.length} pieces`);
  if (data.pursuit && !hasOwnBadSquares(setup, data))
    return fallBack("other bad squares would need a new solve");
  return { setup };
}

/** @param {Setup} setup @param {Data} data */
export function writeAddress(setup, data) {
  const names = (/** @type {number[]} */ sites) =>
    sites.map((site) => data.sites[site].name).join(",");
  const bad =
    setup.bad.size + data.bad.length > 0
      ? `&bad=${names([...setup.bad].sort((a, b) => a - b))}`
      : "";
  return `#at=${names(setup.start)}${bad}${setup.hints ? "" : "&hints=off"}`;
}

/** @param {Setup} setup @param {Data} data */
function hasOwnBadSquares(setup, data) {
  return setup.bad.size === data.bad.length && data.bad.every((site) => setup.bad.has(site));
}
