const { load } = require("zuma-solver");

test("the example works", async () => {
  expect(typeof document).toBe("object");
  expect((await load()).solve("RRWWRRBBRR", "WB").shots).toBe(2);
});
