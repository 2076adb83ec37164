// The arcade view, in a browser whose clock the tests turn.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertInReach,
  clickTwice,
  pass,
  press,
  pressInRussian,
  SIDEWAYS,
  stopClock,
  swipe,
  UPRIGHT,
} from "./hands.js";
import { assertFitsWidth, button, figure, LIVELY, open, reads, shows, tap } from "./page.js";
import { source } from "./source.js";

const { RING_RADIUS } = await source("arcade/marks");

const SOME = /^[1-9]\d*$/;

const board = (page) => page.getByRole("application");
const held = (page) => page.getByRole("img", { name: /^Holding/ }).getAttribute("aria-label");
const figures = (page) => page.locator(".figures dd").allTextContents();

/** The first level of one seed, waiting to be started. */
async function arcade(t, options) {
  const page = await open(t, "arcade", options);
  await board(page).waitFor();
  await stopClock(page);
  await press(page, "r");
  return page;
}

/** The same, with the player at the controls and the chain rolled in. */
async function underWay(t, options) {
  const page = await arcade(t, options);
  await press(page, "w", "p");
  await pass(page, 2);
  return page;
}

/** Draws a frame, and returns where on the board it has the hint's ring. */
const ringOf = (page) =>
  board(page).evaluate(async (canvas, ringRadius) => {
    const brush = canvas.getContext("2d");
    let ring;
    brush.arc = (x, y, radius, ...angles) => {
      const scale = (brush.getTransform().a * canvas.clientWidth) / canvas.width;
      if (radius === ringRadius) ring = { x: x * scale, y: y * scale };
      CanvasRenderingContext2D.prototype.arc.call(brush, x, y, radius, ...angles);
    };
    await window.pass(0.1);
    return ring;
  }, RING_RADIUS);

/** Presses H and Space five times a second, until the level ends. */
const playOut = (page) =>
  page.evaluate(async () => {
    while (!document.querySelector(".banner")) {
      for (const key of "h ") dispatchEvent(new KeyboardEvent("keydown", { key }));
      await window.pass(0.2);
    }
  });

test("it plays itself, with advice about fewer slots than the chain has", async (t) => {
  const page = await open(t, "arcade", LIVELY);
  await shows(page, "The solver is playing");
  await stopClock(page);
  await press(page, "r");
  await pass(page, 5);
  await reads(page, "Popped", SOME);
  await reads(page, "Hint", /at the ring$/);
  const [seen, slots] = (await figure(page, "Slots in sight").textContent()).split(" of ").map(Number);
  assert.ok(seen > 0 && seen < slots, `${seen} of ${slots}`);
});

test("with reduced motion it waits to be started, and a double click on Start does not shoot", async (t) => {
  const page = await arcade(t);
  await shows(page, "Paused");
  await clickTwice(button(page, "Start"));
  await shows(page, "The solver is playing");
  await pass(page, 1);
  await clickTwice(button(page, "Pause"));
  await shows(page, "Paused");
  await board(page).click({ position: { x: 300, y: 40 } });
  await shows(page, "You are playing");
  await reads(page, "Shots", 1);
});

test("a click anywhere on the ring makes the same shot as H and Space, even while a ball flies", async (t) => {
  const page = await arcade(t);
  const { x, y } = await board(page).boundingBox();
  async function volley(shoot) {
    await press(page, "r");
    await pass(page, 2);
    for (let shot = 0; shot < 8; shot++) {
      await pass(page, 0.2);
      await shoot(await ringOf(page), shot);
    }
    await pass(page, 1.5);
    return [...(await figures(page)), await held(page)];
  }
  await press(page, "w", "p");
  await pass(page, 0.1);
  const byKeys = await volley(() => press(page, "h", "Space"));
  const byClicks = await volley((ring, n) =>
    page.mouse.click(x + ring.x + 9 * Math.cos(n), y + ring.y + 9 * Math.sin(n)),
  );
  assert.deepEqual(byClicks, byKeys);
  assert.ok(byKeys[1] === "8" && Number(byKeys[2]) >= 12, `${byKeys}`);
});

