//! Advice for a shooter whose coming balls are random.

use super::findings::{Findings, MoveScore};
use crate::budget::{Meter, Shared, cost};
use crate::rules::{Game, Mask, Position, Puzzle, joins_run};

pub(crate) const DEFAULT_EFFORT: u64 = 1_000_000;

#[derive(Default)]
pub(super) struct Adviser {}

impl Adviser {
    pub async fn run(
        &mut self,
        meter: &Meter,
        puzzle: &Puzzle,
        _effort: u64,
        findings: &Shared<Findings>,
    ) {
        let (game, start) = (Game::of(puzzle), Position::of(puzzle));
        let shots = || start.legal_shots(&game, Mask(&puzzle.mask)).filter(|_| !start.is_cleared());
        let count = shots().count();
        findings.reserve(meter, |it| &mut it.scores, count).await;
        {
            let mut findings = findings.write();
            for shot in shots() {
                let beside = shot.slot.is_some_and(|slot| joins_run(start.chain, slot, shot.color));
                let score =
                    start.balls_after(&game, shot) as f32 - f32::from(u8::from(beside)) * 2.0;
                findings.scores.push(MoveScore { shot, score });
            }
            let best = findings.scores.iter().copied().min_by(|a, b| a.score.total_cmp(&b.score));
            findings.hint = best.map(|it| it.shot);
            findings.scores.iter_mut().for_each(|it| it.score -= best.map_or(0.0, |it| it.score));
        }
        meter.spend(cost::task::list(count)).await;
    }
}
