// Follows the arcade's hint in every frame of seeded games, on a copy of the game, and counts how
// often that goes wrong. ZUMA_SEEDS sets the number of whole levels to play under each setup.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BREAK, DISCARD } from "zuma-solver";
import { source } from "./source.js";

const { Game } = await source("arcade/game");
const { SPACING, isOnField, uprightCourseOf } = await source("arcade/course");
const { chainOf } = await source("arcade/landing");
const { markOf } = await source("arcade/marks");
const { landed } = await source("arcade/forecast");
const { ahead, distance } = await source("geometry/point");
const { zuma } = await source("solver/zuma");

const SEEDS = Number(process.env.ZUMA_SEEDS ?? 1);
const FRAME_SECONDS = process.env.ZUMA_SEEDS ? 0.11 : 0.37;

const SETUPS = [
  { cascade: "joined", hasSpecials: false, tracks: 1, speed: 1 },
  { cascade: "off", hasSpecials: false, tracks: 1, speed: 6 },
  { cascade: "front", hasSpecials: true, tracks: 1, speed: 3 },
  { cascade: "back", hasSpecials: false, tracks: 2, speed: 3 },
  { cascade: "either", hasSpecials: true, tracks: 2, speed: 6 },
];

/** Presses H and Space in a copy of the game. Returns its round once the shot has ended, and where that was. */
function follow(game) {
  const round = game.round.copy();
  const copy = Object.assign(Object.create(Game.prototype), game, { round, think() {} });
  copy.aimAtHint();
  copy.shoot();
  const { angle } = round.flights.at(-1);
  let range = 0;
  for (; round.flights.length > 0; round.tick()) {
    range = round.flights.findLast((flight) => flight.angle === angle)?.range ?? range;
  }
  return { after: round, end: ahead(round.course.shooter, angle, range) };
}

/** The chain that the hint promised, with the balls that rolled in while the shot flew. */
function promised({ round, advice: { view, hint } }, after) {
  const { trains } = landed(round);
  const arrivals = trains.map(({ coming }, track) => coming.slice(after.trains[track].coming.length).reverse());
  const ends = [...view.chain, BREAK].flatMap((ball, index) => (ball === BREAK ? [index] : []));
  const chain = ends.reduceRight((balls, end, track) => balls.toSpliced(end, 0, ...arrivals[track]), view.chain);
  if (hint.aim.slot === DISCARD) return chain;
  const slot = hint.aim.slot + arrivals.filter((_, track) => ends[track] < hint.aim.slot).flat().length;
  return zuma.applyShot(chain, { color: hint.color, slot }, { cascade: round.deal.rules.cascade }).chain;
}

function judge(game, tally) {
  const { round, advice } = game;
  if (!round.isLoaded || !advice.hint) return;
  const { after, end } = follow(game);
  if (after.standing === "lost") return;
  const ring = markOf(advice.hint.aim);
  const isBlocked = advice.hint.aim.slot !== DISCARD && distance(end, ring) > SPACING;
  tally.hints++;
  tally.whileFlying += round.flights.length > 0;
  tally.outOfSight += !isOnField(round.course, ring) || isBlocked;
  tally.landedElsewhere += `${chainOf(after.trains)}` !== `${promised(game, after)}`;
}

/** The solver plays at its own pace, and a person as fast as the turtle reloads. */
function play(deal, player, isUpright, tally) {
  const game = new Game(deal, player);
  if (isUpright) game.layOn(uprightCourseOf(deal.rules.tracks));
  while (game.round.standing === "playing") {
    game.advance(player === "solver" ? FRAME_SECONDS : 0.11);
    judge(game, tally);
    if (player === "solver") continue;
    game.aimAtHint();
    game.shoot();
  }
}

test("a hint is in sight, and following it leaves the chain that it promised", (t) => {
  const tally = { hints: 0, whileFlying: 0, outOfSight: 0, landedElsewhere: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    for (const [i, rules] of SETUPS.entries()) {
      const turn = seed + i;
      play({ seed: 10 * seed + i, level: 1 + (turn % 3), rules }, turn % 2 ? "person" : "solver", turn % 4 < 2, tally);
    }
  }
  t.diagnostic(JSON.stringify(tally));
  assert.ok(tally.hints > 300 && tally.whileFlying > 30);
  assert.ok(Math.max(tally.outOfSight, tally.landedElsewhere) <= tally.hints / 200, JSON.stringify(tally));
});
