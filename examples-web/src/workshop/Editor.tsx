// The open level on the bench: its name, its measures, its chain, its balls and its rules.

import { useState } from "preact/hooks";
import { copyLink, go } from "../app/route";
import { cellsOf } from "../level/cells";
import { LONGEST_NAME } from "../level/convert";
import type { Level, Stock } from "../level/level";
import { undo, undos } from "../library/state";
import type { Answer } from "../solver/messages";
import { Button, IconButton } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { useStore } from "../ui/store";
import { CellField } from "./CellField";
import { MATCHES, WINDOWS } from "./choices";
import { asHand, asQueue, setFields } from "./edits";
import { Gauges } from "./Gauges";
import { HandCounters } from "./HandCounters";
import { Painter } from "./Painter";
import { Palette, type Tool } from "./Palette";

const setStock = (stock: Stock) => setFields({ stock });

export function Editor({ level, answer }: { level: Level; answer: Answer }) {
  const [tool, setTool] = useState<Tool>({ ball: 0, action: "paint" });
  const cannotUndo = useStore(undos).length === 0;
  const { stock } = level;
  const cells = cellsOf(level);
  return (
    <section class="card editor" id="editor" aria-label="Level editor">
      <div class="row title">
        <input
          aria-label="Name"
          placeholder="Name"
          maxLength={LONGEST_NAME}
          autocomplete="off"
          value={level.name}
          onInput={({ currentTarget }) => setFields({ name: currentTarget.value })}
        />
        <IconButton icon="undo" label="Undo" disabled={cannotUndo} onClick={undo} />
        <IconButton icon="link" label="Copy link" onClick={() => copyLink(level)} />
        <Button icon="play" primary onClick={() => go("puzzle")}>
          Play
        </Button>
      </div>
      <Gauges answer={answer} />
      <Palette tool={tool} onPick={setTool} />

      <h2>
        Chain <small>Click or drag to paint, or type letters</small>
      </h2>
      <Painter label="Balls of the chain" balls={level.chain} tool={tool} onChange={(chain) => setFields({ chain })} />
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
          tool={tool}
          onChange={(balls) => setStock({ ...stock, balls })}
        />
      )}
      <CellField column="hand" label="Hand or queue as text" placeholder="R2YB" value={cells.hand} />

      <div class="fields rules">
        <Choice
          label="Shoot from"
          options={WINDOWS}
          value={stock.kind === "hand" ? 0 : stock.window}
          onPick={(window) => setStock(window === 0 ? asHand(stock) : { ...asQueue(stock), window })}
        />
        <Choice label="Match" options={MATCHES} value={level.match} onPick={(match) => setFields({ match })} />
        <div class="field">
          <span>First slots</span>
          <CellField column="mask" label="Slots that the first shot can reach" placeholder="any" value={cells.mask} />
        </div>
        {stock.kind === "queue" && (
          <label class="check">
            <input
              type="checkbox"
              checked={stock.discard}
              onChange={() => setStock({ ...stock, discard: !stock.discard })}
            />
            A ball may be thrown away
          </label>
        )}
      </div>
    </section>
  );
}
