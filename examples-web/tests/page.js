// Serves the built page on localhost and opens it in Chromium. A test fails if its page throws, or
// asks anything of another host.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

/** Only a failing test waits this long, so a loaded machine fails none. */
export const PATIENCE_MILLIS = 120_000;

export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };
/** For tests of the animation. The others go without it, which is quicker. */
export const LIVELY = { reducedMotion: "no-preference" };

const root = fileURLToPath(new URL("..", import.meta.url));
const server = await preview({ root, logLevel: "silent", preview: { port: 0 } });
const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => Promise.all([browser.close(), server.close()]));

export const HOME = server.resolvedUrls.local[0];

/** Opens the page at an address such as "puzzle", in a browser profile of its own. */
export async function open(t, address, options = {}) {
  const viewport = { width: 1100, height: 800 };
  const context = await browser.newContext({ viewport, reducedMotion: "reduce", ...options });
  const faults = [];
  context.setDefaultTimeout(PATIENCE_MILLIS);
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("request", (request) => request.url().includes(new URL(HOME).origin) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(`${HOME}#${address}`);
  await page.getByRole("main").waitFor();
  return page;
}

/** The address of a level in a view. */
export const linkTo = (view, cells) => `${view}?${new URLSearchParams({ ...cells, v: 1 })}`;

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const field = (page, label) => page.getByLabel(label, { exact: true });

/** Asserts that the page comes to show this text. */
export const shows = (page, text) => page.getByText(text, { exact: true }).first().waitFor();

/** The value beside a term such as "Par". */
export const figure = (page, term) => page.locator(`dt:text-is("${term}") + dd`);

/** Asserts that a figure comes to have this text, or to match this pattern. */
export function reads(page, term, value) {
  const hasText = value instanceof RegExp ? value : new RegExp(`^${value}$`);
  return figure(page, term).filter({ hasText }).waitFor();
}

export async function assertFitsWidth(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}
