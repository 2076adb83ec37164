// What a page downloads: the module and every script, each gzipped apart, as a server sends them.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const folder = new URL(".", import.meta.resolve("zuma-solver"));

test("a page downloads under 250 KB", (context) => {
  const names = ["zuma.wasm", ...readdirSync(folder).filter((name) => name.endsWith(".js"))];
  const [wasm, ...scripts] = names.map((name) => gzipSync(readFileSync(new URL(name, folder)), { level: 9 }).length);
  const total = scripts.reduce((sum, bytes) => sum + bytes, wasm);
  context.diagnostic(`${total} bytes gzipped, of which the module has ${wasm}`);
  assert.ok(total < 250_000);
});
