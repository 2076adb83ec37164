// The workshop view, in Chromium: editing, generating, and files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "zuma-solver";
import { check, cli } from "./cli.js";
import { assertFitsWidth, button, field, linkTo, open, PHONE, reads, shows } from "./page.js";

const zuma = await load();

const workshop = (t, cells, options) => open(t, linkTo("workshop", cells), options);
const socket = (page, row, index) => field(page, `Balls of the ${row}`).getByRole("button").nth(index);
const cards = (page) => field(page, "Levels of the pack").getByRole("listitem");
const chainText = (page) => field(page, "Chain as text").inputValue();

const openFile = (page, name, content) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(content) });

async function saved(page, buttonName = "Save CSV") {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, buttonName).click()]);
  return readFileSync(await download.path(), "utf8");
}

async function assertMeasures(page, chain, supply) {
  const { shots, solutions, difficulty } = zuma.measure(chain, supply);
  await reads(page, "Par", shots);
  await reads(page, "Solutions", solutions);
  await reads(page, "Difficulty", difficulty.toFixed(1));
}

async function generate(page, fields) {
  for (const [label, value] of Object.entries(fields)) await field(page, label).fill(`${value}`);
  await button(page, "Generate").click();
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
  assert.equal(await chainText(page), "GRRYB");
  await page.keyboard.press("Control+z");
  assert.equal(await chainText(page), "GRRY/B");
});

