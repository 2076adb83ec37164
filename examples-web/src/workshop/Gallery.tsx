// A pack's levels as pictures, a page at a time. The page shown is that of the open level.

import { go } from "../app/route";
import { type Level, titleOf } from "../level/level";
import type { Answer } from "../solver/messages";
import { IconButton } from "../ui/Button";
import { Pager } from "../ui/Pager";
import { ignoreSecondPress } from "../ui/presses";
import { difficultyText, measured, parText, solutionsText } from "./measures";
import { Thumbnail } from "./Thumbnail";

const PAGE_LEVELS = 36;

interface CardProps {
  level: Level;
  answer: Answer;
  repeat?: string;
  isOpen: boolean;
  onOpen: () => void;
}

function Card({ level, answer, repeat, isOpen, onOpen }: CardProps) {
  function edit() {
    // On a narrow screen the painter scrolls under the pointer.
    ignoreSecondPress();
    onOpen();
    document.getElementById("editor")?.scrollIntoView({ block: "nearest" });
  }
  function play() {
    onOpen();
    go("puzzle");
  }
  return (
    <li aria-current={isOpen}>
      <button type="button" class="picture" onClick={edit}>
        <Thumbnail position={level} />
        <b>{titleOf(level)}</b>
        {answer.report?.outcome === "impossible" ? (
          <small class="bad">Cannot be won</small>
        ) : (
          <small>
            Par {parText(answer)} · Difficulty {difficultyText(answer)}
            <br />
            Solutions: {solutionsText(answer)}
          </small>
        )}
        {repeat && <small class="repeat">{repeat}</small>}
      </button>
      <IconButton icon="play" once label={`Play ${titleOf(level)}`} onClick={play} />
    </li>
  );
}

interface Props {
  levels: readonly Level[];
  repeats: readonly (string | undefined)[];
  open: number;
  onOpen: (index: number) => void;
}

export function Gallery({ levels, repeats, open, onOpen }: Props) {
  const [page, pages] = [Math.floor(open / PAGE_LEVELS), Math.ceil(levels.length / PAGE_LEVELS)];
  const first = page * PAGE_LEVELS;
  const shown = levels.slice(first, first + PAGE_LEVELS);
  return (
    <>
      <Pager items="levels" page={page} pages={pages} onTurn={(to) => onOpen(to * PAGE_LEVELS)}>
        {first + 1} to {first + shown.length} of {levels.length}
      </Pager>
      <ol class="gallery" aria-label="Levels of the pack">
        {shown.map((level, i) => (
          <Card
            key={first + i}
            level={level}
            answer={measured(level)}
            repeat={repeats[first + i]}
            isOpen={first + i === open}
            onOpen={() => onOpen(first + i)}
          />
        ))}
      </ol>
    </>
  );
}
