// Runs the named files of tests in one process, since a browser takes longer to start than a test takes.

import { before } from "node:test";
import { pathToFileURL } from "node:url";

async function loadAll() {
  for (const file of process.argv.slice(2)) await import(pathToFileURL(file));
}

const loading = loadAll();
// Otherwise the tests might run out before the last file has loaded, which closes the browser.
before(() => loading);
await loading;
