// Generates a campaign into a new pack. It goes on while another view is shown, and however it
// ends, the levels made so far are kept.

import type { Recipe } from "zuma-solver";
import { view } from "../app/route";
import { levelOf } from "../level/cells";
import { addPack } from "../library/library";
import { change } from "../library/state";
import { ask } from "../solver/ask";
import { type Answer, NO_ANSWER } from "../solver/messages";
import { dismiss, type Notice, notify } from "../ui/notices";
import { Store } from "../ui/store";
import { counted } from "../ui/words";

export interface Run {
  readonly recipe: Recipe;
  readonly answer: Answer;
  readonly withdraw: () => void;
}

const topic = "campaign";

export const run = new Store<Run | undefined>(undefined);

function keepLevels({ seed, window, discard, matchLength }: Recipe, { levels: made }: Answer) {
  const rules = { window: `${window || ""}`, discard: discard ? "yes" : "", match: `${matchLength ?? ""}` };
  const levels = made.map(({ chain, hand }, i) => levelOf({ name: `Level ${i + 1}`, chain, hand, ...rules }));
  if (levels.length === 0) return;
  change((all) => {
    const grown = addPack(all, { name: `Campaign, seed ${seed}`, levels });
    // Opening it would end a puzzle that is being played meanwhile.
    return view.value === "puzzle" ? { ...all, packs: grown.packs } : grown;
  });
}

function endingOf({ levels, report, isFinal, error, millis }: Answer): Pick<Notice, "tone" | "text"> {
  const made = counted(levels.length, "level");
  if (!isFinal) return { tone: "news", text: `Stopped after ${made}.` };
  if (report?.stop === "done") return { tone: "news", text: `Made ${made} in ${(millis / 1000).toFixed(1)} s.` };
  return { tone: "problem", text: `The generator stopped after ${made}: ${error ?? "the solver reached a limit"}.` };
}

export function stopGenerating() {
  if (!run.value) return;
  const { recipe, answer, withdraw } = run.value;
  withdraw();
  run.set(undefined);
  keepLevels(recipe, answer);
  notify({ topic, ...endingOf(answer) });
}

export function generate(recipe: Recipe) {
  dismiss(topic);
  const withdraw = ask({ task: "generate", recipe }, (answer) => {
    run.set({ recipe, answer, withdraw });
    if (answer.isFinal) stopGenerating();
  });
  run.set({ recipe, answer: NO_ANSWER, withdraw });
}
