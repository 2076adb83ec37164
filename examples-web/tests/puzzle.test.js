// The puzzle view, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "zuma-solver";
import { assertFitsWidth, button, field, LIVELY, linkTo, open, PHONE, shows, tap } from "./page.js";
import { source } from "./source.js";

const { layOut, placeOf } = await source("puzzle/layout");
const zuma = await load();

const puzzle = (t, cells, options) => open(t, linkTo("puzzle", cells), options);
const board = (page) => page.getByRole("slider");

/** Where a slot of a level's first position is on the board. */
async function slotPosition(page, balls, slot) {
  const { width } = await board(page).boundingBox();
  const { x, y } = placeOf(layOut(Math.floor(width), balls), slot - balls / 2);
  return { position: { x, y } };
}

async function followHints(page, shots) {
  for (let left = shots; left > 0; left--) {
    await shows(page, `Winnable in ${left}`);
    await page.keyboard.press("h");
    const hint = await page.getByText(/^Hint: /).textContent();
    await page.keyboard.press(hint.includes("discard") ? "d" : "Space");
  }
}

test("a click shoots, and the level is cleared once its cascade has played", async (t) => {
  const page = await puzzle(t, { chain: "RRYYBBYR", hand: "B" }, LIVELY);
  await shows(page, "Winnable in 1");
  await page.evaluate(() => {
    const stage = document.querySelector(".stage");
    window.states = [];
    const note = () => window.states.push([stage.ariaBusy, stage.textContent.includes("Cleared")].join());
    new MutationObserver(note).observe(stage, { attributeFilter: ["aria-busy"] });
  });
  await board(page).click(await slotPosition(page, 8, 5));
  await shows(page, "Cleared in 1 shot");
  await shows(page, "That is par. No shorter way exists.");
  assert.deepEqual(await page.evaluate(() => window.states), ["true,false", "false,true"]);
});

test("a losing shot is called lost, and undo takes it back", async (t) => {
  const page = await puzzle(t, { chain: "RRWWRRBBRR", hand: "WB" });
  await shows(page, "Winnable in 2");
  await board(page).click(await slotPosition(page, 10, 0));
  await shows(page, "Cannot be won");
  await button(page, "Undo").click();
  await shows(page, "Winnable in 2");
  await button(page, "blue, 1 left").waitFor();
});

test("the hints clear every level of the tour at par, by keyboard alone", async (t) => {
  const page = await open(t, "puzzle");
  const levels = await field(page, "Level").getByRole("option").count();
  assert.ok(levels >= 10);
  for (let level = 0; level < levels; level++) {
    const par = Number((await page.getByText(/^Par \d+$/).textContent()).slice("Par ".length));
    await followHints(page, par);
    await shows(page, "That is par. No shorter way exists.");
    await page.keyboard.press("Enter");
    if (level < levels - 1) await shows(page, "0 shots");
  }
});

test("the heat map has the solver's value for every move", async (t) => {
  const [chain, hand] = ["RRGBYBYYBG", "R4Y3BG"];
  const page = await puzzle(t, { chain, hand });
  const { moves, shots: par } = zuma.moves(chain, hand);
  await page.getByText(`${moves.length} of ${moves.length} moves proven`).waitFor();
  const expected = moves.map(({ shot, shots }) => {
    const value = shots === null ? "cannot win" : `${shots === par ? "best, " : ""}wins in ${shots}`;
    return `${["red", "yellow", "blue", "green"][shot.color]} into slot ${shot.slot}: ${value}`;
  });
  const cells = page.getByRole("table").getByRole("button");
  assert.deepEqual(await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel)), expected);
});

test("a queue offers only its window, and can swap and discard", async (t) => {
  const page = await puzzle(t, { chain: "RR", hand: "YBGR", window: 2, discard: "yes" });
  await shows(page, "Winnable in 3");
  assert.equal(await page.getByRole("group", { name: "Queue" }).getByRole("button").count(), 2);
  await button(page, "blue, ball 2").click();
  await button(page, "Discard").click();
  await button(page, "green, ball 2").waitFor();
  await button(page, "yellow, ball 1").waitFor();
  await shows(page, "Winnable in 2");
});

test("the arrow keys pass over the slots that a mask hides, and the aim is read out", async (t) => {
  const page = await puzzle(t, { chain: "RRYYBB", hand: "RYB", mask: "0..1,5" });
  await shows(page, "Winnable in 3");
  await page.keyboard.press("ArrowRight");
  await page.locator('[aria-valuetext="Slot 5, between blue and blue: cannot win"]').waitFor();
});

test("a level can be played by touch at phone width", async (t) => {
  const page = await puzzle(t, { chain: "RRYYR", hand: "RY" }, PHONE);
  await tap(button(page, "yellow, 1 left"));
  await tap(board(page), await slotPosition(page, 5, 3));
  await shows(page, "Cleared in 1 shot");
  await assertFitsWidth(page);
});

test("the level after a hard one gets its own verdict", async (t) => {
  const { chain, hand } = zuma.generate({ length: 60, colors: 8 }).levels[0];
  const page = await puzzle(t, { chain: chain.repeat(16), hand: hand.replace(/\d/g, "").repeat(20), window: 4 });
  await page.getByText("moves proven").waitFor();
  await page.evaluate((address) => location.assign(`#${address}`), linkTo("puzzle", { chain: "RR", hand: "Y" }));
  await shows(page, "Cannot be won");
  await page.getByText("3 of 3 moves proven").waitFor();
});
