// The brush: which ball it holds, and what it does where it is pressed.

import { BREAK } from "zuma-solver";
import { LOOKS } from "../art/palette";
import { zuma } from "../solver/zuma";
import { Ball } from "../ui/Ball";
import { Button } from "../ui/Button";
import { ballName } from "../ui/words";

export interface Tool {
  readonly ball: number;
  readonly action: "paint" | "insert" | "erase";
}

export const PAINTS = [...LOOKS.keys(), BREAK];

export const letterOf = (ball: number) => zuma.formatBalls([ball]);

const ACTIONS = [
  { action: "paint", icon: "edit", title: "Paint" },
  { action: "insert", icon: "plus", title: "Insert" },
  { action: "erase", icon: "eraser", title: "Erase" },
] as const;

export function Palette({ tool, onPick }: { tool: Tool; onPick: (tool: Tool) => void }) {
  const isErasing = tool.action === "erase";
  return (
    <fieldset class="palette" aria-label="Brush">
      <div class="paints">
        {PAINTS.map((ball) => (
          <button
            key={ball}
            type="button"
            class="ball-button"
            aria-label={`Brush: ${ballName(ball)}`}
            title={ball === BREAK ? "A break between two tracks" : ballName(ball)}
            aria-pressed={ball === tool.ball && !isErasing}
            onClick={() => onPick({ ball, action: isErasing ? "paint" : tool.action })}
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
