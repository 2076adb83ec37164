// The page's one library, with its history. Every change is stored at once, on top of what other
// tabs have stored.

import { dismiss, notify } from "../ui/notices";
import { Store } from "../ui/store";
import { type Library, placeOf, selectLevel, selectPlace, withPacks } from "./library";
import { areSamePacks, mergePacks } from "./merge";
import { loadNews, loadPlace, storeLibrary, storePlace, watchStorage } from "./storage";
import { TOUR } from "./tour";

export interface Step {
  readonly before: Library;
  readonly after: Library;
  /** Steps in a row with the same group, such as the keys typed in one field, are undone as one. */
  readonly group?: unknown;
}

type Edit = (library: Library) => Library;

const topic = "undo";

function load(): Library {
  const loaded = loadNews([]) ?? { packs: [TOUR], packIndex: 0, levelIndex: 0 };
  const place = loadPlace();
  return place ? selectPlace(loaded, place) : loaded;
}

export const library = new Store(load());
export const undos = new Store<readonly Step[]>([]);

/** The packs as the browser has them. The library's differ once it has refused a change. */
let stored = library.value.packs;

function catchUp() {
  const ours = library.value;
  const theirs = loadNews(ours.packs);
  if (!theirs) return;
  const merged = withPacks(ours, mergePacks(theirs.packs, stored, ours.packs));
  stored = theirs.packs;
  library.set(merged);
  const [was, now] = [placeOf(ours), placeOf(merged)];
  if (was.pack !== now.pack || was.level !== now.level) {
    notify({ topic: "tab", tone: "news", text: "The level that was open here was deleted in another tab." });
  }
}

watchStorage(catchUp);
storePlace(library.value);
library.follow(storePlace);

/** A change that undo leaves alone. Returns whether the browser has stored it. */
export function changeForGood(edit: Edit): boolean {
  catchUp();
  library.set(edit(library.value));
  const isStored = storeLibrary(library.value);
  if (isStored) stored = library.value.packs;
  return isStored;
}

function remember(step: Step) {
  const last = undos.value.at(-1);
  const goesOn = step.group !== undefined && last?.group === step.group && last.after.packs === step.before.packs;
  undos.set(goesOn ? undos.value.with(-1, { ...step, before: last.before }) : [...undos.value, step]);
}

export function change(edit: Edit, group?: unknown) {
  changeForGood((before) => {
    const after = edit(before);
    if (after.packs !== before.packs) remember({ before, after, group });
    return after;
  });
}

/** Opens a level of the open pack. */
export const goToLevel = (index: number) => change((all) => selectLevel(all, index));

/** Takes back one step, and keeps all that was done after it. */
export function takeBack(step: Step) {
  dismiss(topic);
  undos.set(undos.value.filter((each) => each !== step));
  changeForGood((all) => {
    const packs = mergePacks(all.packs, step.after.packs, step.before.packs);
    if (areSamePacks(packs, all.packs) && !areSamePacks(step.before.packs, step.after.packs)) {
      notify({ topic, tone: "news", text: "That step was not undone, since another tab has changed the same thing." });
    }
    return selectPlace(withPacks(all, packs), placeOf(step.before));
  });
}

export function undo() {
  const step = undos.value.at(-1);
  if (step) takeBack(step);
}

/** Deletes something, and offers it back whatever is done next. */
export function remove(title: string, edit: Edit) {
  const earlier = undos.value.at(-1);
  change(edit);
  const step = undos.value.at(-1);
  if (!step || step === earlier) return;
  const action = { label: "Bring it back", run: () => takeBack(step) };
  notify({ topic, tone: "news", text: `Deleted ${title}. Undo brings it back, until a reload.`, action });
}
