// The puzzle view: picks a level of the library, and plays it.

import { copyLink, go } from "../app/route";
import { keyOf, titleOf } from "../level/level";
import { openLevel, openPack } from "../library/library";
import { PackPicker } from "../library/PackPicker";
import { goToLevel, library } from "../library/state";
import { Button, IconButton } from "../ui/Button";
import { useStore } from "../ui/store";
import { Play } from "./Play";

export function PuzzleView() {
  const all = useStore(library);
  const { levels } = openPack(all);
  const [level, index] = [openLevel(all), all.levelIndex];
  const isLast = index === levels.length - 1;
  const next = () => goToLevel(index + 1);
  return (
    <div class="puzzle">
      <div class="row picker">
        <PackPicker />
        <div class="row levels">
          <IconButton icon="back" label="Previous level" disabled={index === 0} onClick={() => goToLevel(index - 1)} />
          <select
            aria-label="Level"
            value={index}
            onChange={({ currentTarget }) => goToLevel(currentTarget.selectedIndex)}
          >
            {levels.map((each, i) => (
              <option key={i} value={i}>
                {i + 1}. {titleOf(each)}
              </option>
            ))}
          </select>
          <IconButton icon="forward" label="Next level" disabled={isLast} onClick={next} />
        </div>
        <div class="row extras">
          <Button icon="edit" onClick={() => go("workshop")}>
            Edit
          </Button>
          <Button icon="link" onClick={() => copyLink(level)}>
            Copy link
          </Button>
        </div>
      </div>
      <Play key={`${index} ${keyOf(level)}`} level={level} onNext={isLast ? undefined : next} />
    </div>
  );
}
