// The workshop view: the open level on one side, and its pack on the other.

import { useMemo } from "preact/hooks";
import { openLevel, openPack } from "../library/library";
import { goToLevel, library, undo } from "../library/state";
import { useKeys } from "../ui/keys";
import { useStore } from "../ui/store";
import { Editor } from "./Editor";
import { Gallery } from "./Gallery";
import { Generator } from "./Generator";
import { LevelBar } from "./LevelBar";
import { measured, useMeasures } from "./measures";
import { PackBar } from "./PackBar";
import { Plot } from "./Plot";
import { repeatsIn } from "./repeats";

export function WorkshopView() {
  const all = useStore(library);
  const { levels } = openPack(all);
  const level = openLevel(all);
  useMeasures(levels, level);
  const repeats = useMemo(() => repeatsIn(levels), [levels]);
  const difficulties = levels.map((each) => measured(each).report?.difficulty ?? null);
  const isMeasuring = levels.some((each) => !measured(each).isFinal);
  useKeys({ "ctrl+z": undo });
  return (
    <div class="workshop">
      <Editor level={level} answer={measured(level)} repeat={repeats[all.levelIndex]} />
      <div class="shelf">
        <Generator />
        <section class="card" aria-label="Open pack" aria-busy={isMeasuring}>
          <PackBar library={all} />
          <Plot difficulties={difficulties} open={all.levelIndex} onOpen={goToLevel} />
          <LevelBar library={all} />
          <Gallery levels={levels} repeats={repeats} open={all.levelIndex} onOpen={goToLevel} />
        </section>
      </div>
    </div>
  );
}
