// The arcade view, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFitsWidth, button, figure, LIVELY, open, PHONE, reads, shows, tap } from "./page.js";

const SOME = /^[1-9]\d*$/;

const field = (page) => page.getByRole("application");

test("it plays itself, with advice about fewer slots than the chain has", async (t) => {
  const page = await open(t, "arcade", LIVELY);
  await shows(page, "The solver is playing");
  await reads(page, "Popped", SOME);
  await reads(page, "Hint", /into slot \d+/);
  const [seen, slots] = (await figure(page, "Slots in sight").textContent()).split(" of ").map(Number);
  assert.ok(seen > 0 && seen < slots, `${seen} of ${slots}`);
});

test("with reduced motion it waits to be started", async (t) => {
  const page = await open(t, "arcade");
  await shows(page, "Paused");
  await button(page, "Start").click();
  await shows(page, "The solver is playing");
});

test("a click takes over and shoots", async (t) => {
  const page = await open(t, "arcade");
  await field(page).click({ position: { x: 300, y: 40 } });
  await shows(page, "You are playing");
  await reads(page, "Shots", 1);
});

test("the keyboard swaps, aims and shoots", async (t) => {
  const page = await open(t, "arcade");
  const held = await page.getByRole("img", { name: /^Holding/ }).getAttribute("aria-label");
  const [, first, second] = /^Holding (\w+), then (\w+)$/.exec(held);
  await page.keyboard.press("s");
  await page.getByRole("img", { name: `Holding ${second}, then ${first}` }).waitFor();
  await reads(page, "Hint", /into slot \d+/);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await reads(page, "Shots", 1);
});

test("at phone width the field stands upright, and a tap shoots", async (t) => {
  const page = await open(t, "arcade", PHONE);
  const { width, height } = await field(page).boundingBox();
  assert.ok(height > width);
  await tap(field(page), { position: { x: 30, y: 60 } });
  await reads(page, "Shots", 1);
  await assertFitsWidth(page);
});
