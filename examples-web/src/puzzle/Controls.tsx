// The tray and the buttons under the board, and the keys that do the same.

import { DISCARD } from "zuma-solver";
import { Button } from "../ui/Button";
import { useKeys } from "../ui/keys";
import { Store, useStore } from "../ui/store";
import { Tray } from "./Tray";
import type { Game } from "./useGame";

/** It outlasts the level. */
export const showsHeat = new Store(true);

export function Controls({ game, onNext }: { game: Game; onNext: (() => void) | undefined }) {
  const {
    position: { stock },
    color,
    slot,
    isWon,
  } = game;
  const isHeatOn = useStore(showsHeat);
  const isLost = game.verdict.tone === "bad";
  const isAtStart = game.turns.length === 0;
  const mayDiscard = stock.kind === "queue" && stock.discard;

  const shoot = () => (isWon ? onNext?.() : game.shoot(color, slot));
  const discard = () => mayDiscard && game.shoot(color, DISCARD);
  const toggleHeat = () => showsHeat.set(!isHeatOn);
  useKeys({
    arrowleft: () => game.step(-1),
    arrowright: () => game.step(1),
    " ": shoot,
    enter: shoot,
    s: game.swap,
    d: discard,
    h: game.askForHint,
    u: game.undo,
    r: game.restart,
    m: toggleHeat,
  });

  return (
    <div class="row controls">
      <Tray stock={stock} color={color} onPick={(picked) => game.aim(picked, slot)} />
      <div class="row actions">
        {mayDiscard && (
          <Button icon="trash" shortcut="D" disabled={color === undefined || isWon} onClick={discard}>
            Discard
          </Button>
        )}
        <Button icon="hint" shortcut="H" primary={!isLost} disabled={isWon || isLost} onClick={game.askForHint}>
          Hint
        </Button>
        <Button icon="undo" shortcut="U" primary={isLost && !isAtStart} disabled={isAtStart} onClick={game.undo}>
          Undo
        </Button>
        <Button icon="restart" shortcut="R" disabled={isAtStart} onClick={game.restart}>
          Restart
        </Button>
        <Button icon="grid" shortcut="M" pressed={isHeatOn} onClick={toggleHeat}>
          Heat map
        </Button>
      </div>
    </div>
  );
}
