// Links and the browser's storage, in Chromium: work is never lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, field, HOME, linkTo, open, PATIENCE_MILLIS, shows } from "./page.js";

const KEY = "zuma-solver.library";

const storing = (value) => ({
  storageState: { cookies: [], origins: [{ origin: new URL(HOME).origin, localStorage: [{ name: KEY, value }] }] },
});

const LABELS = ["Name", "Chain as text", "Hand or queue as text", "Slots that the first shot can reach"];
const cellsShown = (page) => Promise.all(LABELS.map((label) => field(page, label).inputValue()));

test("a copied link opens the same level in another browser", { timeout: PATIENCE_MILLIS }, async (t) => {
  const cells = { name: "a&b=c #?é", chain: "RRR/YYY", hand: "YBR", match: 4, window: 2, discard: "yes", mask: "0..4" };
  const sender = await open(t, linkTo("workshop", cells), { permissions: ["clipboard-read", "clipboard-write"] });
  await button(sender, "Copy link").click();
  let link = "";
  while (!link.includes("#puzzle?")) link = await sender.evaluate(() => navigator.clipboard.readText());
  const page = await open(t, new URL(link).hash.slice(1));
  for (const rule of ["Any of the next 2", "Discards", "Match 4"]) await shows(page, rule);
  await button(page, "Edit").click();
  assert.deepEqual(await cellsShown(page), [cells.name, cells.chain, cells.hand, cells.mask]);
});

test("edits survive a reload, and the link that they began from does not undo them", async (t) => {
  const page = await open(t, linkTo("workshop", { chain: "RR", hand: "R" }));
  await field(page, "Name").fill("Mine");
  await field(page, "Chain as text").fill("g2b2");
  await field(page, "Seed").fill("77");
  await page.reload();
  assert.equal(await field(page, "Seed").inputValue(), "77");
  assert.deepEqual(await cellsShown(page), ["Mine", "GGBB", "R", ""]);
});

test("two tabs keep each other's edits", async (t) => {
  const first = await open(t, "workshop");
  const second = await first.context().newPage();
  await second.goto(`${HOME}#workshop`);
  await field(second, "Name").fill("From the second");
  await shows(first, "From the second");
  await field(first, "Chain as text").fill("CC");
  await first.reload();
  assert.deepEqual((await cellsShown(first)).slice(0, 2), ["From the second", "CC"]);
});

test("a bad link names its cause, and leaves the open level alone", async (t) => {
  const page = await open(t, linkTo("workshop", { name: "Mine", chain: "RR", hand: "R" }));
  const causes = { "chain=RRX&hand=R&v=1": "'X'", "chain=RR&hand=R&v=2": "version 2", "chain=RR&ha": "cut short" };
  for (const [query, cause] of Object.entries(causes)) {
    await page.goto(`${HOME}#workshop?${query}`);
    await page.getByRole("alert").filter({ hasText: cause }).waitFor();
    assert.deepEqual(await cellsShown(page), ["Mine", "RR", "R", ""]);
  }
});

test("stored work of version 1 opens", async (t) => {
  const level = '{"name":"Old","chain":"RRYY","hand":"YR","match":"","window":"1","discard":"yes","mask":"2..4"}';
  const stored = `{"version":1,"packIndex":0,"levelIndex":0,"packs":[{"name":"Kept","levels":[${level}]}]}`;
  assert.deepEqual(await cellsShown(await open(t, "workshop", storing(stored))), ["Old", "RRYY", "YR", "2..4"]);
});

for (const [kind, stored] of Object.entries({ corrupt: '{"version":1,"packs":[{', newer: '{"version":2}' })) {
  test(`${kind} stored work is reported, and outlasts new edits`, async (t) => {
    const page = await open(t, "workshop", storing(stored));
    assert.match(await page.getByRole("alert").textContent(), /^Your stored work could not be read: \w+/);
    await field(page, "Name").fill("New work");
    assert.ok((await page.evaluate(() => Object.values(localStorage))).includes(stored));
  });
}
