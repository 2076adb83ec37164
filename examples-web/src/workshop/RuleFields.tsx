// The rules of the open level.

import type { Level } from "../level/level";
import { Choice } from "../ui/Choice";
import { CellField } from "./CellField";
import { CASCADES, MATCHES, RADII, WINDOWS } from "./choices";
import { setFields, setWindow } from "./edits";
import { WordChoice } from "./WordChoice";

export function RuleFields({ level }: { level: Level }) {
  const { stock, match, cascade, radius, mask, maskText } = level;
  return (
    <div class="fields rules">
      <Choice
        label="Shoot from"
        options={WINDOWS}
        value={stock.kind === "hand" ? 0 : stock.window}
        onPick={setWindow}
      />
      <Choice label="Match" options={MATCHES} value={match} onPick={(match) => setFields({ match })} />
      <Choice label="Blast radius" options={RADII} value={radius} onPick={(radius) => setFields({ radius })} />
      <WordChoice label="Cascade" options={CASCADES} value={cascade} onPick={(cascade) => setFields({ cascade })} />
      <div class="field slots">
        <span>First slots, of 0..{level.chain.length}</span>
        <CellField column="mask" label="Slots that the first shot can reach" placeholder="any" value={maskText} />
      </div>
      {mask.length > 0 && !mask.includes(true) && <p class="bad">The first shot can reach no slot of this chain.</p>}
      {stock.kind === "queue" && (
        <label class="check">
          <input
            type="checkbox"
            checked={stock.discard}
            onChange={() => setFields({ stock: { ...stock, discard: !stock.discard } })}
          />
          A ball may be thrown away
        </label>
      )}
    </div>
  );
}
