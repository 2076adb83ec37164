// The arcade view. It opens with the solver playing, and any shot or aim takes over.

import { Button } from "../ui/Button";
import { useKeys } from "../ui/keys";
import { useStore } from "../ui/store";
import { cascadeText } from "../ui/words";
import { display, setup } from "./choices";
import { AdviceCard, Scoreboard } from "./Dashboard";
import { SetupCard } from "./SetupCard";
import { Stage } from "./Stage";
import { useMatch } from "./useMatch";

export function ArcadeView() {
  const { cascade, hasSpecials } = useStore(setup);
  const { showsAdvice } = useStore(display);
  const playing = useMatch();
  const { figures, swap, restart, togglePause, togglePlayer } = playing;
  const { player, standing, isPaused } = figures;
  const press = standing === "playing" ? playing.shoot : playing.goOn;
  const toggleAdvice = () => display.set({ showsAdvice: !showsAdvice });

  useKeys({
    arrowleft: () => playing.aimAtNext(-1),
    arrowright: () => playing.aimAtNext(1),
    " ": press,
    enter: press,
    h: playing.aimAtHint,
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
          <Button icon={player === "solver" ? "play" : "eye"} primary once shortcut="W" onClick={togglePlayer}>
            {player === "solver" ? "Take over" : "Watch it play"}
          </Button>
        </div>
        <Stage playing={playing} showsAdvice={showsAdvice} />
        <div class="row controls actions">
          <Button icon="swap" shortcut="S" onClick={swap}>
            Swap
          </Button>
          <Button icon={isPaused ? "play" : "pause"} once shortcut="P" onClick={togglePause}>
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
        <SetupCard />
        <AdviceCard figures={figures} showsAdvice={showsAdvice} />
        <p class="help">
          Pop the chain before it reaches the hole. Click or tap to shoot, and the turtle to swap.
          <span class="for-keys">
            {" "}
            Or aim with <kbd>←</kbd> <kbd>→</kbd> or <kbd>H</kbd> for the hint, and shoot with <kbd>Space</kbd>.
          </span>{" "}
          {cascadeText(cascade, "the hole", "the entrance")}
          {hasSpecials &&
            " A wild matches any color. A blast, or a popped bomb, takes the balls around it. A sweep takes a whole color."}
        </p>
      </aside>
    </div>
  );
}
