// The arcade's game without its page, on a clock that the tests turn.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DISCARD } from "zuma-solver";
import { source } from "./source.js";

const { Game } = await source("arcade/game");
const { Round } = await source("arcade/round");
const { look } = await source("arcade/sight");
const { TALL, TUNNEL, WIDE, SPACING } = await source("arcade/course");

const FRAME = 1 / 60;

function seeded() {
  let state = 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** A round whose chain has rolled this far, and so wound round in front of itself. */
function rolled(course, head) {
  const round = new Round(1, seeded());
  while (round.train.head < head) round.train.roll(SPACING / 4, 1);
  round.advance(course, FRAME);
  return round;
}

for (const [name, course] of Object.entries({ wide: WIDE, tall: TALL })) {
  test(`on the ${name} course, a shot through each opening lands in that slot`, () => {
    const ahead = rolled(course, 2900);
    const { openings } = look(course, ahead.train, ahead.speed);
    assert.ok(openings.size > 30);
    for (const [slot, angle] of openings) {
      const round = rolled(course, 2900);
      const before = new Set(round.train.marbles);
      round.train.coming.length = 0;
      round.shoot(angle);
      while (round.flights.length > 0) round.advance(course, FRAME / 2);
      assert.equal(
        round.train.marbles.findIndex((marble) => !before.has(marble)),
        slot,
      );
    }
  });
}

test("the tunnel hides its slots, and so does a nearer part of the chain", () => {
  const isInSight = (head, along) => {
    const { train } = rolled(WIDE, head);
    return look(WIDE, train, 0).openings.has(train.marbles.findIndex((marble) => marble.along < along));
  };
  assert.equal(isInSight(1600, (TUNNEL.from + TUNNEL.to) / 2), false);
  assert.equal(isInSight(1600, 600), true);
  assert.equal(isInSight(3200, 600), false);
});

test("a way past the chain is a discard, and there is none once the chain is all round", () => {
  assert.equal(look(WIDE, rolled(WIDE, 1600).train, 0).openings.has(DISCARD), true);
  assert.equal(look(WIDE, rolled(WIDE, 3500).train, 0).openings.has(DISCARD), false);
});

function playOut(player) {
  const game = new Game(seeded());
  game.player = player;
  while (game.round.standing === "playing") {
    game.advance(0.1);
    // Finishing the advice in each frame keeps the machine's speed out of the game.
    while (game.advisor.isThinking) game.advisor.think(game.round, game.sight);
  }
  return game.round;
}

test("the solver clears a level, and every ball that rolled in or landed has popped", () => {
  const { standing, popped, shots } = playOut("solver");
  const balls = new Round(1, seeded()).train.coming.length;
  assert.equal(standing, "cleared");
  assert.ok(popped > balls && popped <= balls + shots);
});

test("a chain that is left alone goes down the hole", () => {
  assert.equal(playOut("person").standing, "lost");
});
