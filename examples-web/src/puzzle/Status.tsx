// The line above the board: whether the level can still be won, the hint, and the level's rules.

import { DISCARD } from "zuma-solver";
import type { Level } from "../level/level";
import { ballName, counted, rulesOf } from "../ui/words";
import { placeText } from "./describe";
import type { Game } from "./useGame";

function hintText({ position, hint, wantsHint, answer }: Game): string {
  if (!wantsHint) return "";
  if (!hint) return answer.isFinal ? "No hint" : "No hint yet";
  const color = ballName(hint.color);
  return hint.slot === DISCARD
    ? `Hint: discard ${color}`
    : `Hint: ${color} ${placeText(position, hint.color, hint.slot)}`;
}

export function Status({ level, game }: { level: Level; game: Game }) {
  const { verdict, par, turns } = game;
  return (
    <div class="row hud">
      <p class={`verdict ${verdict.tone}`} role="status">
        {verdict.text}
      </p>
      <p class="hint" role="status">
        {hintText(game)}
      </p>
      <p class="chips">
        {[...rulesOf(level), game.isHopeless ? "No par" : `Par ${par ?? "?"}`, counted(turns.length, "shot")].map(
          (chip) => (
            <span key={chip}>{chip}</span>
          ),
        )}
      </p>
    </div>
  );
}
