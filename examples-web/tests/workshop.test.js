// The workshop's editor and its packs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "zuma-solver";
import { pressInRussian } from "./hands.js";
import { assertFitsWidth, button, field, open, PHONE, pressAfresh, reads, shows, tap } from "./page.js";
import {
  bareWorkshop,
  CHAIN,
  cards,
  HAND,
  levelNames,
  MASK,
  notice,
  openFile,
  packNames,
  retype,
  rule,
  socket,
  textOf,
  workshop,
} from "./shop.js";

const zuma = await load();

async function assertMeasures(page, chain, supply, options) {
  const { shots, solutions, difficulty } = zuma.measure(chain, supply, options);
  await reads(page, "Par", shots);
  await reads(page, "Solutions", solutions);
  await reads(page, "Difficulty", difficulty.toFixed(1));
}

test("par, solutions and difficulty follow the painting of a chain and its hand", async (t) => {
  const page = await workshop(t, { chain: "RRYY", hand: "RY" });
  await assertMeasures(page, "RRYY", "RY");
  await button(page, "Brush: blue").click();
  await socket(page, "chain", 4).dragTo(socket(page, "chain", 6));
  await shows(page, "Proven impossible with these balls.");
  await button(page, "One more blue, now 0").click();
  await assertMeasures(page, "RRYYBBB", "RYB");
});

test("a chain can be typed, moved through and erased by keyboard, and undone", async (t) => {
  const page = await workshop(t, { chain: "RR", hand: "R" });
  await socket(page, "chain", 0).focus();
  for (const key of ["g", "End", "y", "/", "b", "ArrowLeft", "Backspace"]) await page.keyboard.press(key);
  assert.equal(await textOf(page, CHAIN), "GRRYB");
  await page.keyboard.press("Control+z");
  assert.equal(await textOf(page, CHAIN), "GRRY/B");
  await field(page, CHAIN).fill("YY");
  await socket(page, "chain", 0).focus();
  await page.keyboard.press("End");
  await pressInRussian(page, "r");
  assert.equal(await textOf(page, CHAIN), "YYR");
});

test("a queue is painted by touch at phone width", async (t) => {
  const page = await workshop(t, { chain: "RRYY", hand: "Y" }, PHONE);
  await rule(page, "Shoot from").selectOption("A queue");
  await tap(button(page, "Insert"));
  await tap(socket(page, "queue", 0));
  assert.equal(await field(page, "Hand or queue as text").inputValue(), "RY");
  await assertMeasures(page, "RRYY", { queue: "RY" });
  await assertFitsWidth(page);
});

test("text that is no chain gets the library's reason, and changes nothing", async (t) => {
  const page = await workshop(t, { chain: "RRYY", hand: "RY" });
  await field(page, "Chain as text").fill("RRX");
  assert.match(await page.getByRole("alert").textContent(), /'X'/);
  assert.equal(await socket(page, "chain", 3).getAttribute("aria-label"), "4: yellow");
});

test("special balls and bombs are painted and typed, and measured under the cascade and the radius", async (t) => {
  const page = await workshop(t, { chain: "RRYYRB", hand: "Y" });
  await button(page, "Brush: wild").click();
  await socket(page, "chain", 1).click();
  await button(page, "Bomb").click();
  for (const index of [0, 1, 2, 2]) await socket(page, "chain", index).click();
  for (const key of ["End", "!"]) await page.keyboard.press(key);
  assert.equal(await textOf(page, CHAIN), "R!?YYRB!");
  await field(page, CHAIN).fill("RRYYRBGW");
  await button(page, "One more blast, now 0").click();
  await assertMeasures(page, "RRYYRBGW", "Y!");
  await rule(page, "Cascade").selectOption("Off");
  await rule(page, "Blast radius").selectOption("1");
  await shows(page, "Proven impossible with these balls.");
  await rule(page, "Blast radius").selectOption("4");
  await assertMeasures(page, "RRYYRBGW", "Y!", { cascade: "off", radius: 4 });

  await rule(page, "Shoot from").selectOption("A queue");
  await button(page, "Brush: sweep").click();
  await socket(page, "queue", 2).click();
  await page.keyboard.press("?");
  assert.equal(await textOf(page, HAND), "Y!~?");
  await socket(page, "chain", 0).click();
  await notice(page, /cannot be done.*sweep/).waitFor();
  assert.equal(await textOf(page, CHAIN), "RRYYRBGW");
});

