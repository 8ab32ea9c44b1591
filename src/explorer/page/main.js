// Puts the page together.

import { BoardView } from "./board.js";
import { showControls } from "./controls.js";
import { showDiagrams } from "./diagrams.js";
import { byId, write } from "./dom.js";
import { Graph } from "./graph.js";
import { handleBoard } from "./handling.js";
import { showLayers } from "./layers.js";
import { showMatrix } from "./matrix.js";
import { Model } from "./model.js";
import { showStatus } from "./status.js";
import { showSteps } from "./steps.js";
import { showVerdict } from "./verdict.js";

function main() {
  /** @type {import("./data.js").Data} */
  const data = JSON.parse(byId("data").textContent ?? "");
  document.title = `${data.setting} · jointgraph`;
  write("setting", data.setting);
  write("source", data.source ? `· ${data.source}` : "");
  showDiagrams(data);

  const model = new Model(new Graph(data));
  handleBoard(model, new BoardView(model));
  for (const show of [showVerdict, showStatus, showControls, showSteps, showLayers]) show(model);
  if (data.pieces.length > 1) showMatrix(model);
  else byId("matrix-card").remove();
  model.refresh();
}

main();