test("a queue is painted by touch at phone width", async (t) => {
  const page = await workshop(t, { chain: "RRYY", hand: "Y" }, PHONE);
  await page.getByRole("combobox", { name: "Shoot from" }).first().selectOption("A queue");
  await button(page, "Insert").tap();
  await socket(page, "queue", 0).tap();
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

test("a campaign is pictured, plotted, saved for zuma-cli, and played", async (t) => {
  const page = await open(t, "workshop");
  await generate(page, { Levels: 6, "Highest par": 4, "Most balls": 20 });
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
  const page = await open(t, "workshop");
  const form = field(page, "Generate a campaign");
  await form.getByRole("combobox", { name: "Shoot from" }).selectOption("A hand");
  await form.getByRole("combobox", { name: "Match" }).selectOption("4 pop");
  await field(page, "One solution").uncheck();
  await generate(page, { Levels: 2, Colors: 2, "Highest par": 5, "Most balls": 20, "Spare balls": 2 });
  await shows(page, "2 levels");
  for (const { chain, hand, plan } of check(await saved(page))) {
    const balls = zuma.parseHand(hand).reduce((sum, count) => sum + count);
    assert.deepEqual([zuma.solve(chain, hand, { matchLength: 4 }).shots, balls], [plan.length, plan.length + 2]);
  }
});

test("while a vast campaign is being made an edit is measured, and Stop keeps the levels so far", async (t) => {
  const page = await workshop(t, { chain: "RR", hand: "R" });
  await field(page, "One solution").uncheck();
  await generate(page, { Levels: 200, "Highest par": 200, "Most balls": 1000 });
  await page.getByText(/^[1-9]\d* of 200$/).waitFor();
  await field(page, "Chain as text").fill("R");
  await shows(page, "Proven impossible with these balls.");
  await button(page, "Stop").click();
  await button(page, "Play Level 1").waitFor();
  await button(page, "Generate").waitFor();
});

test("a recipe that cannot be met is reported, and the open pack stays", async (t) => {
  const page = await open(t, "workshop");
  await generate(page, { "Fewest balls": 2, "Most balls": 3 });
  assert.match(await page.getByRole("alert").textContent(), /^The generator stopped after 0 levels: \w+/);
  assert.equal(await field(page, "Name").inputValue(), "Chain reaction");
});

test("a pack with every rule is saved so that zuma-cli passes it", async (t) => {
  const page = await open(t, "workshop");
  const pack = await saved(page);
  assert.match(pack, /^name,chain,hand,par,match,window,discard,mask\n/);
  assert.equal(check(pack).length, await cards(page).count());
});

test("a level that cannot be won is left out of a saved pack only on request", async (t) => {
  const page = await open(t, "workshop");
  await openFile(page, "mixed.csv", "name,chain,hand,par\nGood,RR,R,7\nBad,RR,Y,1\n");
  await shows(page, "2 levels");
  await button(page, "Save CSV").click();
  await shows(page, "2. Bad cannot be won.");
  assert.deepEqual(
    check(await saved(page, "Save the other 1")).map((level) => level.name),
    ["Good"],
  );
});

test("the sample pack and what zuma-cli generates both open, and save with the same levels", async (t) => {
  const page = await workshop(t, { chain: "RR", hand: "R" });
  const packs = {
    sample: readFileSync(new URL("../../levels/sample.csv", import.meta.url), "utf8"),
    hands: cli("generate --count 3 --length 12 --match 4".split(" ")),
  };
  const levelsIn = (pack) =>
    check(pack).map(({ name, chain, hand, plan }) => [name, chain, zuma.parseHand(hand), plan.length]);
  for (const [name, pack] of Object.entries(packs)) {
    const levels = levelsIn(pack);
    await openFile(page, `${name}.csv`, pack);
    await shows(page, `${levels.length} levels`);
    assert.equal(await page.getByRole("alert").count(), 0);
    assert.deepEqual(levelsIn(await saved(page)), levels);
  }
});

test("a file's bad rows are listed, and its names stay text", async (t) => {
  const page = await open(t, "workshop");
  const name = "<img src=x onerror=alert(1)>";
  await openFile(page, "odd.csv", `name,chain,hand\n${name},RR,R\nBad,RQ,R\n`);
  assert.match(await page.getByRole("alert").textContent(), /Opened 1 level .*Line 3: the chain.*'Q'/);
  await shows(page, name);
  assert.equal(await page.locator("img").count(), 0);
});

/** Opens bytes under a new file name, and returns the notice that tells of it. */
async function openAs(page, encoding, name, bytes) {
  await field(page, "Encoding of the file to open").selectOption(encoding);
  await openFile(page, name, bytes);
  const notice = page.locator(".notice", { hasText: name });
  await notice.waitFor();
  return notice;
}

async function assertOpensCyrillic(page, encoding, name, bytes) {
  await openAs(page, encoding, name, bytes);
  await shows(page, `Opened 1 level from ${name}.`);
  assert.deepEqual(await cards(page).locator("b").allTextContents(), ["Да"]);
}

test("another encoding is reported, and read once it is named", async (t) => {
  const page = await open(t, "workshop");
  const cyrillic = Buffer.from("name,chain,hand\n\xc4\xe0,RR,R", "latin1");
  const problems = (await openAs(page, "UTF-8", "a.csv", cyrillic)).getByRole("listitem");
  assert.match(await problems.first().textContent(), /^Line 2: the line does not decode/);
  await assertOpensCyrillic(page, "Windows-1251", "b.csv", cyrillic);
  const wide = Buffer.from("name,chain,hand\nДа,RR,R", "utf16le");
  const refusal = await openAs(page, "UTF-8", "c.csv", wide);
  assert.match(await refusal.textContent(), /Opened 0 levels .*Line 1: the line does not decode/);
  await assertOpensCyrillic(page, "UTF-16", "d.csv", wide);
});

test("a pack that the page of release 1.1 saved opens whole", async (t) => {
  const page = await open(t, "workshop");
  const stored = readFileSync(new URL("../../tests/cli/packs/released/page-1.1.csv", import.meta.url));
  await openFile(page, "stored.csv", stored);
  await shows(page, "Opened 21 levels from stored.csv.");
  const levelsIn = (pack) => check(pack).map(({ hand, ...level }) => ({ ...level, hand: zuma.parseHand(hand) }));
  assert.deepEqual(levelsIn(await saved(page)), levelsIn(stored));
});

test("a byte-order mark wins over the chosen encoding", async (t) => {
  const page = await open(t, "workshop");
  const text = "\uFEFFname,chain,hand\nДа,RR,R";
  const files = [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()];
  for (const [i, bytes] of files.entries()) await assertOpensCyrillic(page, "Windows-1251", `${i}.csv`, bytes);
});
