// The installed package in a built Next.js 15 application: in a route on its server, and in a page in Chromium.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { run } from "../project.js";

process.env.NEXT_TELEMETRY_DISABLED = "1";
const cwd = import.meta.dirname;
const next = join(cwd, "node_modules/.bin/next");

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const [address] = line.match(/http:\/\/127\.0\.0\.1:\d+/) ?? [];
    if (address) return address;
  }
  throw new Error("the server did not start");
}

run(cwd, next, "build");
const server = spawn(next, ["start", "-H", "127.0.0.1", "-p", "0"], { cwd, stdio: ["ignore", "pipe", "inherit"] });
after(() => server.kill());
const home = await addressOf(server);

test("a route works", async () => {
  assert.equal(await (await fetch(`${home}/par`)).text(), "par 2");
});

test("a page works", async (context) => {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(home);
  assert.equal(await page.getByRole("status").textContent(), "2");
});
