// What a page downloads with no bundler: each file gzipped apart, as a server sends it.

import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { assertSmall } from "./installed/size.js";

const folder = new URL("../dist/", import.meta.url);
const scripts = readdirSync(folder).filter((name) => name.endsWith(".js"));
const shared = scripts.filter((name) => !["browser.js", "inline.js", "embedded.js"].includes(name));

for (const [entry, names] of Object.entries({
  "browser.js": ["browser.js", "zuma.wasm", ...shared],
  "inline.js": ["inline.js", "embedded.js", ...shared],
  "script/zuma.js": ["script/zuma.js"],
})) {
  test(`a page that loads ${entry} stays under the cap`, (context) => {
    assertSmall(
      context,
      names.map((name) => readFileSync(new URL(name, folder))),
    );
  });
}
