// The open level on the bench: its name, its measures, its chain, its balls and its rules. The fields
// are keyed by the level, so neither text nor the keyboard's focus follows to another one.

import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { copyLink, go } from "../app/route";
import { cellsOf } from "../level/cells";
import type { Stock } from "../level/level";
import type { Entry } from "../library/library";
import { undo, undos } from "../library/state";
import type { Answer } from "../solver/messages";
import { Button, IconButton } from "../ui/Button";
import { useStore } from "../ui/store";
import { CHAIN_PAINTS, QUEUE_PAINTS, type Tool } from "./brush";
import { CellField } from "./CellField";
import { setFields } from "./edits";
import { Gauges } from "./Gauges";
import { HandCounters } from "./HandCounters";
import { Painter } from "./Painter";
import { Palette } from "./Palette";
import { RuleFields } from "./RuleFields";

const setStock = (stock: Stock) => setFields({ stock });

interface Props {
  level: Entry;
  answer: Answer;
  /** What it repeats of an earlier level. */
  repeat?: string;
}

export function Editor({ level, answer, repeat }: Props) {
  const [tool, setTool] = useState<Tool>({ ball: 0, action: "paint" });
  const cannotUndo = useStore(undos).length === 0;
  const { id, stock } = level;
  const cells = cellsOf(level);
  return (
    <section class="card editor" id="editor" aria-label="Level editor">
      <div class="row title">
        <input
          key={id}
          aria-label="Name"
          placeholder="Name"
          autocomplete="off"
          value={level.name.replace(/[\r\n]+/g, " ")}
          onInput={({ currentTarget }) => setFields({ name: currentTarget.value }, currentTarget)}
        />
        <IconButton icon="undo" label="Undo" disabled={cannotUndo} onClick={undo} />
        <IconButton icon="link" label="Copy link" onClick={() => copyLink(level)} />
        <Button icon="play" primary once onClick={() => go("puzzle")}>
          Play
        </Button>
      </div>
      <Gauges answer={answer} />
      <Palette tool={tool} onPick={setTool} />
      <Fragment key={id}>
        <h2>
          Chain <small>Click or drag to paint, or type letters</small>
        </h2>
        <Painter
          label="Balls of the chain"
          balls={level.chain}
          paints={CHAIN_PAINTS}
          tool={tool}
          onChange={(chain) => setFields({ chain })}
        />
        <CellField column="chain" label="Chain as text" placeholder="R2Y2/B3" value={cells.chain} />

        <h2>
          {stock.kind === "hand" ? "Hand" : "Queue"}{" "}
          <small>{stock.kind === "hand" ? "Click a ball to add one" : "Paint it in order"}</small>
        </h2>
        {stock.kind === "hand" ? (
          <HandCounters hand={stock} onChange={setStock} />
        ) : (
          <Painter
            label="Balls of the queue"
            balls={stock.balls}
            paints={QUEUE_PAINTS}
            tool={tool}
            onChange={(balls) => setStock({ ...stock, balls })}
          />
        )}
        <CellField column="hand" label="Hand or queue as text" placeholder="R2YB" value={cells.hand} />
        <RuleFields level={level} />
      </Fragment>
      {repeat && <p class="repeat">{repeat}</p>}
    </section>
  );
}
