// The choice of the arcade's rules, and of a rival.

import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { useStore } from "../ui/store";
import { CASCADES, SPEEDS, setup } from "./choices";
import type { Setup } from "./match";

export function SetupCard() {
  const chosen = useStore(setup);
  const { cascade, speed, tracks, hasSpecials, hasRival } = chosen;
  const choose = (changes: Partial<Setup>) => setup.set({ ...chosen, ...changes });
  return (
    <section class="card setup">
      <h2>
        The game <small>restarts on a change</small>
      </h2>
      <Choice
        label="Cascade"
        value={CASCADES.findIndex(([each]) => each === cascade)}
        options={CASCADES.map(([, text], index) => [index, text])}
        onPick={(index) => choose({ cascade: CASCADES[index][0] })}
      />
      <Choice label="Speed" value={speed} options={SPEEDS} onPick={(picked) => choose({ speed: picked })} />
      <Button icon="spark" pressed={hasSpecials} onClick={() => choose({ hasSpecials: !hasSpecials })}>
        Special balls
      </Button>
      <Button icon="copy" pressed={tracks === 2} onClick={() => choose({ tracks: tracks === 2 ? 1 : 2 })}>
        Two tracks
      </Button>
      <Button icon="eye" pressed={hasRival} onClick={() => choose({ hasRival: !hasRival })}>
        Race a greedy player
      </Button>
    </section>
  );
}
