// Links: those that the page makes, those of release 1.1, and what other programs make of them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, field, HOME, open, shows } from "./page.js";
import { bareWorkshop, cellsShown, rule, workshop } from "./shop.js";

/** Resolves once the page has taken the level out of the address. */
async function follow(page, address) {
  await page.evaluate((hash) => location.assign(`#${hash}`), address);
  await page.waitForFunction(() => location.hash === "#workshop");
}

test("a copied link opens the same level in another browser", async (t) => {
  const rules = { match: 4, window: 2, discard: "yes", cascade: "back", radius: 1 };
  const cells = { name: "a&b=c #?é", chain: "RR!?/YYY", hand: "Y~!", mask: "0..4", ...rules };
  const sender = await workshop(t, cells, { permissions: ["clipboard-read", "clipboard-write"] });
  await button(sender, "Copy link").click();
  await shows(sender, "The link is copied. It holds the whole level.");
  const link = await sender.evaluate(() => navigator.clipboard.readText());
  const page = await open(t, new URL(link).hash.slice(1));
  for (const rule of ["Any of the next 2", "Discards", "Match 4"]) await shows(page, rule);
  await button(page, "Edit").click();
  assert.deepEqual(await cellsShown(page), [cells.name, cells.chain, cells.hand, cells.mask]);
  const chosen = (name) => rule(page, name).locator(":checked").textContent();
  assert.deepEqual([await chosen("Cascade"), await chosen("Blast radius")], ["Back side", "1"]);
});

test("the links of release 1.1 open whole", async (t) => {
  const page = await bareWorkshop(t);
  for (const link of JSON.parse(readFileSync(new URL("released/1.1/links.json", import.meta.url), "utf8"))) {
    await follow(page, link.replace("puzzle", "workshop"));
    const { v, ...cells } = Object.fromEntries(new URLSearchParams(link.slice("puzzle".length)));
    const { packs } = JSON.parse(await page.evaluate(() => localStorage["zuma-solver.library"]));
    const { id, ...level } = packs.at(-1).levels.at(-1);
    assert.deepEqual(level, cells);
  }
});

test("a link opens as mail and chat programs pass it on", async (t) => {
  const page = await bareWorkshop(t);
  const forms = [
    (query) => `%3F${query}`,
    (query) => `?${query}.`,
    (query) => `?${query}).`,
    (query) => `?${query}%3E`,
    (query) => `?${query.replaceAll("&", "&amp;")}`,
    (query) => encodeURIComponent(`?${query}`),
  ];
  for (const [index, form] of forms.entries()) {
    await follow(page, `workshop${form(`name=Why%3F+${index}&chain=R%3F&hand=R&v=1`)}`);
    await shows(page, `Why? ${index}`);
    assert.deepEqual(await cellsShown(page), [`Why? ${index}`, "R?", "R", ""]);
  }
});

test("a bad link names its cause and leaves the open level alone, and its error goes with it", async (t) => {
  const page = await workshop(t, { name: "Mine", chain: "RR", hand: "R" });
  const causes = { "chain=RRX&hand=R&v=1": "'X'", "chain=RR&hand=R&v=2": "version 2", "chain=RR&ha": "cut short" };
  for (const [query, cause] of Object.entries(causes)) {
    await page.goto(`${HOME}#workshop?${query}`);
    await page.getByRole("alert").filter({ hasText: cause }).waitFor();
    assert.deepEqual(await cellsShown(page), ["Mine", "RR", "R", ""]);
  }
  await follow(page, "workshop?name=Mended&chain=RR&hand=R&v=1");
  await field(page, "Levels of the pack").getByText("Mended").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});
