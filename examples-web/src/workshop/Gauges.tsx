// The open level's three measures, and a sentence on what they mean.

import type { Answer } from "../solver/messages";
import { difficultyText, parText, solutionsText } from "./measures";

function remarkOn({ report, isFinal, error }: Answer): string {
  if (error) return `The solver failed: ${error}.${isFinal ? "" : " Trying again…"}`;
  if (report?.outcome === "impossible") return "Proven impossible with these balls.";
  if (!isFinal) return "Measuring…";
  if (typeof report?.difficulty !== "number") return "The solver reached its limit.";
  const tries = Math.round(2 ** report.difficulty);
  const about = tries.toLocaleString("en", {
    notation: "compact",
    compactDisplay: "long",
    maximumSignificantDigits: 2,
  });
  return `A casual player needs about ${about} ${tries === 1 ? "try" : "tries"}.`;
}

export function Gauges({ answer }: { answer: Answer }) {
  const gauges = {
    Par: parText(answer),
    Solutions: solutionsText(answer),
    Difficulty: difficultyText(answer),
  };
  const isImpossible = answer.report?.outcome === "impossible";
  return (
    <div class={`gauges ${isImpossible ? "bad" : ""}`} role="status" aria-label="Measures" aria-busy={!answer.isFinal}>
      <dl class="figures">
        {Object.entries(gauges).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd class={value.length > 6 ? "long" : ""}>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="quiet">{remarkOn(answer)}</p>
    </div>
  );
}
