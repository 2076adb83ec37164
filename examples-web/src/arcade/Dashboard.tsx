// The arcade in figures, and what the marks on the chain mean.

import { Ball } from "../ui/Ball";
import { ballName, counted } from "../ui/words";
import type { Figures } from "./figures";
import { RECOIL_BALLS } from "./rules";

function hintText({ hint, balls }: Figures): string {
  if (!hint) return "None";
  const shot = `${ballName(hint.color)} ${hint.isDiscard ? "off the field" : "at the ring"}`;
  return hint.color === balls[0] ? `Shoot ${shot}` : `Swap, then ${shot}`;
}

export function Scoreboard({ figures }: { figures: Figures }) {
  const { level, shots, popped, left } = figures;
  return (
    <dl class="figures">
      {Object.entries({ Level: level, Shots: shots, Popped: popped, Left: left }).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Advised({ figures }: { figures: Figures }) {
  const { seen, slots, room, millis } = figures;
  return (
    <>
      <h2>What it answers</h2>
      <dl class="facts">
        <dt>Slots in sight</dt>
        <dd>
          {seen} of {slots}
        </dd>
        <dt>Room before the hole</dt>
        <dd>{room.join(" and ") || "…"}</dd>
        <dt>Hint</dt>
        <dd>{hintText(figures)}</dd>
        <dt>Thinking time</dt>
        <dd>{millis === undefined ? "…" : `${millis.toFixed(1)} ms`}</dd>
      </dl>
      <p class="quiet">
        The gold ring is the hint: click or tap it to make that shot. The dots score the held ball: large and green is
        good. Advice is an estimate, since the coming balls are random.
      </p>
    </>
  );
}

export function AdviceCard({ figures, showsAdvice }: { figures: Figures; showsAdvice: boolean }) {
  const { balls, perShot, coming } = figures;
  return (
    <section class="card">
      <h2>What the solver is told</h2>
      <dl class="facts">
        <dt>Known balls</dt>
        <dd>
          <span class="row" role="img" aria-label={`Holding ${balls.map(ballName).join(", then ")}`}>
            <Ball ball={balls[0]} />
            <Ball ball={balls[1]} />
          </span>
        </dd>
        <dt>Feed</dt>
        <dd>
          {perShot.toFixed(1)} a shot, {coming} to come
        </dd>
        <dt>Recoil</dt>
        <dd>{counted(RECOIL_BALLS, "ball")}</dd>
      </dl>
      {showsAdvice ? <Advised figures={figures} /> : <p class="quiet">Advice is off.</p>}
    </section>
  );
}
