// Generates a campaign into a new pack. It goes on while another view is shown, and however it
// ends, the levels made so far are kept.

import type { Recipe } from "zuma-solver";
import { fromLibrary } from "../level/convert";
import { appendPack, selectPlace } from "../library/library";
import { change, changeForGood, library } from "../library/state";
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

/** Returns the way to open the new pack, if there is one. Undo is for edits, so it never takes a campaign away. */
function keepLevels({ seed }: Recipe, { levels: made }: Answer): (() => void) | undefined {
  if (made.length === 0) return undefined;
  const levels = made.map((level, index) => fromLibrary({ ...level, name: `Level ${index + 1}` }));
  changeForGood((all) => appendPack(all, { name: `Campaign, seed ${seed}`, levels }));
  const pack = library.value.packs[library.value.packs.length - 1];
  return () => change((all) => selectPlace(all, { pack: pack.id, level: pack.levels[0].id }));
}

function endingOf({ levels, report, isFinal, error, millis }: Answer): Pick<Notice, "tone" | "text"> {
  const made = counted(levels.length, "level");
  if (!isFinal) return { tone: "news", text: `Stopped after ${made}.` };
  if (report?.stop === "done") return { tone: "news", text: `Made ${made} in ${(millis / 1000).toFixed(1)} s.` };
  return { tone: "problem", text: `The generator stopped after ${made}: ${error ?? "the solver reached a limit"}.` };
}

/** Returns the way to open the pack, which the notice offers too. */
function end({ recipe, answer, withdraw }: Run): () => void {
  withdraw();
  run.set(undefined);
  const open = keepLevels(recipe, answer);
  const ending = { topic, ...endingOf(answer) };
  function show() {
    open?.();
    notify(ending);
  }
  notify({ ...ending, action: open && { label: "Open the campaign", run: show } });
  return show;
}

export function stopGenerating() {
  if (run.value) end(run.value)();
}

/** The campaign opens by itself only for a user who waits for it. Anyone else is at work on another level. */
export function generate(recipe: Recipe, isWaiting: () => boolean) {
  dismiss(topic);
  const atStart = library.value;
  const withdraw = ask({ task: "generate", recipe }, (answer) => {
    if (!answer.isFinal) return run.set({ recipe, answer, withdraw });
    const isAwaited = library.value === atStart && isWaiting();
    const show = end({ recipe, answer, withdraw });
    if (isAwaited) show();
  });
  run.set({ recipe, answer: NO_ANSWER, withdraw });
}
