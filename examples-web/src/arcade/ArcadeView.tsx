// The arcade view. It opens with the solver playing, and any shot or key takes over.

import { useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { prefersStillness, useWidth } from "../ui/canvas";
import { useKeys } from "../ui/keys";
import { counted } from "../ui/words";
import { TALL, WIDE } from "./course";
import { AdviceCard, figuresOf, Scoreboard } from "./Dashboard";
import { Field } from "./Field";
import { Game, type Player } from "./game";

/** It outlasts the view, so that a look at another one does not end a game. */
const game = new Game(Math.random);

const upright = matchMedia("(max-width: 600px) and (orientation: portrait)");

export function ArcadeView() {
  const stage = useRef<HTMLDivElement>(null);
  const width = useWidth(stage);
  const [isPaused, setPaused] = useState(prefersStillness() || game.player === "person");
  const [showsAdvice, setShowsAdvice] = useState(true);
  const [figures, setFigures] = useState(() => figuresOf(game));
  const { player, standing, level, shots } = figures;
  game.course = upright.matches ? TALL : WIDE;

  function refresh() {
    const fresh = figuresOf(game);
    setFigures((old) => (JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh));
  }

  function handTo(next: Player) {
    game.player = next;
    setPaused(false);
    refresh();
  }

  const byPerson = (act: () => void) => () => {
    act();
    handTo("person");
  };
  const shoot = byPerson(() => game.shoot());
  const swap = byPerson(() => game.round.swap());
  const goOn = () => game.goOn();
  const restart = () => {
    game.begin(1);
    handTo(player);
  };
  const togglePlayer = () => handTo(player === "solver" ? "person" : "solver");
  const togglePause = () => setPaused(!isPaused);
  const toggleAdvice = () => setShowsAdvice(!showsAdvice);

  useKeys({
    arrowleft: byPerson(() => game.aimAtNext(-1)),
    arrowright: byPerson(() => game.aimAtNext(1)),
    " ": standing === "playing" ? shoot : goOn,
    enter: standing === "playing" ? shoot : goOn,
    h: byPerson(() => game.aimAtHint()),
    s: swap,
    w: togglePlayer,
    p: togglePause,
    a: toggleAdvice,
    r: restart,
  });

  return (
    <div class="arcade">
      <section class="table" aria-label="Arcade">
        <div class="row hud">
          <p class={`verdict ${player === "solver" ? "good" : "open"}`} role="status">
            {isPaused ? "Paused" : player === "solver" ? "The solver is playing" : "You are playing"}
          </p>
          <Button icon={player === "solver" ? "play" : "eye"} primary shortcut="W" onClick={togglePlayer}>
            {player === "solver" ? "Take over" : "Watch it play"}
          </Button>
        </div>
        <div class="stage" ref={stage}>
          {width > 0 && (
            <Field
              game={game}
              width={width}
              isPaused={isPaused}
              showsAdvice={showsAdvice}
              onFrame={refresh}
              onShoot={shoot}
              onSwap={swap}
            />
          )}
          {isPaused && standing === "playing" && game.round.time === 0 && (
            <div class="banner">
              <Button icon="play" primary onClick={togglePause}>
                Start
              </Button>
            </div>
          )}
          {standing !== "playing" && (
            <div class="banner" role="status">
              <h2>{standing === "cleared" ? `Level ${level} cleared` : "Down the hole"}</h2>
              <p>
                {counted(shots, "shot")}, and {counted(figures.popped, "ball")} popped.
              </p>
              <Button
                icon="forward"
                primary
                onClick={() => {
                  goOn();
                  handTo(player);
                }}
              >
                {standing === "cleared" ? "Next level" : "Start over"}
              </Button>
            </div>
          )}
        </div>
        <div class="row controls actions">
          <Button icon="swap" shortcut="S" onClick={swap}>
            Swap
          </Button>
          <Button icon={isPaused ? "play" : "pause"} shortcut="P" onClick={togglePause}>
            {isPaused ? "Resume" : "Pause"}
          </Button>
          <Button icon="restart" shortcut="R" onClick={restart}>
            Restart
          </Button>
          <Button icon="hint" shortcut="A" pressed={showsAdvice} onClick={toggleAdvice}>
            Advice
          </Button>
        </div>
      </section>
      <aside>
        <Scoreboard figures={figures} />
        <AdviceCard figures={figures} />
        <p class="help">
          Pop the chain before it reaches the hole. Click or tap to shoot, and the turtle to swap.
          <span class="for-keys">
            {" "}
            Or aim with <kbd>←</kbd> <kbd>→</kbd> or <kbd>H</kbd> for the hint, and shoot with <kbd>Space</kbd>.
          </span>
        </p>
      </aside>
    </div>
  );
}
