// The explorer in headless Chromium. JOINTGRAPH is the binary; CHROMIUM may name the browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "explorer-"));
let browser;
let page;
let complaints;

before(async () => {
  const onPath = process.env.PATH.split(delimiter).map((entry) => join(entry, "chromium"));
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  });
});

afterEach(async () => {
  await page.close();
  assert.deepEqual(complaints, [], "the page logged something, or made a request");
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function jointgraph(words, input = "") {
  const args = Array.isArray(words) ? words : words.split(" ").filter(Boolean);
  return execFileSync(process.env.JOINTGRAPH, args, { input, encoding: "utf8", stdio: "pipe" });
}

async function open(words, { hash = "", input = "", ...options } = {}) {
  const file = join(folder, "page.html");
  writeFileSync(file, jointgraph(words, input));
  page = await browser.newPage({
    viewport: { width: 1280, height: 1200 },
    reducedMotion: "reduce",
    ...options,
  });
  complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || complaints.push(request.url()));
  await page.goto(pathToFileURL(file).href + hash);
}

const words = (selector) => page.textContent(selector);
const shows = (selector, text) =>
  page.locator(selector, { hasText: text }).waitFor({ timeout: 10000 });
const square = (name) => `[data-square="${name}"]`;
const piece = (number) => `button.piece[data-piece="${number}"]`;

async function moves() {
  const answer = await page.getAttribute("#verdict", "data-answer");
  const number = await page.getAttribute("#verdict", "data-moves");
  assert.equal(answer, String(number !== null));
  return number === null ? null : Number(number);
}

async function centre(selector) {
  const box = await page.locator(selector).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

async function drag(from, to) {
  const [start, end] = [await centre(from), await centre(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

async function goTo(hash) {
  await page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener("hashchange", resolve, { once: true });
        location.hash = hash;
      }).then(() => {}),
    hash,
  );
}

test("dragging and toggling change the verdict and the address", async () => {
  await open("explore");
  assert.equal(await moves(), 2);
  await page.click(square("c3"));
  assert.equal(await moves(), 1);
  await drag(piece(1), square("c3"));
  assert.equal(await moves(), null);
  assert.match(await words("#reason"), /Parity/);
  assert.match(page.url(), /#at=a1,c3&bad=g7,c6,f4,h2,e1$/);
  await page.reload();
  assert.match(await words("#position"), /A on a1 and B on c3/);
});

test("it works by keyboard", async () => {
  await open("explore --at a1,b1");
  assert.match(await words("#reason"), /components/);
  await page.focus(piece(1));
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  assert.equal(await moves(), 1);
  await page.focus("#layers");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  assert.match(await words("#position"), /1 move from the start/);
});

test("it works by touch, and fits a phone", async () => {
  await open("explore --at a1,e1", {
    viewport: { width: 360, height: 800 },
    hasTouch: true,
    colorScheme: "dark",
  });
  await page.tap(square("c3"));
  assert.equal(await moves(), 2);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await centre(piece(1)));
  await touch("touchMove", await centre(square("f2")));
  await touch("touchEnd");
  await shows("#position", "B on f2");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("pointing at a state in one view shows it in all", async () => {
  await open("explore --at a5,a1");
  await page.hover("#steps button");
  assert.match(await words("#pointing"), /A on c3 and B on c3/);
  assert.equal(await page.locator(".ghost:visible").count(), 2);
  const inLayers = await centre("#layers .pointed");
  const inMatrix = await centre("#matrix .pointed");
  for (const { x, y } of [inLayers, inMatrix]) {
    await page.mouse.click(x, y);
    assert.match(await words("#position"), /A on c3 and B on c3.*They have met/);
    await page.click("#rewind");
  }
});

test("the search steps and plays, and the meeting replays", async () => {
  await open("explore --at a5,a1");
  await page.click("#previous-layer");
  assert.equal(await words("#layer-count"), "18 states within 2 moves");
  await page.fill("#layer", "0");
  await page.click("#next-layer");
  assert.equal(await words("#layer-count"), "3 states within 1 move");
  await page.click("#play");
  await shows("#layer-count", "32 states within 3 moves");
  await page.click("#replay");
  await shows("#position", "They have met");
});

test("steps come best first, and the hints can be hidden", async () => {
  await open("explore --at a5,a1");
  assert.deepEqual(await page.locator(".badge").allTextContents(), ["meeting", "1 to go"]);
  await page.click("#hints");
  assert.deepEqual(await page.locator("#steps button").allTextContents(), ["A c7B c3", "A c3B c3"]);
  assert.match(page.url(), /hints=off/);
});

test("either side of a pursuit can be played against best play, with undo", async () => {
  await open("explore --size 4 --piece king --game chase");
  await page.click(square("b3"));
  assert.match(await words("#message"), /new solve/);
  await page.click("#play-0");
  await drag(piece(0), square("b2"));
  await shows("#position", "2 plies from the start");
  await page.click("#undo");
  assert.match(await words("#position"), /the start\. A to move/);
  await page.click("#play-1");
  for (let turn = 0; turn < 2; turn++) {
    await page.locator("#steps button", { hasText: /^B/ }).first().click();
  }
  await shows("#position", "A has won");
});

test("a malformed address falls back, with a message", async () => {
  await open("explore --at a5,a1", { hash: "#at=z9,a1" });
  for (const hash of ["#at=a1", "#%E0%A4%A", "#at=a1,b1&bad=<b>"]) {
    assert.match(await words("#message"), /could not be used/);
    assert.equal(await moves(), 1);
    await goTo(hash);
  }
  assert.match(await words("#message"), /<b>/);
});

test("a file name stays text", async () => {
  const name = "<script><!-- <img src=x> &amp;.txt";
  writeFileSync(join(folder, name), "K...K\n.....\n.....\n");
  await open(["explore", join(folder, name)]);
  assert.equal(await words("#source"), `· ${name}`);
  assert.equal(await moves(), 1);
});

for (const rules of [
  "",
  "--piece knight --moves lockstep",
  "--piece rook --piece camel --moves alternate",
  "--piece edge-slider",
  "--piece ferz --moves one --wait",
  "--piece knight --piece knight --piece wazir",
  "--piece king --piece knight --game duel",
  "--piece wazir --piece wazir --piece king --game chase",
]) {
  test(`answers equal the command's: ${rules || "semiknights"}`, async () => {
    let seed = 1;
    const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
    const squares = [..."abcde"].flatMap((file) => [1, 2, 3, 4, 5].map((rank) => file + rank));
    const free = squares.filter((name) => name !== "b4");
    const pieces = Math.max(2, rules.split("--piece").length - 1);
    const placement = () => Array.from({ length: pieces }, () => pick(free)).join(",");
    const input = "..#..\n.X...\n..#.#\n#....\n...#.\n";
    await open(`explore - --at ${placement()} ${rules}`, { input });
    for (let round = 0; round < 25; round++) {
      const at = placement();
      await goTo(`#at=${at}`);
      assert.equal(
        await moves(),
        JSON.parse(jointgraph(`solve - --json --at ${at} ${rules}`, input)).moves,
        at,
      );
    }
  });
}
