// A hand as a count for each color and special ball.

import { MAX_KINDS, UNLIMITED } from "zuma-solver";
import type { Hand } from "../level/level";
import { Ball } from "../ui/Ball";
import { IconButton } from "../ui/Button";
import { ballName, countText } from "../ui/words";
import { QUEUE_PAINTS } from "./brush";

export function HandCounters({ hand, onChange }: { hand: Hand; onChange: (hand: Hand) => void }) {
  const counts = Array.from({ length: MAX_KINDS }, (_, ball) => hand.counts[ball] ?? 0);
  const set = (ball: number, count: number) => onChange({ ...hand, counts: counts.with(ball, count) });
  return (
    <fieldset class="counters" aria-label="Balls in the hand">
      {QUEUE_PAINTS.map((ball) => [ball, counts[ball]]).map(([ball, count]) => (
        <div key={ball} class={count === 0 ? "none" : ""}>
          <button
            type="button"
            class="ball-button"
            aria-label={`One more ${ballName(ball)}, now ${countText(count)}`}
            title="Add one"
            onClick={() => count === UNLIMITED || set(ball, count + 1)}
          >
            <Ball ball={ball} />
            <b>{count === 0 ? "+" : countText(count)}</b>
          </button>
          <IconButton
            icon="minus"
            label={`One fewer ${ballName(ball)}`}
            disabled={count === 0}
            onClick={() => set(ball, count === UNLIMITED ? 0 : count - 1)}
          />
        </div>
      ))}
    </fieldset>
  );
}
