// What the JavaScript program of the table needs: it prints each result as one line of JSON.

import * as exported from "zuma-solver";

const zuma = await exported.load();

/** A level is text here, and lists of numbers in the other languages. */
function withLists(_key, value) {
  if (value?.par === undefined) return value;
  const { chain, hand, queue } = value;
  return { ...value, chain: zuma.parseBalls(chain), hand: zuma.parseHand(hand), queue: zuma.parseQueue(queue ?? "") };
}

function show(value) {
  console.log(JSON.stringify(value, withLists));
}

/** The other languages change the chain in place, and return the events. */
function inPlace(play, chain, argument) {
  const played = play(chain, argument);
  chain.splice(0, chain.length, ...played.chain);
  return played.events;
}

function whilePaused(step) {
  for (;;) {
    const report = step();
    if (report.stop !== "paused") return report;
  }
}

function showRefusal(call) {
  try {
    call();
    show(false);
  } catch (error) {
    if (!(error instanceof exported.ZumaError)) throw error;
    show({ refused: error.status, message: error.message });
  }
}
