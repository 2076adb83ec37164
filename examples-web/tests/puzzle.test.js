// The puzzle view, in a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "zuma-solver";
import {
  assertInReach,
  clickTwice,
  hurry,
  linger,
  pass,
  press,
  pressInRussian,
  SIDEWAYS,
  stopClock,
  swipe,
  UPRIGHT,
} from "./hands.js";
import { assertFitsWidth, button, field, LIVELY, linkTo, open, shows, tap } from "./page.js";
import { source } from "./source.js";

const { layOut, placeOf } = await source("puzzle/layout");
const zuma = await load();

const puzzle = (t, cells, options) => open(t, linkTo("puzzle", cells), options);
const board = (page) => page.getByRole("slider");

/** Where a slot of a level's first position is on the board. */
async function slotPosition(page, balls, slot) {
  const { width, height } = await board(page).boundingBox();
  const { x, y } = placeOf(layOut({ width: Math.floor(width), height }, balls), slot - balls / 2);
  return { position: { x, y } };
}

async function followHints(page, shots) {
  for (let left = shots; left > 0; left--) {
    await shows(page, `Winnable in ${left}`);
    await press(page, "h", "Space");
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

test("H and Space clear every level of the tour at par", async (t) => {
  const page = await open(t, "puzzle");
  const levels = await field(page, "Level").getByRole("option").count();
  assert.ok(levels >= 19);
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

test("a hint is told by its neighbors, shows only with its color, and can be clicked", async (t) => {
  const page = await puzzle(t, { chain: "RRYYBBYR", hand: "RB" });
  const hint = page.locator(".hint");
  await button(page, "Hint").click();
  await hint.getByText(/^Hint: blue between \w+ and \w+$/).waitFor();
  const slot = Number(await board(page).getAttribute("aria-valuenow"));
  await press(page, "s");
  assert.equal(await hint.textContent(), "");
  await press(page, "s");
  await hint.getByText("Hint: blue").waitFor();
  await board(page).click(await slotPosition(page, 8, slot));
  await shows(page, "Cleared in 1 shot");
});

test("H and Space make the hint's shot even before it is known, and each answer starts from the last", async (t) => {
  const page = await puzzle(t, { chain: "RRYYBB", hand: "RYB" });
  await shows(page, "Winnable in 3");
  // No answer can come between presses that are made in one task.
  await page.evaluate(async () => {
    for (const key of "h h ") await dispatchEvent(new KeyboardEvent("keydown", { key, code: key }));
  });
  await shows(page, "Winnable in 1");
  await page.getByText("solver.playShot(").waitFor();
  await press(page, "u");
  await shows(page, "Winnable in 2");
  await page.getByText("solver.setChain(").waitFor();
});

test("a double click or a second Space neither shoots again, skips the result, nor shoots in the next level", async (t) => {
  const page = await open(t, "puzzle");
  await field(page, "Level").selectOption("2. First pop");
  await shows(page, "Winnable in 2");
  await hurry(page);
  await clickTwice(board(page), (await slotPosition(page, 4, 1)).position);
  await shows(page, "Winnable in 1");
  await shows(page, "1 shot");
  await press(page, "h", "Space", "Space");
  await shows(page, "Cleared in 2 shots");
  await linger(page);
  await press(page, "Space", "Space");
  await shows(page, "Winnable in 2");
  await shows(page, "0 shots");
  assert.equal(await field(page, "Level").inputValue(), "2");

  await followHints(page, 2);
  await clickTwice(page.locator(".banner").getByRole("button", { name: "Next level" }));
  await shows(page, "Winnable in 4");
  await shows(page, "0 shots");
});

test("Space does not skip a result that is still being played", async (t) => {
  const page = await open(t, "puzzle", LIVELY);
  await shows(page, "Winnable in 2");
  await press(page, "h", "Space");
  await shows(page, "Winnable in 1");
  await stopClock(page);
  await press(page, "h", "Space");
  await linger(page);
  await press(page, "Space");
  await pass(page, 6);
  await shows(page, "Cleared in 2 shots");
});

test("a click on a fenced gap or on the scenery shoots nowhere", async (t) => {
  const page = await puzzle(t, { chain: "RRYYBB", hand: "RYB", mask: "0..1,5" });
  await shows(page, "Winnable in 3");
  await hurry(page);
  await board(page).click(await slotPosition(page, 6, 3));
  await board(page).click({ position: { x: 20, y: 20 } });
  await shows(page, "0 shots");
  await board(page).click(await slotPosition(page, 6, 1));
  await shows(page, "1 shot");
  await shows(page, "Winnable in 2");
});

test("the level list leaves the game its keys, on a Russian layout too", async (t) => {
  const page = await open(t, "puzzle");
  const list = field(page, "Level");
  await list.focus();
  await list.selectOption("3. Split the reds");
  await shows(page, "Winnable in 2");
  await pressInRussian(page, "h");
  await press(page, "Space", "ArrowDown");
  await shows(page, "Winnable in 1");
  for (const key of ["ArrowRight", "ArrowLeft", "s"]) {
    await list.focus();
    await press(page, key);
  }
  assert.equal(await list.inputValue(), "2");
  await shows(page, "1 shot");
  await pressInRussian(page, "u");
  await shows(page, "0 shots");
});

test("a blast is aimed at a ball, and the level's rules are told", async (t) => {
  const page = await puzzle(t, { chain: "RYB", hand: "!", radius: 1 });
  await page.getByText("A blast takes the ball that it hits, and 1 ball on each side.").waitFor();
  await button(page, "blast at ball 1: best, wins in 1").waitFor();
  await board(page).click(await slotPosition(page, 3, 1.5));
  await shows(page, "Cleared in 1 shot");
});

for (const [name, phone] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  test(`on a phone held ${name}, all is on the screen, a swipe does not shoot, and a tap does`, async (t) => {
    const page = await puzzle(t, { chain: "RRYYR", hand: "RYB", window: 2, discard: "yes" }, phone);
    await shows(page, "Winnable in 1");
    await assertInReach(page);
    await assertFitsWidth(page);
    const gap = await slotPosition(page, 5, 3);
    await swipe(board(page), gap.position, 20);
    await shows(page, "0 shots");
    await tap(button(page, "yellow, ball 2"));
    await tap(board(page), gap);
    await shows(page, "Cleared in 1 shot");
  });
}

test("a hint on a board that is taller than the screen is scrolled into view", async (t) => {
  const chain = `${"RRYY".repeat(30)}B`;
  const page = await puzzle(t, { chain, hand: "R*Y*B*", mask: "121" }, UPRIGHT);
  await button(page, "Hint").click();
  await page.getByText(/^Hint: /).waitFor();
  const { position } = await slotPosition(page, 121, 121);
  const [box, controls] = await Promise.all([board(page), page.locator(".controls")].map((part) => part.boundingBox()));
  const ring = box.y + position.y;
  assert.ok(
    position.y > UPRIGHT.viewport.height / 2 && ring > 0 && ring < controls.y,
    `${position.y} ${ring} ${controls.y}`,
  );
});

test("the level after a hard one gets its own verdict", async (t) => {
  const { chain, hand } = zuma.generate({ length: 60, colors: 8 }).levels[0];
  const page = await puzzle(t, { chain: chain.repeat(16), hand: hand.replace(/\d/g, "").repeat(20), window: 4 });
  await page.getByText("moves proven").waitFor();
  await page.evaluate((address) => location.assign(`#${address}`), linkTo("puzzle", { chain: "RR", hand: "Y" }));
  await shows(page, "Cannot be won");
  await page.getByText("3 of 3 moves proven").waitFor();
});
