// For the programmer: the calls that ask about this position, and what they cost here.

import { cellsOf } from "../level/cells";
import type { Position } from "../level/level";
import type { Answer } from "../solver/messages";
import { counted } from "../ui/words";

function callsFor(position: Position): string {
  const { chain, hand, match, window, discard, mask } = cellsOf({ ...position, name: "" });
  const calls = [
    match && `setOptions({ matchLength: ${match} })`,
    `setChain("${chain}")`,
    mask && `setMask([${position.mask.join(", ")}])`,
    window ? `setQueue("${hand}", { window: ${window}${discard && ", discard: true"} })` : `setHand("${hand}")`,
    `start("moves")`,
  ];
  return calls.flatMap((call) => (call ? `solver.${call};\n` : [])).join("");
}

export function Calls({ position, answer }: { position: Position; answer: Answer }) {
  const { report, moves, millis, isFinal } = answer;
  const valued = moves.filter(({ outcome }) => outcome === "optimal" || outcome === "impossible");
  const time = millis < 1 ? "under 1 ms" : `${Math.round(millis).toLocaleString("en")} ms`;
  return (
    <section class="card">
      <h2>What the page asks</h2>
      <pre>
        {callsFor(position)}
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
