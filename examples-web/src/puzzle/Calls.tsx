// For the programmer: the calls that ask about this position, and what they cost here.

import type { Shot } from "zuma-solver";
import { cellsOf } from "../level/cells";
import type { Position } from "../level/level";
import type { Answer } from "../solver/messages";
import { counted } from "../ui/words";
import type { Turn } from "./turn";

function settingCalls(position: Position): string[] {
  const { chain, hand, match, cascade, radius, window, discard, mask } = cellsOf({ ...position, name: "" });
  const options = [match && `matchLength: ${match}`, cascade && `cascade: "${cascade}"`, radius && `radius: ${radius}`]
    .filter(Boolean)
    .join(", ");
  return [
    options && `setOptions({ ${options} })`,
    `setChain("${chain}")`,
    mask && `setMask([${position.mask.join(", ")}])`,
    window ? `setQueue("${hand}", { window: ${window}${discard && ", discard: true"} })` : `setHand("${hand}")`,
  ].filter(Boolean);
}

const shotCall = ({ slot, color, windowIndex }: Shot) =>
  `playShot({ slot: ${slot}, color: ${color}${windowIndex > 0 ? `, windowIndex: ${windowIndex}` : ""} })`;

interface Props {
  position: Position;
  /** The one that led here, if any. */
  turn: Turn | undefined;
  answer: Answer;
}

export function Calls({ position, turn, answer }: Props) {
  const { report, moves, millis, isFinal } = answer;
  const calls = [...(turn && answer.hasFollowed ? [shotCall(turn.shot)] : settingCalls(position)), `start("moves")`];
  const valued = moves.filter(({ outcome }) => outcome === "optimal" || outcome === "impossible");
  const time = millis < 1 ? "under 1 ms" : `${Math.round(millis).toLocaleString("en")} ms`;
  return (
    <section class="card">
      <h2>What the page asks</h2>
      <pre>
        {calls.map((call) => `solver.${call};\n`).join("")}
        solver.step();{" "}
        <span class="quiet">
          {report && `// ${report.outcome}${report.shots === null ? "" : `, ${counted(report.shots, "shot")}`}`}
        </span>
      </pre>
      <p class="quiet" aria-busy={!isFinal}>
        {report
          ? `${valued.length.toLocaleString("en")} of ${counted(moves.length, "move")} proven in ${time}, in a worker.`
          : "Asking…"}
      </p>
    </section>
  );
}
