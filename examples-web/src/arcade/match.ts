// A run of levels: the player's game, the greedy rival's on the same balls, and the clock that both
// share. It knows nothing of the page.

import type { Deal } from "./deal";
import { Game } from "./game";
import type { Rules } from "./rules";

export interface Setup extends Rules {
  readonly hasRival: boolean;
}

/** A slow frame slows the game. */
const LONGEST_FRAME_SECONDS = 0.1;
/** How long the solver leaves a result on show. */
const INTERVAL_SECONDS = 3;

export class Match {
  readonly game: Game;
  isPaused = false;
  private readonly greedy: Game;
  private idle = 0;

  constructor(
    private setup: Setup,
    private readonly newSeed: () => number,
  ) {
    const deal = this.dealOf(1);
    this.game = new Game(deal, "solver");
    this.greedy = new Game(deal, "greedy");
  }

  get rival(): Game | undefined {
    return this.setup.hasRival ? this.greedy : undefined;
  }

  get games(): Game[] {
    return this.rival ? [this.game, this.rival] : [this.game];
  }

  begin(level: number) {
    const deal = this.dealOf(level);
    for (const game of [this.game, this.greedy]) game.begin(deal);
    this.idle = 0;
  }

  /** Starts the level again under another setup. */
  setUp(setup: Setup) {
    this.setup = setup;
    this.begin(this.game.round.deal.level);
  }

  /** Goes on to the next level, or after a loss back to the first. A level in play stays. */
  goOn() {
    const { standing, deal } = this.game.round;
    if (standing !== "playing") this.begin(standing === "cleared" ? deal.level + 1 : 1);
  }

  advance(frameSeconds: number) {
    const seconds = this.isPaused ? 0 : Math.min(frameSeconds, LONGEST_FRAME_SECONDS);
    for (const game of this.games) game.advance(seconds);
    if (this.game.player !== "solver" || this.games.some(({ round }) => round.standing === "playing")) return;
    this.idle += seconds;
    if (this.idle > INTERVAL_SECONDS) this.goOn();
  }

  private dealOf(level: number): Deal {
    return { seed: this.newSeed(), level, rules: this.setup };
  }
}
