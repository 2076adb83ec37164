// The examples of docs/web.md.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

test("each example prints what stands under it", () => {
  const page = readFileSync(new URL("../../../docs/web.md", import.meta.url), "utf8");
  const examples = [...page.matchAll(/```js\n((?:(?!```).)*)```\n\n```text\n(.*?)```/gs)];
  assert.ok(examples.length > 0);
  for (const [, input, printed] of examples) {
    const options = { input, encoding: "utf8", cwd: new URL("..", import.meta.url) };
    assert.equal(execFileSync(process.execPath, ["--input-type=module"], options), printed);
  }
});
