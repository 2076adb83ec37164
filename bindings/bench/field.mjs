// The JavaScript part of `run`.

import { load } from "zuma-solver";

function micros(call) {
  const calls = 1000;
  let least = Number.POSITIVE_INFINITY;
  for (let round = 0; round < 15; round++) {
    const start = process.cpuUsage();
    for (let i = 0; i < calls; i++) call();
    const { user, system } = process.cpuUsage(start);
    least = Math.min(least, (user + system) / calls);
  }
  return least.toFixed(1);
}

function makeBalls() {
  const balls = [];
  for (let i = 0; i < 200; i++) balls.push({ color: (i >> 1) % 5, along: 20.5 * i, speed: 30.5 });
  return balls;
}

const solver = (await load()).createSolver();
solver.setPaths([0, 5000].map((x) => ({ x, y: 200, along: x })));
const [shooter, balls] = [{ speed: 1000, ballSize: 20 }, makeBalls()];
const alone = micros(() => solver.setField(shooter, balls));
const withMaking = micros(() => solver.setField(shooter, makeBalls()));
console.log("JavaScript", alone, withMaking);
