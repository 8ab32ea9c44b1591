// Setting a position up, the linked views, and addresses.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as reader from "./reader.js";

const { GUARINI, PHONE, centre, choose, click, drag, goTo, hash, marked, moves, open } = reader;
const { piece, shows, square, swipe, words } = reader;

test("dragging and toggling change the verdict and the address", async () => {
  await open("explore");
  assert.equal(await moves(), 2);
  await click("c3");
  assert.equal(await moves(), 1);
  await drag(1, "c3");
  assert.equal(await moves(), null);
  assert.match(await words("#reason"), /parity/);
  assert.equal(hash(), "#at=a1,c3&bad=g7,c6,f4,h2,e1");
  await click("a1");
  assert.equal(hash(), "#at=a1,c3&bad=g7,c6,f4,h2,a1,e1");
});

test("pieces that may not share a place change places", async () => {
  await open(`explore ${GUARINI}`);
  await drag(0, "c3");
  assert.equal(hash(), "#at=c3,c1,a3,a1");
});

test("a piece shows how it moves", async () => {
  await open("explore --at b1,h8 --piece knight --piece rook");
  assert.deepEqual(await reader.page.locator("figcaption").allTextContents(), ["knight", "rook"]);
  assert.equal(await reader.page.locator("figure").first().locator(".leap").count(), 8);
  await reader.page.hover(piece(0));
  assert.deepEqual(await marked(), ["a3", "c3", "d2"]);
});

test("a position is set up by keyboard", async () => {
  await open("explore --at a1,b1");
  const { page } = reader;
  assert.match(await words("#reason"), /components/);
  await page.focus(piece(1));
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  assert.equal(await moves(), 1);
  await page.focus("#layers");
  await page.keyboard.press("ArrowDown");
  assert.match(await words("#pointing"), /1 move from the start/);
});

test("a phone has the board and any one view on a screen", async () => {
  await open("explore --at a1,e1", { ...PHONE, colorScheme: "dark" });
  const { page } = reader;
  await page.tap(square("c3"));
  assert.equal(await moves(), 2);
  await swipe(1, "f2");
  await shows("#position", "B on f2");
  for (const [tab, view] of [
    ["Matrix", "#matrix"],
    ["Search", "#layers"],
    ["Steps", "#steps"],
  ]) {
    await choose(tab);
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    const [board, panel] = [
      await page.locator("#board").boundingBox(),
      await page.locator(view).boundingBox(),
    ];
    assert.ok(panel.y + panel.height - board.y <= PHONE.viewport.height, tab);
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      PHONE.viewport.width,
    );
  }
});

test("pointing at a state in one view shows it in all, for three pieces too", async () => {
  await open("explore --size 4 --piece knight --at a1,d4,a3");
  await reader.page.hover("#steps button");
  const pointed = await words("#pointing");
  assert.equal(await reader.page.locator(".ghost:visible").count(), 3);
  const [inLayers, inMatrix] = [await centre("#layers .pointed"), await centre("#matrix .pointed")];
  await reader.page.mouse.click(inLayers.x, inLayers.y);
  assert.equal(await words("#pointing"), pointed);
  await reader.page.mouse.move(inMatrix.x, inMatrix.y);
  assert.equal(await words("#pointing"), pointed);
  assert.equal(await reader.page.locator("#matrix .current:visible").count(), 0);
});

test("the search steps and runs, and a replay takes a paused one along", async () => {
  await open("explore --at a5,a1");
  const { page } = reader;
  await page.click("#previous-layer");
  assert.equal(await words("#layer-count"), "18 states within 2 moves");
  await page.fill("#layer", "0");
  await page.click("#replay");
  await shows("#position", "A on c3 and B on c3");
  assert.equal(await words("#layer-count"), "3 states within 1 move");
  assert.equal(hash(), "");
  await page.click("#play");
  await shows("#layer-count", "32 states within 3 moves");
});

test("steps come best first", async () => {
  await open("explore --at a5,a1");
  assert.deepEqual(await reader.page.locator(".badge").allTextContents(), ["meeting", "1 to go"]);
});

test("a small product can show its edges", async () => {
  await open("explore --graph path:3 --graph cycle:4");
  const picture = () => reader.page.$eval("#matrix canvas", (canvas) => canvas.toDataURL());
  const plain = await picture();
  await reader.page.click("#all-edges");
  assert.notEqual(await picture(), plain);
});

test("a long search says that it is at work", async () => {
  await open("explore --at a1,c1,h8 --piece knight");
  const headline = await reader.page.$eval(square("d4"), (place) => {
    place.click();
    return document.getElementById("headline").textContent;
  });
  assert.equal(headline, "Searching…");
  assert.equal(await moves(), 3);
});

test("a game without a goal can be walked", async () => {
  await open("explore --graph petersen --at 0", { hash: "#mode=play" });
  assert.equal(await reader.page.getAttribute("#verdict", "data-answer"), null);
  await click("4");
  assert.match(await words("#position"), /A on 4: after 1 move/);
});

test("an address survives mail and typing", async () => {
  await open("explore --at a5,a1");
  for (const address of [
    "#at=A1,E1&hints=OFF",
    "#at=a1%2Ce1&hints=off.",
    "#hints=off&at=a1+e1).",
  ]) {
    await goTo(address);
    assert.match(await words("#position"), /A on a1 and B on e1/);
    assert.ok(!(await reader.page.isChecked("#hints")) && (await reader.page.isHidden("#message")));
  }
  await goTo("#at=a1,e1&from=mail");
  assert.match(await words("#message"), /“from”/);
  await goTo("#at=a1,e5&steps=c3,g7/a1,a1");
  assert.match(await words("#message"), /Step 2/);
  assert.match(await words("#position"), /A on c3 and B on g7/);
});

test("a malformed address falls back, with a message", async () => {
  await open("explore --at a5,a1");
  for (const address of ["#at=z9,a1", "#at=a1", "#at=%E0%A4%A", "#turn=2", "#at=a1,b1&bad=<b>"]) {
    await goTo(address);
    assert.match(await words("#message"), /could not be used/);
    assert.equal(await moves(), 1);
  }
  assert.match(await words("#message"), /<b>/);
});

test("an address with too many places says how many pieces there are", async () => {
  await open("explore --at a1 --to c3", { hash: "#at=a1,b1" });
  assert.match(await words("#message"), /it must place 1 piece\./);
});

test("users' names stay text, on the page and through its address", async () => {
  const names = ["Rio, RJ", "</script>{moves}", "a/b&c=d", "st.", "ST."];
  const edges = names.slice(1).map((name, index) => `"${names[index]}" -- "${name}"`);
  const file = "<script><!-- <img src=x> &amp;.dot";
  writeFileSync(join(reader.folder, file), `graph { ${edges.join("; ")} }`);
  await open(["explore", "--graph", join(reader.folder, file)], { hash: "#mode=play" });
  assert.match(await words("#setting"), /<img src=x> &amp;/);
  await drag(0, names[1]);
  await drag(1, names[3]);
  await reader.page.reload();
  await shows("#position", "A on </script>{moves} and B on st.: after 1 move");
});
