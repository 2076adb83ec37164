// The browser's storage, other tabs and undo: work is never lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, field, open, pressAfresh, shows } from "./page.js";
import {
  bareWorkshop,
  CHAIN,
  cards,
  cellsShown,
  levelNames,
  notice,
  openFile,
  packNames,
  retype,
  saved,
  secondTab,
  storing,
  textOf,
  workshop,
} from "./shop.js";

const KEY = "zuma-solver.library";
const THREE = "name,chain,hand\nA,RR,R\nB,RRYY,RY\nC,R,R2\n";

/** The storage of a browser in which the page of release 1.1 had been used. */
const released = (name) => JSON.parse(readFileSync(new URL(`released/1.1/${name}.json`, import.meta.url), "utf8"));

/** The filled cells of each level of each pack. */
function levelsIn(stored) {
  const filled = (level) => Object.fromEntries(Object.entries(level).filter(([name, text]) => text && name !== "id"));
  return JSON.parse(stored).packs.map(({ levels }) => levels.map(filled));
}

const storedLevels = async (page) => levelsIn(await page.evaluate((key) => localStorage[key], KEY));

test("edits survive a reload, and the link that they began from does not undo them", async (t) => {
  const page = await workshop(t, { chain: "RR", hand: "R" });
  const name = "n".repeat(1000);
  await field(page, "Name").fill(name);
  await field(page, CHAIN).fill("g2b2");
  await retype(page, "Seed", 77);
  await button(page, "Duplicate level").click();
  await page.reload();
  assert.equal(await textOf(page, "Seed"), "77");
  assert.deepEqual(await cellsShown(page), [`${name} (2)`, "GGBB", "R", ""]);
  assert.deepEqual(await packNames(page), ["Tour", "From links"]);
});

test("two tabs keep each other's edits, and each stays on its level", async (t) => {
  const first = await open(t, "workshop");
  await openFile(first, "three.csv", THREE);
  const second = await secondTab(first);
  await first.bringToFront();
  await cards(first).nth(1).getByText("B", { exact: true }).click();
  await second.bringToFront();
  await button(second, "Delete level").click();
  await first.bringToFront();
  await shows(first, "2 levels");
  await field(first, "Name").fill("Still B");
  assert.deepEqual(await levelNames(first), ["Still B", "C"]);

  await second.bringToFront();
  await field(second, "Pack").selectOption("Tour");
  await first.bringToFront();
  await first.reload();
  assert.deepEqual(await cellsShown(first), ["Still B", "RRYY", "RY", ""]);
});

test("keys go nowhere once another tab has deleted their level", async (t) => {
  const first = await bareWorkshop(t);
  await openFile(first, "three.csv", THREE);
  await field(first, "Name").focus();
  await button(await secondTab(first), "Delete level").click();
  await first.bringToFront();
  await notice(first, "deleted in another tab").waitFor();
  await first.keyboard.type("xyz");
  assert.deepEqual(await levelNames(first), ["B", "C"]);
});

test("undo brings a pack back after edits in another tab, and keeps those", async (t) => {
  const first = await open(t, "workshop");
  await openFile(first, "three.csv", THREE);
  await button(first, "Delete pack").click();
  await field(await secondTab(first), "Name").fill("From the second");
  await first.bringToFront();
  await shows(first, "From the second");
  await button(first, "Undo").click();
  assert.deepEqual(await levelNames(first), ["A", "B", "C"]);
  await field(first, "Pack").selectOption("Tour");
  assert.equal(await textOf(first, "Name"), "From the second");
});

test("the keys typed in a field are one step, and a deleted level comes back without undoing them", async (t) => {
  const page = await bareWorkshop(t);
  await openFile(page, "three.csv", THREE);
  await button(page, "Delete level").click();
  await field(page, "Name").fill("Typed");
  await button(page, "Bring it back").click();
  assert.deepEqual(await levelNames(page), ["A", "Typed", "C"]);
  await pressAfresh(button(page, "Delete pack"));
  await field(page, "Name").evaluate((input) => {
    input.focus();
    for (let key = 0; key < 205; key++) document.execCommand("insertText", false, "k");
  });
  assert.match(await textOf(page, "Name"), /k{205}/);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  assert.deepEqual(await levelNames(page), ["A", "Typed", "C"]);
});

