// The cap on what a page downloads.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";

const CAP_BYTES = 400_000;

export function assertSmall(context, files) {
  const total = files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);
  context.diagnostic(`${total} bytes gzipped`);
  assert.ok(total < CAP_BYTES, `${total} bytes`);
}
