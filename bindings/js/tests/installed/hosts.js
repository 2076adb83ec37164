// The installed package gives the same results in Node, and in Chromium's pages and workers, bundled or not.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { build, createServer, preview } from "vite";
import { load } from "zuma-solver";
import { play } from "./play.js";

const inNode = play(await load());
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

const local = { host: "127.0.0.1", port: 0 };
const serveFiles = (folder) =>
  preview({ appType: "mpa", build: { outDir: folder }, preview: local, logLevel: "error" });

async function open(context, server) {
  const page = await browser.newPage();
  context.after(() => page.close().then(() => server.close()));
  return { page, url: server.resolvedUrls.local[0] };
}

async function assertSameResults(context, server, file) {
  const { page, url } = await open(context, server);
  page.on("pageerror", (error) => context.diagnostic(String(error)));
  await page.goto(url + file);
  const results = await page.waitForFunction(() => window.results);
  assert.deepEqual(await results.jsonValue(), { page: inNode, worker: inNode });
}

test("it works in Node", () => {
  assert.deepEqual([inNode.solution.shots, inNode.stops, inNode.levels.length], [2, ["paused", "done"], 500]);
});

test("it works in a page and a worker with no bundler", async (context) => {
  await assertSameResults(context, await serveFiles("."), "plain.html");
});

test("it works in a page and a worker of a Vite build", async (context) => {
  await build({ logLevel: "warn" });
  await assertSameResults(context, await serveFiles("dist"), "index.html");
});

test("it works in a page and a worker of Vite's development server", async (context) => {
  const server = await createServer({ server: local, logLevel: "error" });
  await assertSameResults(context, await server.listen(), "index.html");
});

test("a module that the server lacks is named in the error", async (context) => {
  const { page, url } = await open(context, await serveFiles("."));
  await page.route("**/zuma.wasm", (route) => route.fulfill({ status: 404 }));
  const [error] = await Promise.all([page.waitForEvent("pageerror"), page.goto(`${url}plain.html`)]);
  assert.match(error.message, /cannot load .*zuma\.wasm: HTTP status 404/);
});
