// The arcade in figures, and what the marks on the chain mean.

import { DISCARD } from "zuma-solver";
import { Ball } from "../ui/Ball";
import { ballName } from "../ui/words";
import type { Game } from "./game";

/** All that the page shows of a game outside its canvas. */
export function figuresOf({ round, sight, advisor, player }: Game) {
  const { level, standing, shots, popped, train, balls } = round;
  const slots = train.live.length + 1;
  return {
    player,
    standing,
    level,
    shots,
    popped,
    left: train.marbles.length + train.coming.length,
    room: Math.max(0, train.room),
    balls: [...balls],
    slots,
    seen: [...sight.openings.keys()].filter((slot) => slot !== DISCARD).length,
    hint: advisor.advice?.hint,
    millis: advisor.millis,
  };
}

export type Figures = ReturnType<typeof figuresOf>;

function hintText({ hint, balls }: Figures): string {
  if (!hint) return "…";
  const color = ballName(hint.color);
  const shot = hint.slot === DISCARD ? `${color} off the field` : `${color} into slot ${hint.slot}`;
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

export function AdviceCard({ figures }: { figures: Figures }) {
  const { balls, seen, slots, room, millis } = figures;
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
        <dt>Slots in sight</dt>
        <dd>
          {seen} of {slots}
        </dd>
        <dt>Room before the hole</dt>
        <dd>{room}</dd>
      </dl>
      <h2>What it advises</h2>
      <dl class="facts">
        <dt>Hint</dt>
        <dd>{hintText(figures)}</dd>
        <dt>Thinking time</dt>
        <dd>{millis === undefined ? "…" : `${millis.toFixed(1)} ms`}</dd>
      </dl>
      <p class="quiet">
        The gold ring is the hint. The dots score the held ball: large and green is good. The light shows what the
        turtle can hit. Advice is an estimate, since the coming balls are random.
      </p>
    </section>
  );
}
