// Imports the page's TypeScript into Node, for what is better checked without a browser.

import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { createServer } from "vite";

const root = fileURLToPath(new URL("..", import.meta.url));
const vite = await createServer({
  root,
  logLevel: "silent",
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
  ssr: { external: ["zuma-solver"] },
});
after(() => vite.close());

export const source = (path) => vite.ssrLoadModule(`/src/${path}.ts`);
