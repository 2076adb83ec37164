// Serves the built page on localhost and opens it in a browser. A test fails if its page throws, or
// asks anything of another host.

import assert from "node:assert/strict";
import { after } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { preview } from "vite";
import { IS_FIREFOX, newContext } from "./browser.js";

/** Only a failing test waits this long, so a loaded machine fails none. */
export const PATIENCE_MILLIS = 120_000;

/** Playwright has no touch for an ordinary Firefox, so there it is only a small window. */
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: !IS_FIREFOX, isMobile: !IS_FIREFOX };
/** For tests of the animation. The others go without it, which is quicker. */
export const LIVELY = { reducedMotion: "no-preference" };

const root = fileURLToPath(new URL("..", import.meta.url));
const server = await preview({ root, logLevel: "silent", preview: { port: 0 } });
after(() => server.close());

export const HOME = server.resolvedUrls.local[0];

/** Opens the page at an address such as "puzzle", in a browser profile of its own. */
export async function open(t, address, options = {}) {
  const viewport = { width: 1100, height: 800 };
  const context = await newContext({ viewport, reducedMotion: "reduce", ...options });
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

/** Clicks so that the page cannot take it for the second half of a double click. */
export async function pressAfresh(locator) {
  await locator.page().keyboard.press("Shift");
  await locator.click();
}

/** Presses as one does on a `PHONE`: with a finger, or in Firefox with the mouse. */
export const tap = (locator, options) => (IS_FIREFOX ? locator.click(options) : locator.tap(options));

export const field = (page, label) => page.getByLabel(label, { exact: true });

/** Looks until it finds something, and returns that. For what is outside the page. */
export async function awaited(what, look) {
  for (const began = Date.now(); Date.now() - began < PATIENCE_MILLIS; await setTimeout(20)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`${what} never came`);
}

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
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `the page is ${width} wide`);
}
