// Puts the page together.

import { readAddress, writeAddress } from "./address.js";
import { BoardView } from "./board.js";
import { showControls } from "./controls.js";
import { byId, say } from "./dom.js";
import { Graph } from "./graph.js";
import { showLayers } from "./layers.js";
import { showMatrix } from "./matrix.js";
import { Model } from "./model.js";
import { showSteps } from "./steps.js";
import { showVerdict } from "./verdict.js";

function main() {
  /** @type {import("./graph.js").Data} */
  const data = JSON.parse(byId("data").textContent ?? "");
  document.title = `${data.setting} · jointgraph`;
  byId("setting").textContent = data.setting;
  byId("rules").textContent = data.rules;
  byId("source").textContent = data.source ? `· ${data.source}` : "";

  const model = new Model(new Graph(data), readAddress("", data).setup);
  new BoardView(model);
  for (const show of [showVerdict, showControls, showSteps, showMatrix, showLayers]) show(model);
  model.on("setup", () => {
    try {
      history.replaceState(null, "", writeAddress(model.setup, data));
    } catch {
      // A sandboxed frame, as on some course sites, may not change its address. The rest still works.
    }
  });

  const followAddress = () => {
    const { setup, problem } = readAddress(location.hash, data);
    model.setUp(setup);
    if (problem) say(problem);
  };
  addEventListener("hashchange", followAddress);
  followAddress();
}

main();