test("a level's result is not skipped, and two presses go on by one level, paused or not", async (t) => {
  const page = await underWay(t);
  await playOut(page);
  await press(page, "Space", "Space", "p");
  await shows(page, "Level 1 cleared");
  await pass(page, 1);
  await press(page, "Space", "Space");
  await reads(page, "Level", 2);
  await shows(page, "Paused");

  await page.getByLabel("Speed").selectOption("Frantic");
  await press(page, "p");
  await page.evaluate(async () => {
    while (!document.querySelector(".banner")) await window.pass(0.1);
  });
  await shows(page, "Down the hole");
  await pass(page, 1);
  await clickTwice(button(page, "Start over"));
  await reads(page, "Level", 1);
  await pass(page, 0.2);
  await reads(page, "Shots", 0);
});

test("a pause outlasts a swap, an aim and a look at another view", async (t) => {
  const page = await underWay(t);
  await press(page, "p");
  const feed = await figure(page, "Feed").textContent();
  await button(page, "Swap").click();
  await press(page, "s", "h", "ArrowLeft");
  await board(page).click({ button: "right" });
  await page.getByRole("link", { name: "Puzzle" }).click();
  await page.getByRole("link", { name: "Arcade" }).click();
  await board(page).waitFor();
  await pass(page, 3);
  await shows(page, "Paused");
  assert.equal(await figure(page, "Feed").textContent(), feed);
});

test("the keys swap, aim and shoot, on a Russian layout too", async (t) => {
  const page = await underWay(t);
  const [, first, second] = /^Holding (\w+), then (\w+)$/.exec(await held(page));
  assert.notEqual(first, second);
  await pressInRussian(page, "s");
  assert.equal(await held(page), `Holding ${second}, then ${first}`);
  await press(page, "ArrowRight", "Space", "Space");
  await reads(page, "Shots", 1);
  await pressInRussian(page, "p");
  await shows(page, "Paused");
});

test("with Advice off no hint is written or drawn, and the switch is remembered", async (t) => {
  const page = await underWay(t);
  assert.ok(await ringOf(page));
  await button(page, "Advice").click();
  assert.equal(await ringOf(page), undefined);
  assert.equal(await figure(page, "Hint").count(), 0);
  await page.reload();
  await shows(page, "Advice is off.");
});

test("the game's rules can be chosen, and a greedy player races on the same balls", async (t) => {
  const page = await arcade(t);
  await page.getByLabel("Cascade").selectOption("Off");
  await page.getByText("do not pop in turn").waitFor();
  await page.getByLabel("Speed").selectOption("Brisk");
  await reads(page, "Feed", /^1.5 a shot/);
  for (const name of ["Special balls", "Two tracks", "Race a greedy player"]) await button(page, name).click();
  const scores = () => page.locator("figcaption small").allTextContents();
  assert.deepEqual(await scores(), ["0 shots, 170 left", "0 shots, 170 left"]);
  await press(page, "p");
  await pass(page, 5);
  await reads(page, "Room before the hole", /^\d+ and \d+$/);
  for (const score of await scores()) assert.match(score, /^[34] shots, 1[0-6]\d left$/);
  await page.reload();
  await page.getByRole("img", { name: "The greedy player's field" }).waitFor();
});

for (const [name, phone] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  test(`on a phone held ${name}, all is on the screen, a swipe does not shoot, and a tap does`, async (t) => {
    const page = await underWay(t, phone);
    await assertInReach(page);
    await assertFitsWidth(page);
    const { width, height } = await board(page).boundingBox();
    assert.equal(height > width, phone === UPRIGHT);
    await swipe(board(page), { x: 30, y: 60 }, 80);
    await pass(page, 0.3);
    await reads(page, "Shots", 0);
    await tap(board(page), { position: { x: 30, y: 60 } });
    await reads(page, "Shots", 1);
  });
}
