//! Counts the shortest plans, as paths through the positions that keep par.

use super::layers::LayerWalk;
use crate::budget::{Buffer, cost};
use crate::proof::Job;
use crate::rules::{Color, Mask, Position, Shot, goes_beside};
use crate::search::State;
use crate::tactic::Tactic;
use crate::tasks::findings::Measures;

/// The shots of the first ending that is counted.
const FIRST_ENDING: usize = 4;

/// The solutions of a job whose record has a shortest plan, up to the cap.
///
/// Every way to end that plan is a solution, and the positions near its end are short and quick to solve.
/// So it counts ever longer endings, and most puzzles reach the cap well before their start. They mostly do by the
/// few shots that go beside their own color, so it tries those first.
pub(super) async fn count(
    mut walk: LayerWalk<'_>,
    job: &Job<'_>,
    chain: &mut Buffer<Color>,
) -> usize {
    let cap = Measures::MAX_SOLUTIONS;
    // That takes a longer ending, which costs little more only where a parse settles each position.
    if Tactic::FreeHandParse.holds(job, job.start)
        && count_by_endings(&mut walk, job, chain, is_beside_own_color).await == cap
    {
        return cap;
    }
    count_by_endings(&mut walk, job, chain, any_shot).await
}

/// Whether the plans that are counted may have a shot at a chain.
type Filter = fn(&[Color], Shot) -> bool;

pub(super) fn any_shot(_: &[Color], _: Shot) -> bool {
    true
}

fn is_beside_own_color(chain: &[Color], shot: Shot) -> bool {
    shot.slot.is_none_or(|slot| goes_beside(chain, slot, shot.color))
}

async fn count_by_endings(
    walk: &mut LayerWalk<'_>,
    job: &Job<'_>,
    chain: &mut Buffer<Color>,
    filter: Filter,
) -> usize {
    let par = job.record.plan.read().len();
    let mut ending = FIRST_ENDING;
    while ending < par {
        let start = after_opening(job, par - ending, chain).await;
        let later = Job { start, mask: Mask::default(), ..*job };
        if count_paths(walk, &later, ending as u32, Measures::MAX_SOLUTIONS, filter).await
            == Measures::MAX_SOLUTIONS
        {
            return Measures::MAX_SOLUTIONS;
        }
        ending += ending / 2;
    }
    count_paths(walk, job, par as u32, Measures::MAX_SOLUTIONS, filter).await
}

/// The position after the first `shots` shots of the job's plan.
async fn after_opening<'a>(
    job: &Job<'_>,
    shots: usize,
    chain: &'a mut Buffer<Color>,
) -> Position<'a> {
    chain.reset(job.meter, job.start.chain.len() + shots).await;
    job.meter.spend(cost::play::replay(shots, job.start.chain.len())).await;
    job.start.replay(&job.game, job.record.plan.read()[..shots].iter().copied(), chain)
}

/// Each path into a layer goes on to a solution of its own, so the cap may be reached in any layer.
pub(super) async fn count_paths(
    walk: &mut LayerWalk<'_>,
    job: &Job<'_>,
    par: u32,
    cap: usize,
    filter: Filter,
) -> usize {
    walk.begin(job.meter, job.start).await;
    let mut paths = 1.0;
    for depth in 0..par {
        let (left, mut next) = (par - depth - 1, State::ROOT);
        paths = 0.0;
        while let Some(from) = walk.first_from(next) {
            let mut shots = walk.position(from).distinct_shots(&job.game);
            while let Some(shot) = shots.next(walk.position(from).chain, job.mask_at(depth)) {
                if !filter(walk.position(from).chain, shot) {
                    job.meter.spend(cost::play::SORT).await;
                    continue;
                }
                let Some(to) = walk.follow(job, from, shot, left..=left).await else { continue };
                if !job.game.is_plain && !walk.is_first_way(from, to) {
                    continue;
                }
                walk.credit(to, walk.weight(from));
                paths += walk.weight(from);
                if paths as usize >= cap {
                    return cap;
                }
            }
            next = from.next();
        }
        walk.advance(job.meter).await;
    }
    paths as usize
}
