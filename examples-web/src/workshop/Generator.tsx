// The recipe for a campaign, and the progress of one being made.

import { MAX_COLORS, MAX_SOLVE_BALLS } from "zuma-solver";
import { Button, Icon } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { ignoreSecondPress } from "../ui/presses";
import { useStore } from "../ui/store";
import { generate, type Run, run, stopGenerating } from "./campaign";
import { CASCADES, MATCHES, RADII, WINDOWS } from "./choices";
import { type Settings, setSettings, settings } from "./recipe";
import { WordChoice } from "./WordChoice";

const MOST_LEVELS = 200;

const GRADES = [
  ["none", "Any"],
  ["pop", "Pop: each shot pops"],
  ["beside", "Beside: a shot builds"],
  ["any", "Trick: a shot lands apart"],
] as const;

const SPECIALS = [
  ["none", "None"],
  ["wild", "A wild"],
  ["blast", "A blast"],
  ["sweep", "A sweep"],
] as const;

type KeyFor<T> = { [K in keyof Settings]: Settings[K] extends T ? K : never }[keyof Settings];

function Count({ name, label, min, max }: { name: KeyFor<number>; label: string; min: number; max: number }) {
  return (
    <input
      type="number"
      required
      aria-label={label}
      min={min}
      max={max}
      defaultValue={`${settings.value[name]}`}
      onInput={({ currentTarget: { validity, valueAsNumber } }) =>
        validity.valid && setSettings({ [name]: valueAsNumber })
      }
    />
  );
}

/** An end of the range of difficulty. An empty one is open, which a recipe writes as 0. */
function Bound({ name, label }: { name: KeyFor<number>; label: string }) {
  return (
    <input
      type="number"
      aria-label={label}
      placeholder="any"
      min={0}
      step="any"
      defaultValue={`${settings.value[name] || ""}`}
      onInput={({ currentTarget: { validity, valueAsNumber } }) =>
        validity.valid && setSettings({ [name]: valueAsNumber || 0 })
      }
    />
  );
}

function Check({ name, label }: { name: KeyFor<boolean>; label: string }) {
  const isOn = useStore(settings)[name];
  return (
    <label class="check">
      <input type="checkbox" checked={isOn} onChange={() => setSettings({ [name]: !isOn })} />
      {label}
    </label>
  );
}

function Progress({ run: { recipe, answer } }: { run: Run }) {
  return (
    <>
      <progress aria-label="Levels made" value={answer.levels.length} max={recipe.count} />
      <span class="quiet">
        {answer.error ? "Waiting for the solver…" : `${answer.levels.length} of ${recipe.count}`}
      </span>
      <Button icon="close" once onClick={stopGenerating}>
        Stop
      </Button>
    </>
  );
}

export function Generator() {
  const { window, discard, matchLength, cascade, special, radius, grade } = useStore(settings);
  const running = useStore(run);

  function submit(event: Event) {
    event.preventDefault();
    ignoreSecondPress();
    const form = event.currentTarget as HTMLFormElement;
    const isWaiting = () =>
      form.isConnected && (document.activeElement === document.body || form.contains(document.activeElement));
    if (!running)
      generate(
        {
          ...settings.value,
          version: 2,
          discard: discard && window > 0,
          radius: special === "blast" ? radius : undefined,
        },
        isWaiting,
      );
  }

  return (
    <form class="card generator" aria-label="Generate a campaign" onSubmit={submit}>
      <h2>
        Generate a campaign <small>The same seed always gives the same levels</small>
      </h2>
      <div class="fields">
        <div class="field">
          <span>Seed</span>
          <Count name="seed" label="Seed" min={0} max={Number.MAX_SAFE_INTEGER} />
        </div>
        <div class="field">
          <span>Levels</span>
          <Count name="count" label="Levels" min={1} max={MOST_LEVELS} />
        </div>
        <div class="field">
          <span>Colors</span>
          <Count name="colors" label="Colors" min={2} max={MAX_COLORS} />
        </div>
        <div class="field range">
          <span>Par</span>
          <Count name="minPar" label="Lowest par" min={1} max={MAX_SOLVE_BALLS} />
          <Count name="maxPar" label="Highest par" min={1} max={MAX_SOLVE_BALLS} />
        </div>
        <div class="field range">
          <span>Balls</span>
          <Count name="length" label="Fewest balls" min={1} max={MAX_SOLVE_BALLS} />
          <Count name="maxLength" label="Most balls" min={1} max={MAX_SOLVE_BALLS} />
        </div>
        <div class="field range">
          <span>Difficulty</span>
          <Bound name="minDifficulty" label="Lowest difficulty" />
          <Bound name="maxDifficulty" label="Highest difficulty" />
        </div>
      </div>
      <div class="fields">
        <Choice
          label="Shoot from"
          options={WINDOWS}
          value={window}
          onPick={(picked) => setSettings({ window: picked })}
        />
        <Choice
          label="Match"
          options={MATCHES}
          value={matchLength}
          onPick={(picked) => setSettings({ matchLength: picked })}
        />
        <div class="field">
          <span>Spare balls</span>
          <Count name="slack" label="Spare balls" min={0} max={MAX_SOLVE_BALLS} />
        </div>
        <WordChoice label="Grade" options={GRADES} value={grade} onPick={(grade) => setSettings({ grade })} />
        <WordChoice label="Cascade" options={CASCADES} value={cascade} onPick={(cascade) => setSettings({ cascade })} />
        <WordChoice
          label="Special ball"
          options={SPECIALS}
          value={special}
          onPick={(special) => setSettings({ special })}
        />
        {special === "blast" && (
          <Choice label="Blast radius" options={RADII} value={radius} onPick={(radius) => setSettings({ radius })} />
        )}
      </div>
      <div class="row">
        <Check name="unique" label="One solution" />
        <Check name="ramp" label="Easy to hard" />
        {window > 0 && <Check name="discard" label="Discards" />}
        <div class="row go">
          {running ? (
            <Progress run={running} />
          ) : (
            <button type="submit" class="primary">
              <Icon icon="spark" />
              Generate
            </button>
          )}
        </div>
      </div>
    </form>
  );
}