test("what release 1.1 stored opens whole, on the level that was open", async (t) => {
  const items = released("whole");
  const page = await open(t, "workshop", storing(items));
  assert.deepEqual([await textOf(page, "Name"), await textOf(page, "Seed")], ["Level 2", "7"]);
  await field(page, "Pack").selectOption("Odd ones");
  assert.deepEqual(await storedLevels(page), levelsIn(items[KEY]));
  assert.equal(await page.locator(".notice").count(), 0);
});

test("the tour of all rules can be added beside the one that release 1.1 stored", async (t) => {
  const page = await open(t, "workshop", storing(released("whole")));
  const [before, offer] = [await packNames(page), "Add the tour of all rules"];
  await field(page, "Pack").selectOption(offer);
  assert.deepEqual(await packNames(page), [...before, "Tour (2)"]);
  assert.deepEqual(await levelNames(page), await levelNames(await open(t, "workshop")));
  assert.equal(await page.getByRole("option", { name: offer }).count(), 0);
});

test("a store that release 1.1 could not read opens, and so does its download", async (t) => {
  const items = released("unreadable");
  const names = ["Tour", "Odd ones", "Campaign, seed 7"];
  const page = await open(t, "workshop", storing(items));
  assert.deepEqual(await packNames(page), names);
  await field(page, "Pack").selectOption("Tour");
  assert.deepEqual(await storedLevels(page), levelsIn(items[KEY]));

  const other = await bareWorkshop(t);
  await openFile(other, "zuma-stored-work.json", items[KEY]);
  assert.deepEqual((await storedLevels(other)).slice(-2), levelsIn(items[KEY]).slice(-2));
});

test("a store that release 1.1 set aside is recovered once, beside the work done since", async (t) => {
  const items = released("set-aside");
  const aside = Object.keys(items).find((key) => key.includes("unread"));
  const page = await open(t, "workshop", storing(items));
  await notice(page, "Recovered 3 packs").waitFor();
  assert.deepEqual(await storedLevels(page), [...levelsIn(items[KEY]), ...levelsIn(items[aside])]);
  await field(page, "Pack").selectOption("Odd ones");
  await button(page, "Delete pack").click();
  await page.reload();
  await page.getByRole("main").waitFor();
  assert.deepEqual(await packNames(page), ["Tour", "Tour (2)", "Campaign, seed 7"]);
});

test("a stored level that cannot be read costs no other, and is kept", async (t) => {
  const levels = [
    { name: "Good", chain: "RR", hand: "R" },
    { name: "Spoilt", chain: "RX", hand: "R" },
  ];
  const stored = JSON.stringify({ version: 1, packs: [{ name: "Mine", levels }] });
  const page = await open(t, "workshop", storing({ [KEY]: stored }));
  assert.match(await page.getByRole("alert").textContent(), /Mine, level 2: the chain.*'X'/);
  assert.equal(await saved(page, "Download it"), stored);
  await field(page, "Name").fill("Better");
  await page.reload();
  await shows(page, "Better");
  assert.deepEqual(await packNames(page), ["Mine"]);
  assert.match(await page.evaluate(() => Object.values(localStorage).join()), /"Spoilt"/);
});

for (const [kind, stored] of Object.entries({ corrupt: '{"version":1,"packs":[{', newer: '{"version":3}' })) {
  test(`${kind} stored work is reported, and outlasts new edits`, async (t) => {
    const page = await open(t, "workshop", storing({ [KEY]: stored }));
    assert.match(await page.getByRole("alert").textContent(), /^Your stored work could not be read.*whole of it: \w+/);
    await field(page, "Name").fill("New work");
    assert.ok((await page.evaluate(() => Object.values(localStorage))).includes(stored));
  });
}
