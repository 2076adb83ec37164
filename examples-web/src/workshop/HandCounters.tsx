// A hand as a count for each color.

import { MAX_COLORS, UNLIMITED } from "zuma-solver";
import type { Hand } from "../level/level";
import { Ball } from "../ui/Ball";
import { IconButton } from "../ui/Button";
import { ballName, countText } from "../ui/words";

export function HandCounters({ hand, onChange }: { hand: Hand; onChange: (hand: Hand) => void }) {
  const set = (color: number, count: number) => onChange({ ...hand, counts: hand.counts.with(color, count) });
  return (
    <fieldset class="counters" aria-label="Balls in the hand">
      {hand.counts.slice(0, MAX_COLORS).map((count, color) => (
        <div key={color} class={count === 0 ? "none" : ""}>
          <button
            type="button"
            class="ball-button"
            aria-label={`One more ${ballName(color)}, now ${countText(count)}`}
            title="Add one"
            onClick={() => count === UNLIMITED || set(color, count + 1)}
          >
            <Ball ball={color} />
            <b>{count === 0 ? "+" : countText(count)}</b>
          </button>
          <IconButton
            icon="minus"
            label={`One fewer ${ballName(color)}`}
            disabled={count === 0}
            onClick={() => set(color, count === UNLIMITED ? 0 : count - 1)}
          />
        </div>
      ))}
    </fieldset>
  );
}
