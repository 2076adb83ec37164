// The ways to put the installed package in a page, for any browser. Each page logs its result.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import * as vite8 from "vite";
import * as vite7 from "vite7";
import { load } from "zuma-solver";
import { play } from "./play.js";
import { esbuild, installed, newProject, ROOT } from "./project.js";
import { assertSmall } from "./size.js";

const LOCAL = { host: "127.0.0.1", port: 0 };
const inNode = play(await load());

function addressOf(context, server) {
  context.after(() => server.close());
  return server.resolvedUrls.local[0];
}

export async function serveFiles(context, folder) {
  const settings = { appType: "mpa", build: { outDir: folder }, preview: LOCAL, logLevel: "error" };
  return addressOf(context, await vite8.preview(settings));
}

async function serveSource(context, vite, root) {
  // Vite's builds leave this at "production", and the development server would take it from them.
  process.env.NODE_ENV = "development";
  const server = await vite.createServer({ root, server: LOCAL, logLevel: "error" });
  return addressOf(context, await server.listen());
}

/** Returns the folder of the build. */
async function build(vite, root) {
  process.env.NODE_ENV = "production";
  await vite.build({ root, logLevel: "warn" });
  return join(root, "dist");
}

function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ parentPath, name }) => readFileSync(join(parentPath, name)));
}

function writePage(folder, scripts) {
  writeFileSync(join(folder, "index.html"), `<!doctype html>${scripts}`);
  return pathToFileURL(join(folder, "index.html")).href;
}

/** `resultAt(url)` opens a page, and gives the rest of the first line that it logs after "result ". */
export function testPages(resultAt) {
  async function assertSameAsNode(url) {
    assert.deepEqual([inNode.solution.shots, inNode.stops, inNode.levels.length], [2, ["paused", "done"], 500]);
    assert.deepEqual(JSON.parse(await resultAt(url)), { page: inNode, worker: inNode });
  }

  test("a page and a worker with no bundler give Node's results", async (context) => {
    await assertSameAsNode(`${await serveFiles(context, ROOT)}plain.html`);
  });

  for (const [name, vite] of Object.entries({ "Vite 7": vite7, "Vite 8": vite8 })) {
    test(`a page and a worker in ${name}'s development server give Node's results`, async (context) => {
      await assertSameAsNode(
        await serveSource(context, vite, newProject("index.html", "bundled-worker.js", "play.js")),
      );
    });

    test(`a page and a worker of a ${name} build give Node's results, and share one module`, async (context) => {
      const built = await build(vite, newProject("index.html", "bundled-worker.js", "play.js"));
      await assertSameAsNode(await serveFiles(context, built));
      assertSmall(context, filesIn(built));
    });
  }

  for (const [format, type] of Object.entries({ iife: "text/javascript", esm: "module" })) {
    test(`esbuild's ${format} bundle works with no other file`, async (context) => {
      const folder = newProject();
      const built = join(folder, "dist");
      esbuild(folder, `--format=${format}`, "--outdir=dist");
      writePage(built, `<script type="${type}" src="main.js"></script>`);
      assert.equal(await resultAt(await serveFiles(context, built)), "2");
      assertSmall(context, filesIn(built));
    });
  }

  test("a game in one file works from file://", async () => {
    const folder = newProject();
    esbuild(folder, "--minify", "--outfile=out.js");
    assert.equal(await resultAt(writePage(folder, `<script>${readFileSync(join(folder, "out.js"))}</script>`)), "2");
  });

  test("the classic script works from file://", async () => {
    const library = `<script src="${pathToFileURL(installed("zuma-solver/dist/script/zuma.js"))}"></script>`;
    const game = 'ZumaSolver.load().then((zuma) => console.log("result " + zuma.solve("RRWWRRBBRR", "WB").shots))';
    assert.equal(await resultAt(writePage(newProject(), `${library}<script>${game}</script>`)), "2");
  });
}
