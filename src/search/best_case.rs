//! For best effort: a bound on the score of every play through a position, and plays that meet it.

use super::queue::LENGTHS;
use crate::nesting::{Fitter, LeavingParses, Query};
use crate::proof::{Score, Sequel};
use crate::tactic::Tactic;

/// The work of going through parses one by one, for each ball of the chain.
const WORK_PER_BALL: u64 = 20_000;
/// The schedules that are tried for a parse that could beat the record.
const TRIES: u64 = 12;
/// After this many parses that could and did not, the bound is taken not to be met.
const MOST_FAILURES: u32 = 16;

/// A score that no play through a sequel beats, unless it is no better than the record. The opening has
/// been offered itself. It offers the best plays that it sees.
pub(crate) async fn best_case(fitter: &mut Fitter, sequel: Sequel<'_>) -> Score {
    let Sequel { job, position, .. } = sequel;
    let bounding = job.meter.if_room(|| async {
        if !Tactic::LeavingParse.holds(job, position) {
            Score::BEST
        } else if Tactic::FreeHandParse.holds(job, position) {
            with_hand(fitter, sequel).await.unwrap_or_default()
        } else {
            with_queue(fitter, sequel).await
        }
    });
    bounding.await.unwrap_or(Score::BEST)
}

fn record(sequel: Sequel<'_>) -> Score {
    sequel.job.record.score().unwrap_or_default()
}

async fn with_hand(fitter: &mut Fitter, sequel: Sequel<'_>) -> Option<Score> {
    let (job, query) = (sequel.job, Query::after(sequel, sequel.shots_left()));
    let own = sequel.opening.is_empty().then_some(job);
    let mut parses =
        LeavingParses::new(fitter, job.meter, query, record(sequel).balls, own).await?;
    let shots = parses.fewest_shots().await;
    let mut bound =
        Score { balls: parses.balls(), shots: (sequel.depth() + shots) as usize, runs: 0 };
    if bound < record(sequel) {
        bound.runs = parses.fewest_runs().await;
        if shots > 0 {
            schedule_best(&mut parses, sequel, shots).await;
            if bound < record(sequel) {
                go_through(&mut parses, sequel, shots, bound).await;
            }
        }
    }
    Some(bound)
}

async fn with_queue(fitter: &mut Fitter, sequel: Sequel<'_>) -> Score {
    let (meter, mut bound, mut shots) = (sequel.job.meter, Score::default(), sequel.shots_left());
    // With fewer shots no parse leaves fewer balls, so the first length that is hopeless ends it.
    while shots > 0
        && let (query, most) = (Query::after(sequel, shots), record(sequel).balls)
        && let Some(mut parses) = LeavingParses::new(fitter, meter, query, most, None).await
    {
        bound = bound.min(of_length(&mut parses, sequel, shots).await);
        shots -= 1;
        if parses.balls() == record(sequel).balls {
            shots = shots.min((record(sequel).shots as u32).saturating_sub(sequel.depth()));
        }
    }
    bound
}

/// The bound on the plays with exactly `shots` more shots from a queue.
async fn of_length(parses: &mut LeavingParses<'_, '_>, sequel: Sequel<'_>, shots: u32) -> Score {
    let mut bound =
        Score { balls: parses.balls(), shots: (sequel.depth() + shots) as usize, runs: 0 };
    schedule_best(parses, sequel, shots).await;
    if bound < record(sequel) {
        bound.runs = parses.fewest_runs().await;
        schedule_best(parses, sequel, shots).await;
    }
    // Balls that no group takes stay too, so a parse that leaves more may do better in the end.
    let mut least = Score::default();
    while bound < record(sequel) && bound < least {
        least = least.min(go_through(parses, sequel, shots, bound).await);
        bound = Score { balls: bound.balls + 1, runs: 0, ..bound };
    }
    least.min(bound)
}

/// Schedules the best parse in at most so many shots, as early as its balls come.
async fn schedule_best(parses: &mut LeavingParses<'_, '_>, sequel: Sequel<'_>, shots: u32) {
    let Some(mut parse) = parses.best() else { return };
    for shots in (parse.earliest(sequel).max(1)..=shots).take(LENGTHS) {
        if parse.schedule(sequel, shots, 0..TRIES).await {
            return;
        }
    }
}

/// The least that the parses which leave as many balls as `floor` allow a play of exactly `shots` more
/// shots to score. That is `floor` if they are too many.
async fn go_through(
    parses: &mut LeavingParses<'_, '_>,
    sequel: Sequel<'_>,
    shots: u32,
    floor: Score,
) -> Score {
    let mut list = parses.list(floor.balls).await;
    let work = WORK_PER_BALL * sequel.position.chain.len() as u64;
    let going = sequel.job.meter.attempt(work, || async {
        let (mut least, mut failures) = (Score::default(), 0);
        while let Some(mut parse) = list.next().await {
            let (balls, runs) = parse.least_left(sequel, shots).await;
            let score = floor.max(Score { balls, runs, ..floor });
            for seed in 0..TRIES {
                if score < record(sequel) {
                    parse.schedule(sequel, shots, seed..seed + 1).await;
                }
            }
            least = least.min(score);
            failures += u32::from(score < record(sequel));
            if failures == MOST_FAILURES || floor >= record(sequel) {
                return floor;
            }
        }
        least
    });
    going.await.unwrap_or(floor)
}
