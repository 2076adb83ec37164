// The player's field, the rival's beside it, and what is announced over them.

import { useRef } from "preact/hooks";
import { Button } from "../ui/Button";
import { useRoom } from "../ui/room";
import { counted } from "../ui/words";
import { Field, RivalField } from "./Field";
import type { Score } from "./figures";
import { fitFields } from "./fit";
import type { Playing } from "./useMatch";

const CAPTION_PIXELS = 24;

function Caption({ name, score: { standing, shots, left } }: { name: string; score: Score }) {
  const state = { playing: `${left} left`, cleared: "cleared", lost: "lost" }[standing];
  return (
    <figcaption style={{ lineHeight: `${CAPTION_PIXELS}px` }}>
      {name}
      <small>
        {counted(shots, "shot")}, {state}
      </small>
    </figcaption>
  );
}

function Banner({ playing: { figures, isResultRead, goOn, togglePause } }: { playing: Playing }) {
  const { standing, level, shots, popped, isPaused, hasBegun } = figures;
  if (standing === "playing" && (hasBegun || !isPaused)) return null;
  if (standing === "playing") {
    return (
      <div class="banner">
        <Button icon="play" primary once onClick={togglePause}>
          Start
        </Button>
      </div>
    );
  }
  return (
    <div class="banner" role="status">
      <h2>{standing === "cleared" ? `Level ${level} cleared` : "Down the hole"}</h2>
      <p>
        {counted(shots, "shot")}, and {counted(popped, "ball")} popped.
      </p>
      <Button icon="forward" primary disabled={!isResultRead} onClick={goOn}>
        {standing === "cleared" ? "Next level" : "Start over"}
      </Button>
    </div>
  );
}

export function Stage({ playing, showsAdvice }: { playing: Playing; showsAdvice: boolean }) {
  const stage = useRef<HTMLDivElement>(null);
  const room = useRoom(stage);
  const { match, figures, refresh, onFrame, shoot, swap } = playing;
  const { game, rival, games, isPaused } = match;
  const fit = room && fitFields(room, game.round.deal.rules.tracks, games.length, rival ? CAPTION_PIXELS : 0);
  return (
    <div class="stage" ref={stage} style={fit && { gridTemplateColumns: `repeat(${fit.columns}, ${fit.width}px)` }}>
      {fit && (
        <figure>
          {rival && <Caption name={game.player === "solver" ? "Advice" : "You"} score={figures} />}
          <div class="pitch">
            <Field
              {...fit}
              game={game}
              isPaused={isPaused}
              showsAdvice={showsAdvice}
              onFrame={onFrame}
              onAim={() => isPaused && refresh()}
              onShoot={shoot}
              onSwap={swap}
            />
            <Banner playing={playing} />
          </div>
        </figure>
      )}
      {fit && rival && figures.rival && (
        <figure>
          <Caption name="Greedy" score={figures.rival} />
          <div class="pitch">
            <RivalField {...fit} game={rival} isPaused={isPaused} showsAdvice={false} />
          </div>
        </figure>
      )}
    </div>
  );
}
