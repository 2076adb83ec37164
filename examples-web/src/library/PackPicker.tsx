// Chooses the open pack, or adds the tour if it has been changed, deleted or outdated.

import { useStore } from "../ui/store";
import { addPack, select } from "./library";
import { change, library } from "./state";
import { hasTour, TOUR } from "./tour";

const choose = (index: number) => change((all) => (index < 0 ? addPack(all, TOUR) : select(all, index, 0)));

export function PackPicker() {
  const { packs, packIndex } = useStore(library);
  return (
    <select aria-label="Pack" value={packIndex} onChange={({ currentTarget }) => choose(Number(currentTarget.value))}>
      {packs.map((pack, index) => (
        <option key={index} value={index}>
          {pack.name}
        </option>
      ))}
      {!hasTour(library.value) && <option value={-1}>Add the tour of all rules</option>}
    </select>
  );
}
