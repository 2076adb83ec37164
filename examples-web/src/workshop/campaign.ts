// Generates a campaign into a new pack. It goes on while another view is shown, and however it
// ends, the levels made so far are kept.

import type { Recipe } from "zuma-solver";
import { view } from "../app/route";
import { levelOf } from "../level/cells";
import { addPack } from "../library/library";
import { change } from "../library/state";
import { ask } from "../solver/ask";
import { type Answer, NO_ANSWER } from "../solver/messages";
import { dismiss, notify } from "../ui/notices";
import { Store } from "../ui/store";
import { counted } from "../ui/words";

export interface Run {
  readonly recipe: Recipe;
  readonly answer: Answer;
  readonly withdraw: () => void;
}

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

export function stopGenerating() {
  if (!run.value) return;
  const { recipe, answer, withdraw } = run.value;
  withdraw();
  run.set(undefined);
  keepLevels(recipe, answer);
  const made = counted(answer.levels.length, "level");
  const stop = answer.report?.stop;
  const cause = answer.error ?? (answer.isFinal && stop !== "done" && "the solver reached a limit");
  const seconds = (answer.millis / 1000).toFixed(1);
  notify(
    cause
      ? { topic: "campaign", tone: "problem", text: `The generator stopped after ${made}: ${cause}.` }
      : { topic: "campaign", tone: "news", text: `Made ${made} in ${seconds} s.` },
  );
}

export function generate(recipe: Recipe) {
  dismiss("campaign");
  const withdraw = ask({ task: "generate", recipe }, (answer) => {
    run.set({ recipe, answer, withdraw });
    if (answer.isFinal) stopGenerating();
  });
  run.set({ recipe, answer: NO_ANSWER, withdraw });
}