test("a mask outlasts the retyping of its chain, and a refused one stays with its level", async (t) => {
  const page = await bareWorkshop(t);
  await openFile(page, "masks.csv", "name,chain,hand,mask\nA,R5Y5,R,0..4 9\nB,R5Y5,R,9..\nC,RR,R,\nD,YY,R,");
  const openCard = (name) => cards(page).getByText(name, { exact: true }).click();
  await retype(page, CHAIN, "BBBBBGGGGG");
  assert.equal(await textOf(page, MASK), "0..4 9");
  await openCard("B");
  await retype(page, CHAIN, "RR");
  await shows(page, "The first shot can reach no slot of this chain.");
  await page.reload();
  await retype(page, CHAIN, "RRYBBBBBBYYY");
  assert.equal(await textOf(page, MASK), "9..");
  await field(page, HAND).fill("Y*B*R*");
  await assertMeasures(page, "RRYBBBBBBYYY", "Y*B*R*", { mask: Array.from({ length: 13 }, (_, slot) => slot >= 9) });

  await openCard("C");
  await field(page, MASK).fill("7");
  await page.getByRole("alert").filter({ hasText: "mask" }).waitFor();
  await pressAfresh(cards(page).getByText("D", { exact: true }));
  assert.deepEqual([await textOf(page, MASK), await page.getByRole("alert").count()], ["", 0]);
});

test("a queue that was a hand meanwhile is the same queue, and the reverse", async (t) => {
  const page = await workshop(t, { chain: "RR", hand: "YR!YB", window: 2, discard: "yes" });
  const shootFrom = (option) => rule(page, "Shoot from").selectOption(option);
  await shootFrom("A hand");
  await page.reload();
  await shootFrom("Next 2 in queue");
  assert.deepEqual(
    [await textOf(page, HAND), await field(page, "A ball may be thrown away").isChecked()],
    ["YR!YB", true],
  );
  await shootFrom("A hand");
  await field(page, HAND).fill("YBG*!");
  await shootFrom("A queue");
  assert.equal(await textOf(page, HAND), "Y!BGGGG");
  await shootFrom("A hand");
  assert.equal(await textOf(page, HAND), "YBG*!");
});

test("repeats are named, and a pack is renamed", async (t) => {
  const page = await open(t, "workshop");
  await openFile(page, "twins.csv", "name,chain,hand\nA,RRY,RY2\nB,GBB,BG2\nA,RR,R\n");
  const repeats = () => cards(page).locator(".repeat").allTextContents();
  assert.deepEqual(await repeats(), ["Repeats 1. A", "Has the name of level 1"]);
  await field(page, CHAIN).fill("RRYY");
  assert.deepEqual(await repeats(), ["Has the name of level 1"]);

  for (const [typed, key, name] of [
    ["World 1", "Enter", "World 1"],
    ["No", "Escape", "World 1"],
    ["Tour", "Tab", "Tour (2)"],
  ]) {
    await button(page, "Rename pack").click();
    await page.keyboard.type(typed);
    await page.keyboard.press(key);
    await field(page, "Pack").waitFor();
    assert.deepEqual(await packNames(page), ["Tour", name]);
  }
});

test("a double click, or a key that is held, adds or deletes one thing", async (t) => {
  const page = await open(t, "workshop");
  await openFile(page, "three.csv", "name,chain,hand\nA,RR,R\nB,RRYY,RY\nC,R,R2\n");
  await button(page, "Delete level").dblclick();
  assert.deepEqual(await levelNames(page), ["B", "C"]);
  await button(page, "Duplicate level").focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  assert.deepEqual(await levelNames(page), ["B", "C", "B (2)"]);
  await button(page, "New pack").dblclick();
  assert.deepEqual(await packNames(page), ["Tour", "three", "My pack"]);
  await page.keyboard.press("Shift");
  await button(page, "Delete pack").dblclick();
  assert.deepEqual(await packNames(page), ["Tour", "three"]);
});

for (const viewport of [
  { width: 390, height: 664 },
  { width: 664, height: 390 },
]) {
  test(`at ${viewport.width} by ${viewport.height} the brush is in sight of the chain, and nothing is cut off`, async (t) => {
    const page = await open(t, "workshop", { ...PHONE, viewport });
    await assertFitsWidth(page);
    const [brush, chain] = [
      await field(page, "Brush").boundingBox(),
      await field(page, "Balls of the chain").boundingBox(),
    ];
    assert.ok(chain.y + chain.height - brush.y <= viewport.height);
    const controls = await page
      .locator(".workshop :is(button, select)")
      .evaluateAll((all) =>
        all.filter((control) => control.getBoundingClientRect().right > innerWidth).map((control) => control.outerHTML),
      );
    assert.deepEqual(controls, []);
  });
}
