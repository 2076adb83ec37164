import { readFileSync } from "node:fs";
import { load } from "zuma-solver";

test("the example works, and so do the bytes of the module", async () => {
  expect(typeof document).toBe("object");
  for (const zuma of [await load(), await load(readFileSync("../node_modules/zuma-solver/dist/zuma.wasm"))]) {
    expect(zuma.solve("RRWWRRBBRR", "WB").shots).toBe(2);
    expect(zuma.solve("RYBG", "R2").outcome).toBe("impossible");
    expect(zuma.parseBalls("RRYYB")).toEqual([0, 0, 1, 1, 2]);
    expect(() => zuma.solve("RRé", "R")).toThrow("position 2");
  }
});
