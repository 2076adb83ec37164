// Where the module may come from, and what is said when it cannot be had.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import { runInNewContext } from "node:vm";
import * as api from "zuma-solver";
import * as browser from "zuma-solver/browser";

const { load } = api;
const script = createRequire(import.meta.url)("zuma-solver");
const file = new URL(import.meta.resolve("zuma-solver/zuma.wasm"));
const bytes = await readFile(file);

const server = createServer((request, response) => {
  if (request.url === "/dropped") return request.destroy();
  const body = { "/zuma.wasm": bytes, "/page": "<!doctype html>" }[request.url];
  response.writeHead(body ? 200 : 404, { connection: "close" }).end(body);
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close());
const home = `http://127.0.0.1:${server.address().port}`;

test("load takes a URL, a response, bytes or a module, from any realm, or a promise of one", async () => {
  const url = `${home}/zuma.wasm`;
  const foreign = runInNewContext("Uint8Array.from(bytes)", { bytes });
  const padded = Buffer.concat([Buffer.of(1), bytes]);
  for (const source of [
    ...[url, new URL(url), file, file.href, `data:application/wasm;base64,${bytes.toString("base64")}`],
    ...[await fetch(url), fetch(url), new Response(bytes)],
    ...[
      bytes,
      readFile(file),
      foreign,
      foreign.buffer,
      new DataView(padded.buffer, padded.byteOffset + 1, bytes.length),
    ],
    ...[WebAssembly.compile(bytes), runInNewContext("new WebAssembly.Module(bytes)", { bytes })],
  ]) {
    assert.equal((await load(source)).solve("RRWWRRBBRR", "WB").shots, 2);
  }
});

test("every entry has the same exports, and loads the bytes of zuma.wasm", async (context) => {
  const compile = context.mock.method(WebAssembly, "compile");
  for (const entry of [api, browser, script]) {
    assert.deepEqual(Object.keys(entry).sort(), Object.keys(api));
    assert.equal((await entry.load()).solve("RRWWRRBBRR", "WB").shots, 2);
    assert.ok(bytes.equals(compile.mock.calls.at(-1).arguments[0]));
  }
});

test("a module that cannot be had is named, with the cause and the remedy", async () => {
  const used = new Response(bytes);
  await used.arrayBuffer();
  for (const [words, source] of [
    [`${home}/lost: HTTP status 404`, () => `${home}/lost`],
    [`${home}/lost: HTTP status 404`, () => fetch(`${home}/lost`)],
    [`${home}/page: it is not WebAssembly`, () => `${home}/page`],
    [`${home}/dropped: fetch failed`, () => `${home}/dropped`],
    ["zuma.wasm: fetch failed", () => fetch(`${home}/dropped`)],
    ["lost.wasm: ENOENT", () => new URL("lost.wasm", file)],
    ["cannot load the response", () => used],
    ["bytes: it is not WebAssembly", () => new Uint8Array(0)],
    ["not zuma.wasm", () => bytes.subarray(0, 8)],
  ]) {
    await assert.rejects(load(source()), ({ message }) => {
      assert.ok(message.includes(words) && message.includes('import "zuma-solver/inline"'), message);
      return true;
    });
  }
});

test("a module that does not compile, and a source of the wrong type, say what is needed", async () => {
  await assert.rejects(load(bytes.subarray(0, 5000)), /must be whole.*SIMD.*wasm-unsafe-eval/);
  for (const source of [5, {}, [0, 97]]) {
    await assert.rejects(load(source), { name: "TypeError", message: /must be a URL, a Response/ });
  }
});
