// What each host does with the library: a solve in one call, and levels in steps by the host's real clock.

export function play(zuma) {
  const solver = zuma.createSolver();
  solver.startGenerating({ count: 500 });
  const stops = new Set();
  while (!stops.has("done")) stops.add(solver.step({ micros: 200 }).stop);
  return { solution: zuma.solve("RRWWRRBBRR", "WB"), stops: [...stops], levels: solver.levels() };
}
