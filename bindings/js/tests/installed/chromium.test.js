// The installed package in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { serveFiles, testPages } from "./pages.js";
import { ROOT } from "./project.js";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

testPages(async (url) => {
  const page = await browser.newPage();
  const logged = page.waitForEvent("console", {
    predicate: (line) => line.text().startsWith("result "),
    timeout: 120_000,
  });
  const failed = new Promise((_, reject) => page.on("pageerror", reject));
  try {
    const [line] = await Promise.all([Promise.race([logged, failed]), page.goto(url)]);
    return line.text().slice("result ".length);
  } finally {
    await page.close();
  }
});

test("a module that the server lacks is named in the error", async (context) => {
  const url = await serveFiles(context, ROOT);
  const page = await browser.newPage();
  await page.route("**/zuma.wasm", (route) => route.fulfill({ status: 404 }));
  const [error] = await Promise.all([page.waitForEvent("pageerror"), page.goto(`${url}plain.html`)]);
  await page.close();
  assert.match(error.message, /cannot load .*zuma\.wasm: HTTP status 404.*zuma-solver\/inline/);
});
