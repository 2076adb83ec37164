//! For best effort: a bound on the score of every play through a position, and plays that meet it.

use super::queue::{Dealer, LENGTHS};
use crate::nesting::{Errand, Leaving, Nesting, Query};
use crate::proof::{Job, Score};
use crate::rules::{Position, Shot};

/// The work of going through parses one by one, for each ball of the chain.
const WORK_PER_BALL: u64 = 20_000;
/// The schedules that are tried for a parse that could beat the record.
const TRIES: u64 = 12;
/// After this many parses that could and did not, the bound is taken not to be met.
const MOST_FAILURES: u32 = 16;

/// A score that no play through `position` beats, unless it is no better than the record.
/// `opening` leads there, and has been offered itself. It offers the best plays that it sees.
pub(crate) async fn prospect(
    nesting: &mut Nesting,
    dealer: &mut Dealer,
    job: &Job<'_>,
    opening: &[Shot],
    position: Position<'_>,
) -> Score {
    let mut prospector = Prospector { dealer, job, opening, position };
    job.meter.if_room(|| prospector.run(nesting)).await.unwrap_or(Score::BEST)
}

struct Prospector<'a> {
    dealer: &'a mut Dealer,
    job: &'a Job<'a>,
    opening: &'a [Shot],
    position: Position<'a>,
}

impl Prospector<'_> {
    fn record(&self) -> Score {
        self.job.record.score().unwrap_or_default()
    }

    async fn run(&mut self, nesting: &mut Nesting) -> Score {
        let most = self.job.game.shots_left(self.position.stock);
        if self.job.game.waiting(self.position.stock).is_empty() {
            return self.with_hand(nesting, most).await.unwrap_or_default();
        }
        let (mut bound, mut shots) = (Score::default(), most);
        // With fewer shots no parse leaves fewer balls, so the first length that is hopeless ends it.
        while shots > 0
            && let Some(mut leaving) = self.fewest_balls(nesting, shots).await
        {
            let balls = leaving.balls();
            bound = bound.min(self.of_length(&mut leaving, shots).await);
            shots -= 1;
            if balls == self.record().balls {
                shots = shots.min(self.record().shots.saturating_sub(self.opening.len()) as u32);
            }
        }
        bound
    }

    /// The parses of up to `shots` shots that leave the fewest balls, if that is no more than the record.
    async fn fewest_balls<'t, 'a>(
        &self,
        nesting: &'t mut Nesting,
        shots: u32,
    ) -> Option<Leaving<'t, 'a>>
    where
        Self: 'a,
    {
        let Self { job, position, opening, .. } = *self;
        let query = Query::new(&job.game, position, shots);
        let is_own = opening.is_empty() && job.game.waiting(position.stock).is_empty();
        nesting.leave(job.meter, query, self.record().balls, is_own.then_some(job)).await
    }

    async fn with_hand(&mut self, nesting: &mut Nesting, most: u32) -> Option<Score> {
        let mut leaving = self.fewest_balls(nesting, most).await?;
        let shots = leaving.fewest_shots().await;
        let mut bound =
            Score { balls: leaving.balls(), shots: self.opening.len() + shots as usize, runs: 0 };
        if bound < self.record() {
            bound.runs = leaving.fewest_runs().await;
            if shots > 0 {
                self.deal_best(&leaving, shots).await;
                if bound < self.record() {
                    self.go_through(&mut leaving, shots, bound).await;
                }
            }
        }
        Some(bound)
    }

    /// The bound on the plays with exactly `shots` more shots from a queue.
    async fn of_length(&mut self, leaving: &mut Leaving<'_, '_>, shots: u32) -> Score {
        let mut bound =
            Score { balls: leaving.balls(), shots: self.opening.len() + shots as usize, runs: 0 };
        self.deal_best(leaving, shots).await;
        if bound < self.record() {
            bound.runs = leaving.fewest_runs().await;
            self.deal_best(leaving, shots).await;
        }
        // Balls that no group takes stay too, so a parse that leaves more may do better in the end.
        let mut least = Score::default();
        while bound < self.record() && bound < least {
            least = least.min(self.go_through(leaving, shots, bound).await);
            bound = Score { balls: bound.balls + 1, runs: 0, ..bound };
        }
        least.min(bound)
    }

    /// Schedules the best parse, as early as its balls come.
    async fn deal_best(&mut self, leaving: &Leaving<'_, '_>, shots: u32) {
        let Self { job, opening, position, .. } = *self;
        if let Some(parse) = leaving.best() {
            for shots in (parse.earliest(&job.game, position.stock).max(1)..=shots).take(LENGTHS) {
                let errand = Errand::after(job, opening, position, shots);
                if self.dealer.deal(job, opening, errand, parse, 0..TRIES).await {
                    return;
                }
            }
        }
    }

    /// The least that the parses which leave as many balls as `floor` allow a play of exactly `shots`
    /// more shots to score. That is `floor` if they are too many.
    async fn go_through(
        &mut self,
        leaving: &mut Leaving<'_, '_>,
        shots: u32,
        floor: Score,
    ) -> Score {
        let Self { job, opening, position, .. } = *self;
        let errand = Errand::after(job, opening, position, shots);
        let mut parses = leaving.gather(floor.balls).await;
        let work = WORK_PER_BALL * position.chain.len() as u64;
        let going = job.meter.attempt(work, || async {
            let (mut least, mut failures) = (Score::default(), 0);
            while let Some(parse) = parses.next().await {
                let (balls, runs) = parse.least_left(job.meter, errand).await;
                let score = floor.max(Score { balls, runs, ..floor });
                for seed in 0..TRIES {
                    if score < self.record() {
                        self.dealer.deal(job, opening, errand, parse, seed..seed + 1).await;
                    }
                }
                least = least.min(score);
                failures += u32::from(score < self.record());
                if failures == MOST_FAILURES || floor >= self.record() {
                    return floor;
                }
            }
            least
        });
        going.await.unwrap_or(floor)
    }
}
