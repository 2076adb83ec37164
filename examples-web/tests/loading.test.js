// Downloads that fail: the page tries again, and blames no level.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "./cli.js";
import { button, linkTo, open, reads, shows } from "./page.js";
import { notice, saved } from "./shop.js";

/** Firefox reports a script of another type as a fault of the page. */
const REFUSAL = { status: 503, contentType: "text/javascript" };

/** Fails the requests for which `fails` is true. It gets their number, from 1. */
function breakDownloads(page, pattern, fails) {
  let count = 0;
  return page.context().route(pattern, (route) => (fails(++count) ? route.fulfill(REFUSAL) : route.continue()));
}

const WORKER_PARTS = [
  { part: "script", pattern: /worker-.*\.js$/, spared: 0 },
  { part: "module", pattern: /\.wasm$/, spared: 1 },
];

for (const { part, pattern, spared } of WORKER_PARTS) {
  test(`while the worker's ${part} cannot be had Save says so, and then all goes on by itself`, async (t) => {
    const page = await open(t, linkTo("workshop", { chain: "RRYY", hand: "RY" }));
    // Otherwise this page's worker may still be loading, and take the download that is spared for the next page.
    await reads(page, "Par", 2);
    let isBroken = true;
    await breakDownloads(page, pattern, (count) => isBroken && count > spared);
    await page.reload();
    await page.getByText(/^The solver failed: .* Trying again…$/).waitFor();
    await button(page, "Save CSV").click();
    await notice(page, "Not saved, because the solver failed").waitFor();
    isBroken = false;
    await reads(page, "Par", 2);
    assert.equal(check(await saved(page, "Try again")).length, 1);
  });
}

test("the page outlasts one failed download of its module, and offers another try after several", async (t) => {
  const page = await open(t, linkTo("workshop", { name: "Mine", chain: "RR", hand: "R" }));
  let failures = Number.POSITIVE_INFINITY;
  await breakDownloads(page, /\.wasm$/, () => failures-- > 0);
  await page.reload();
  assert.match(await page.getByRole("alert").textContent(), /could not start.*503/);
  failures = 1;
  await button(page, "Try again").click();
  await shows(page, "Mine");
});
