// The workshop's generator.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "zuma-solver";
import { check } from "./cli.js";
import { button, field, open, pressAfresh, shows } from "./page.js";
import {
  bareWorkshop,
  CHAIN,
  cards,
  generate,
  levelNames,
  notice,
  packNames,
  retype,
  saved,
  textOf,
  workshop,
} from "./shop.js";

const zuma = await load();

const SMALL = { "Highest par": 4, "Most balls": 20 };

const choose = (page, name, option) =>
  field(page, "Generate a campaign").getByRole("combobox", { name }).selectOption(option);

test("a campaign is pictured, plotted, saved for zuma-cli, and played", async (t) => {
  const page = await bareWorkshop(t);
  await generate(page, { Levels: 6, ...SMALL });
  await shows(page, "6 levels");
  await page.getByRole("img", { name: /^Difficulty of 6 of 6 levels/ }).waitFor();
  assert.equal(await cards(page).locator("canvas").count(), 6);
  const findings = check(await saved(page));
  const measures = findings.map(({ chain, hand }) => zuma.measure(chain, { queue: hand }));
  assert.ok(measures.every(({ solutions }) => solutions === 1));
  assert.ok(measures.every(({ difficulty }, i) => i === 0 || difficulty >= measures[i - 1].difficulty));
  await button(page, "Play Level 6").click();
  await shows(page, "Fixed order");
  await shows(page, `Winnable in ${findings[5].plan.length}`);
});

test("a campaign takes the rules of the form", async (t) => {
  const page = await bareWorkshop(t);
  await choose(page, "Shoot from", "A hand");
  await choose(page, "Match", "4 pop");
  await field(page, "One solution").uncheck();
  await generate(page, { Levels: 2, Colors: 2, "Highest par": 5, "Most balls": 20, "Spare balls": 2 });
  await shows(page, "2 levels");
  for (const { chain, hand, plan } of check(await saved(page))) {
    const balls = zuma.parseHand(hand).reduce((sum, count) => sum + count);
    assert.deepEqual([zuma.solve(chain, hand, { matchLength: 4 }).shots, balls], [plan.length, plan.length + 2]);
  }
});

test("a double click starts a vast campaign, an edit is measured meanwhile, and Stop keeps the levels", async (t) => {
  const page = await workshop(t, { chain: "RR", hand: "R" });
  await field(page, "One solution").uncheck();
  await retype(page, "Levels", 200);
  await retype(page, "Highest par", 200);
  await retype(page, "Most balls", 1000);
  await button(page, "Generate").dblclick();
  await page.getByText(/^[1-9]\d* of 200$/).waitFor();
  await field(page, "Chain as text").fill("R");
  await shows(page, "Proven impossible with these balls.");
  await page.keyboard.press("Shift");
  await button(page, "Stop").dblclick();
  await button(page, "Play Level 1").waitFor();
  assert.equal(await button(page, "Generate").count(), 1);
});

test("a recipe that cannot be met is reported, and the open pack stays", async (t) => {
  const page = await open(t, "workshop");
  await generate(page, { "Fewest balls": 2, "Most balls": 3 });
  assert.match(await page.getByRole("alert").textContent(), /^The generator stopped after 0 levels: \w+/);
  assert.equal(await field(page, "Name").inputValue(), "Chain reaction");
});

test("a campaign has the grade, the difficulty, the cascade and the special ball of the form", async (t) => {
  const page = await bareWorkshop(t);
  await field(page, "One solution").uncheck();
  await choose(page, "Grade", "Beside: a shot builds");
  await choose(page, "Cascade", "Off");
  await choose(page, "Special ball", "A blast");
  await choose(page, "Blast radius", "1");
  await generate(page, { Levels: 3, ...SMALL, "Lowest difficulty": 2.5, "Highest difficulty": 6 });
  await shows(page, "3 levels");
  const { levels } = zuma.readPack(await saved(page));
  assert.equal(levels.length, 3);
  for (const level of levels) {
    assert.deepEqual([zuma.grade(level).grade, level.cascade, level.radius], ["beside", "off", 1]);
    assert.match(level.hand, /!/);
    const { difficulty } = zuma.measure(level);
    assert.ok(difficulty >= 2.5 && difficulty <= 6, `${difficulty}`);
  }
});

test("keys that are typed while a campaign finishes go to their level, and undo keeps the campaign", async (t) => {
  const page = await workshop(t, { chain: "RR", hand: "R" });
  // The worker's script is held back, so that the campaign cannot finish before the typing begins.
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.context().route(/worker-.*\.js$/, (route) => released.then(() => route.continue()));
  await page.reload({ waitUntil: "commit" });
  await generate(page, { Levels: 2, ...SMALL });
  await field(page, CHAIN).selectText();
  release();
  await notice(page, "Made 2 levels").waitFor();
  await page.keyboard.type("CCW");
  assert.deepEqual([await levelNames(page), await textOf(page, CHAIN)], [["Unnamed level"], "CCW"]);
  await button(page, "Undo").click();
  assert.deepEqual(await packNames(page), ["Tour", "From links", "Campaign, seed 1"]);
  await pressAfresh(button(page, "Open the campaign"));
  assert.deepEqual(await levelNames(page), ["Level 1", "Level 2"]);
});
