// The arcade's game without its page, on a clock that the tests turn.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BLAST, BOMB, DISCARD, SWEEP, WILD } from "zuma-solver";
import { source } from "./source.js";

const { Game } = await source("arcade/game");
const { Match } = await source("arcade/match");
const { Round } = await source("arcade/round");
const { Train } = await source("arcade/train");
const { Advisor } = await source("arcade/advisor");
const { SPACING, TUNNEL } = await source("arcade/course");
const { dealBall, dealTracks } = await source("arcade/deal");
const { chainOf, land } = await source("arcade/landing");
const { poseField } = await source("arcade/snapshot");
const { zuma } = await source("solver/zuma");

const PLAIN = { cascade: "joined", hasSpecials: false, tracks: 1, speed: 1 };

const dealOf = (rules) => ({ seed: 1, level: 1, rules: { ...PLAIN, ...rules } });

/** A round whose chain has rolled this far, and so wound round in front of itself. */
function rolled(head, rules) {
  const round = new Round(dealOf(rules));
  while (round.trains[0].head < head) for (const train of round.trains) train.roll(SPACING / 4, 1);
  return round;
}

/** A train of just these balls, after a shot at the front of one of them. */
function struck(chain, color, index, rules) {
  const train = new Train(zuma.parseBalls(chain).toReversed(), 4000);
  while (train.coming.length > 0) train.roll(SPACING, 1);
  const contact = { track: 0, index, isInFront: true, offset: { x: 0, y: 0 } };
  land([train], zuma.parseQueue(color)[0], contact, { ...PLAIN, ...rules }, 0);
  return train;
}

test("the tunnel hides its slots, and so does a nearer part of the chain", () => {
  const isInSight = (head, along) => {
    const round = rolled(head);
    return new Advisor().look(round).view.mask[round.trains[0].marbles.findIndex((marble) => marble.along < along)];
  };
  assert.equal(isInSight(1600, (TUNNEL.from + TUNNEL.to) / 2), false);
  assert.equal(isInSight(1600, 600), true);
  assert.equal(isInSight(3200, 600), false);
});

test("a way past the chain is a discard, and there is none once the chain is all round", () => {
  const canDiscard = (head) => new Advisor().look(rolled(head)).aims.some(({ slot }) => slot === DISCARD);
  assert.equal(canDiscard(1600), true);
  assert.equal(canDiscard(3500), false);
});

test("a shot lands by the chosen cascade, and special balls do their work", () => {
  for (const [chain, color, index, cascade, left] of [
    ["GRRYYRB", "Y", 3, "joined", "GB"],
    ["GRRYYRB", "Y", 3, "off", "GRRRB"],
    ["RRRYYBBB", "Y", 3, "front", "BBB"],
    ["RRRYYBBB", "Y", 3, "back", "RRR"],
    ["GRYYBBB", "Y", 3, "either", "GR"],
    ["GRRYYB", "?", 3, "joined", "GB"],
    ["GRYBRYBRW", "!", 4, "joined", "GW"],
    ["RBYBGB", "~", 1, "joined", "RYG"],
    ["GGYBYR!RBGB", "R", 6, "joined", "B"],
  ]) {
    assert.equal(zuma.formatBalls(chainOf([struck(chain, color, index, { cascade })])), left, `${chain} ${cascade}`);
  }
});

test("the track recoils when a pop makes matching balls meet", () => {
  const recoil = (chain) => {
    const train = struck(chain, "Y", 2);
    const { head } = train;
    train.pop(1);
    return (head - train.head) / SPACING;
  };
  assert.deepEqual(["GRYYRB", "GRYYR!B", "GRYYBB"].map(recoil), [1, 1, 0]);
});

test("the library is told the cascade, and each track's feed and recoil", () => {
  const told = {};
  const listener = new Proxy({}, { get: (_, call) => (value) => Object.assign(told, { [call]: value }) });
  const round = rolled(1000, { cascade: "back", tracks: 2, speed: 3 });
  poseField(listener, round);
  assert.deepEqual(told.setOptions, { cascade: "back" });
  assert.deepEqual(
    told.setFeed.map(({ perShot, coming, recoil }) => [perShot.toFixed(2), coming, recoil]),
    round.trains.map(({ coming }) => ["0.73", coming.length, 1]),
  );
});

test("special balls are dealt just when they are chosen", () => {
  for (const hasSpecials of [false, true]) {
    const deal = dealOf({ hasSpecials });
    const shots = new Set(Array.from({ length: 300 }, (_, index) => dealBall(deal, index, [0])));
    assert.deepEqual(shots, new Set(hasSpecials ? [0, WILD, BLAST, SWEEP] : [0]));
    assert.equal(
      dealTracks(deal)[0].some((ball) => ball >= BOMB),
      hasSpecials,
    );
  }
});

test("the rival gets the same balls, and advice clears them in fewer shots", () => {
  const match = new Match({ ...PLAIN, speed: 3, hasRival: true }, () => 1);
  const [advised, greedy] = match.games.map(({ round }) => round);
  const balls = advised.trains[0].coming.length;
  assert.deepEqual([greedy.trains, greedy.balls], [advised.trains, advised.balls]);
  while ([advised, greedy].some(({ standing }) => standing === "playing")) match.advance(0.1);
  assert.deepEqual([advised.standing, greedy.standing], ["cleared", "cleared"]);
  assert.ok(advised.shots < greedy.shots, `${advised.shots} and ${greedy.shots}`);
  assert.ok(advised.popped > balls && advised.popped <= balls + advised.shots);
});

test("a chain that is left alone goes down the hole", () => {
  const game = new Game(dealOf({ speed: 6 }), "person");
  while (game.round.standing === "playing") game.advance(1);
  assert.equal(game.round.standing, "lost");
});
