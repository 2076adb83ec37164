// Chooses the brush: which ball it holds, and what it does where it is pressed.

import { BLAST, BREAK, SWEEP, WILD } from "zuma-solver";
import { Ball } from "../ui/Ball";
import { Button } from "../ui/Button";
import { ballName } from "../ui/words";
import { letterOf, PAINTS, type Tool } from "./brush";

const TITLES: Readonly<Record<number, string>> = {
  [WILD]: "A wild, which matches any color",
  [BLAST]: "A blast, for the queue",
  [SWEEP]: "A sweep, for the queue",
  [BREAK]: "A break between two tracks",
};

const ACTIONS = [
  { action: "paint", icon: "edit", title: "Paint" },
  { action: "insert", icon: "plus", title: "Insert" },
  { action: "erase", icon: "eraser", title: "Erase" },
  { action: "bomb", icon: "spark", title: "Bomb" },
] as const;

export function Palette({ tool, onPick }: { tool: Tool; onPick: (tool: Tool) => void }) {
  const holdsBall = tool.action === "paint" || tool.action === "insert";
  return (
    <fieldset class="palette" aria-label="Brush">
      <div class="paints">
        {PAINTS.map((ball) => (
          <button
            key={ball}
            type="button"
            class="ball-button"
            aria-label={`Brush: ${ballName(ball)}`}
            title={TITLES[ball] ?? ballName(ball)}
            aria-pressed={ball === tool.ball && holdsBall}
            onClick={() => onPick({ ball, action: holdsBall ? tool.action : "paint" })}
          >
            <Ball ball={ball} />
            <b>{letterOf(ball)}</b>
          </button>
        ))}
      </div>
      <div class="segments">
        {ACTIONS.map(({ action, icon, title }) => (
          <Button key={action} icon={icon} pressed={action === tool.action} onClick={() => onPick({ ...tool, action })}>
            {title}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
