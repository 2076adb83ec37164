// The tray and the buttons under the board, and the keys that do the same.

import { DISCARD } from "zuma-solver";
import { Button } from "../ui/Button";
import { useKeys } from "../ui/keys";
import { preferences } from "../ui/preferences";
import { ignoreSecondPress } from "../ui/presses";
import { useStore } from "../ui/store";
import { Tray } from "./Tray";
import type { Game } from "./useGame";

export const display = preferences("zuma-solver.puzzle.display", { showsHeat: [true, false] });

export function Controls({ game, onNext }: { game: Game; onNext: (() => void) | undefined }) {
  const {
    position: { stock },
    color,
    isWon,
  } = game;
  const { showsHeat: isHeatOn } = useStore(display);
  const isLost = game.verdict.tone === "bad";
  const isAtStart = game.turns.length === 0;
  const isDiscardHinted = game.hint?.slot === DISCARD;
  const mayDiscard = stock.kind === "queue" && stock.discard;

  function goOn() {
    // The result is shown once the last pop has played.
    if (game.motion) return;
    ignoreSecondPress();
    onNext?.();
  }

  const shoot = isWon ? goOn : game.fire;
  const discard = () => mayDiscard && game.shoot(color, DISCARD);
  const toggleHeat = () => display.set({ showsHeat: !isHeatOn });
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
      <Tray stock={stock} color={color} onPick={game.pick} />
      <div class="row actions">
        {mayDiscard && (
          <Button
            icon="trash"
            shortcut="D"
            primary={isDiscardHinted}
            disabled={color === undefined || isWon}
            onClick={discard}
          >
            Discard
          </Button>
        )}
        <Button
          icon="hint"
          shortcut="H"
          primary={!isLost && !isDiscardHinted}
          disabled={isWon || isLost}
          onClick={game.askForHint}
        >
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
