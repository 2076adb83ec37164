// Opening and saving packs in the workshop.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "zuma-solver";
import { check, cli } from "./cli.js";
import { button, field, open, shows } from "./page.js";
import { bareWorkshop, CHAIN, cards, HAND, levelNames, notice, openFile, saved } from "./shop.js";

const zuma = await load();

test("a pack with every rule is saved so that zuma-cli passes it", async (t) => {
  const page = await open(t, "workshop");
  const pack = await saved(page);
  assert.match(pack, /^name,chain,hand,par,match,.*window,discard,mask\n/);
  assert.equal(check(pack).length, await cards(page).count());
});

test("a level that cannot be won is left out of a saved pack only on request", async (t) => {
  const page = await bareWorkshop(t);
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
  const page = await bareWorkshop(t);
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
  const page = await bareWorkshop(t);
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
  return notice(page, name);
}

async function assertOpensCyrillic(page, encoding, name, bytes) {
  await openAs(page, encoding, name, bytes);
  await shows(page, `Opened 1 level from ${name}.`);
  assert.deepEqual(await levelNames(page), ["Да"]);
}

test("another encoding is reported, and read once it is named", async (t) => {
  const page = await bareWorkshop(t);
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
  const page = await bareWorkshop(t);
  const stored = readFileSync(new URL("../../tests/cli/packs/released/page-1.1.csv", import.meta.url));
  await openFile(page, "stored.csv", stored);
  await shows(page, "Opened 21 levels from stored.csv.");
  const levelsIn = (pack) => check(pack).map(({ hand, ...level }) => ({ ...level, hand: zuma.parseHand(hand) }));
  assert.deepEqual(levelsIn(await saved(page)), levelsIn(stored));
});

test("a byte-order mark wins over the chosen encoding", async (t) => {
  const page = await bareWorkshop(t);
  const text = "\uFEFFname,chain,hand\nДа,RR,R";
  const files = [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()];
  for (const [i, bytes] of files.entries()) await assertOpensCyrillic(page, "Windows-1251", `${i}.csv`, bytes);
});

test("the offer to save the others saves the pack as it is then", async (t) => {
  const page = await bareWorkshop(t);
  await openFile(page, "mixed.csv", "name,chain,hand\nBad,RR,Y\nGood,RRYY,RY\n");
  await button(page, "Save CSV").click();
  await shows(page, "1. Bad cannot be won.");
  await field(page, HAND).fill("R");
  await field(page, "Name").fill("Mended");
  assert.equal(await saved(page, "Save the other 1"), "name,chain,hand,par\nMended,RR,R,1\nGood,RRYY,RY,2\n");
});

test("doubtful packs give the levels and the bad lines that zuma-cli gives", async (t) => {
  const page = await bareWorkshop(t);
  const packs = [
    "name,chain,hand\n# 2,RR,R\nB,RRYY,RY\n",
    'name,chain,hand\n"A,RR,R\nB,RRYY,RY\nC",R,R2\nD,R4,R\n',
    'name,chain,hand\n5" gun,RR,R\n"B,RRYY,RY\nC,R,R2\n',
    "#,name,chain,hand\n1,A,RR,R\n2,B,RRYY,RY\n",
  ];
  for (const [index, input] of packs.entries()) {
    const { stdout, stderr } = spawnSync(process.env.ZUMA_CLI, ["check", "--json", "-"], { input, encoding: "utf8" });
    const names = stdout
      .trim()
      .split("\n")
      .map(JSON.parse)
      .flatMap((row) => (row.plan ? [row.name] : []));
    const lines = (text) => [...text.matchAll(/(?:Line|input, line) (\d+)/g)].map(([, line]) => line).sort();
    await openFile(page, `${index}.csv`, input);
    assert.deepEqual(await levelNames(page), names);
    assert.deepEqual(lines(await notice(page, `${index}.csv`).textContent()), lines(stderr));
  }
});

test("other columns outlast an edit and a reload, and are saved", async (t) => {
  const page = await bareWorkshop(t);
  await openFile(page, "notes.csv", '#,name,chain,hand,Notes,room,feed\n7,A,RR,R,"easy, ""first""",12,2.5\n');
  assert.equal(await page.getByRole("alert").count(), 0);
  await field(page, CHAIN).fill("RR/");
  await page.reload();
  const [{ chain, others, room, feed }] = zuma.readPack(await saved(page)).levels;
  assert.deepEqual([chain, others, room[0], feed[0].perShot], ["RR/", { "#": "7", Notes: 'easy, "first"' }, 12, 2.5]);
});

test("a pack of over 1,000 levels, with a long formula for a name, is opened, stored and saved whole", async (t) => {
  const page = await bareWorkshop(t);
  const rows = Array.from({ length: 1020 }, (_, i) => `${i === 0 ? `'=${"n".repeat(999)}` : `L${i}`},RR,R,1\n`);
  const pack = `name,chain,hand,par\n${rows.join("")}`;
  await openFile(page, "long.csv", pack);
  await page.reload();
  await shows(page, "1,020 levels");
  assert.equal(await saved(page), pack);
});
