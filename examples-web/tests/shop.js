// What the tests of the workshop do again and again.

import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { DOWNLOADS } from "./browser.js";
import { awaited, button, field, HOME, linkTo, open, pressAfresh } from "./page.js";

export const workshop = (t, cells, options) => open(t, linkTo("workshop", cells), options);
/** For a test that brings its own levels. The tour would first be pictured and measured. */
export const bareWorkshop = (t) => workshop(t, { chain: "RR", hand: "R" });
export const socket = (page, row, index) => field(page, `Balls of the ${row}`).getByRole("button").nth(index);
export const cards = (page) => field(page, "Levels of the pack").getByRole("listitem");
export const levelNames = (page) => cards(page).locator("b").allTextContents();
export const packNames = (page) => field(page, "Pack").locator("option:not([value='-1'])").allTextContents();
export const rule = (page, name) => field(page, "Level editor").getByRole("combobox", { name });
export const notice = (page, hasText) => page.locator(".notice", { hasText });

export const [CHAIN, HAND, MASK] = ["Chain as text", "Hand or queue as text", "Slots that the first shot can reach"];

export const textOf = (page, label) => field(page, label).inputValue();
export const cellsShown = (page) => Promise.all(["Name", CHAIN, HAND, MASK].map((label) => textOf(page, label)));

/** Resolves once the page has told of the file, which must have a new name. */
export async function openFile(page, name, content) {
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(content) });
  await notice(page, name).waitFor();
}

/** Both browsers write a download under another name first, and Firefox holds its place with an empty file. */
const isComplete = (path) => !/\.(part|crdownload)$/.test(path) && statSync(path, { throwIfNoEntry: false })?.size > 0;

/** The file that a button gives. Playwright hears of no download in an ordinary Firefox, so this watches the folder. */
export async function saved(page, buttonName = "Save CSV") {
  await pressAfresh(button(page, buttonName));
  const paths = () => readdirSync(DOWNLOADS).map((name) => join(DOWNLOADS, name));
  const path = await awaited("the download", () => paths().find(isComplete));
  const text = readFileSync(path, "utf8");
  rmSync(path);
  return text;
}

/** Key by key. In Firefox, Playwright's `fill` also adds to a number in place of replacing it. */
export async function retype(page, label, text) {
  await field(page, label).selectText();
  await page.keyboard.type(`${text}`);
}

export async function generate(page, fields) {
  for (const [label, value] of Object.entries(fields)) await retype(page, label, value);
  await pressAfresh(button(page, "Generate"));
}

/** Options for a browser whose storage has these items. */
export function storing(items) {
  const localStorage = Object.entries(items).map(([name, value]) => ({ name, value }));
  return { storageState: { cookies: [], origins: [{ origin: new URL(HOME).origin, localStorage }] } };
}

export async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(`${HOME}#workshop`);
  await tab.getByRole("main").waitFor();
  return tab;
}
