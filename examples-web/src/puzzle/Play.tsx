// One level being played: the board, its controls, and what the solver says about it.

import { useMemo, useRef } from "preact/hooks";
import type { Level } from "../level/level";
import { Button } from "../ui/Button";
import { useRoom } from "../ui/room";
import { useStore } from "../ui/store";
import { counted } from "../ui/words";
import { Board } from "./Board";
import { Calls } from "./Calls";
import { Controls, display } from "./Controls";
import { ruleTexts } from "./describe";
import { HeatGrid } from "./HeatGrid";
import { heatMapOf } from "./heat";
import { Status } from "./Status";
import { type Game, useGame } from "./useGame";

/** Unset on a pack's last level. */
type Next = (() => void) | undefined;

function Cleared({ game: { turns, par, restart }, onNext }: { game: Game; onNext: Next }) {
  const remark = turns.length === par ? "That is par. No shorter way exists." : `Par is ${par}. Can you find it?`;
  return (
    <div class="banner">
      <h2>Cleared in {counted(turns.length, "shot")}</h2>
      {par !== null && <p>{remark}</p>}
      <div class="row">
        <Button icon="restart" once onClick={restart}>
          Again
        </Button>
        {onNext && (
          <Button icon="forward" primary once onClick={onNext}>
            Next level
          </Button>
        )}
      </div>
    </div>
  );
}

export function Play({ level, onNext }: { level: Level; onNext: Next }) {
  const stage = useRef<HTMLDivElement>(null);
  const room = useRoom(stage);
  const game = useGame(level);
  const { position, turns, answer, color, slot, hint, motion, isWon } = game;
  const { showsHeat: isHeatOn } = useStore(display);
  const heat = useMemo(() => heatMapOf(answer), [answer]);
  // Moving the aim must not rebuild hundreds of cells.
  const grid = useMemo(
    () => <HeatGrid position={position} heat={heat} onAim={game.aim} onShoot={game.shoot} />,
    [position, heat],
  );
  // The track has a little spare room, and is laid anew only when the chain outgrows that.
  const capacity = Math.max(level.chain.length, ...turns.map((turn) => turn.before.chain.length - 1));

  return (
    <>
      <section class="table" aria-label="Puzzle">
        <Status level={level} game={game} />
        <div class="stage" ref={stage} aria-busy={motion !== undefined}>
          {room && (
            <Board
              room={room}
              capacity={capacity}
              scene={{ position, color, slot, hint, heat: isHeatOn ? heat : undefined }}
              motion={motion}
              onRest={game.rest}
              onAim={(to) => game.aim(color, to)}
              onShoot={(into) => game.shoot(color, into)}
              onSwap={game.swap}
            />
          )}
          {isWon && !motion && <Cleared game={game} onNext={onNext} />}
        </div>
        <Controls game={game} onNext={onNext} />
      </section>
      <p class="help">
        <strong>{ruleTexts(level).join(" ")}</strong> Clear the chain: {level.match} or more of a color pop. Click or
        tap a gap to shoot, and the turtle to change balls.{" "}
        <span class="for-keys">
          Or aim with <kbd>←</kbd> <kbd>→</kbd>, shoot with <kbd>Space</kbd> and change with <kbd>S</kbd>.
        </span>
      </p>
      <div class="under">
        <section class="card">
          <h2>
            Every move <small>and the shots that it takes to win with it</small>
          </h2>
          {isHeatOn && !isWon ? (
            grid
          ) : (
            <p class="quiet">{isWon ? "There is nothing left to pop." : "The heat map is off."}</p>
          )}
        </section>
        <Calls position={position} turn={turns.at(-1)} answer={answer} />
      </div>
    </>
  );
}
