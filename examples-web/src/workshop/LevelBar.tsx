// Adds levels to the open pack, and moves or deletes the open one.

import { titleOf } from "../level/level";
import { type Library, moveLevel, openLevel, openPack, removeLevel } from "../library/library";
import { change, remove } from "../library/state";
import { Button, IconButton } from "../ui/Button";
import { counted } from "../ui/words";
import { add, STARTER } from "./edits";

export function LevelBar({ library }: { library: Library }) {
  const count = openPack(library).levels.length;
  const [level, index] = [openLevel(library), library.levelIndex];
  const move = (by: number) => change((all) => moveLevel(all, index + by));
  return (
    <div class="row level-bar">
      <h2>{counted(count, "level")}</h2>
      <Button icon="plus" once onClick={() => add(STARTER, "New level")}>
        New
      </Button>
      <div class="segments">
        <IconButton icon="copy" label="Duplicate level" once onClick={() => add(level, titleOf(level))} />
        <IconButton icon="back" label="Move level earlier" disabled={index === 0} onClick={() => move(-1)} />
        <IconButton icon="forward" label="Move level later" disabled={index === count - 1} onClick={() => move(1)} />
        <IconButton
          icon="trash"
          label="Delete level"
          disabled={count === 1}
          once
          onClick={() => remove(titleOf(level), removeLevel)}
        />
      </div>
    </div>
  );
}
