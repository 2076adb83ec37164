//! A new rule may turn any tactic off, so no answer may depend on one.

use crate::tactic::{TURNED_OFF, Tactic::*};
use crate::{Allowance, Goal, Puzzle, Queue, Solver, Task};

#[test]
fn answers_are_the_same_without_any_one_tactic_and_without_all() {
    #[rustfmt::skip]
    let all = &[Counting, FreeHandParse, ReachBound, OrderBound, UnsplitParse, LeavingParse, ForcedShots, MoveTables, MoveSurvey, LooseParse];
    let (mut random, mut solver) = (oorandom::Rand32::new(8), Solver::new().unwrap());
    let mut text = |parts: &[&str], count| -> String {
        (0..count).map(|_| parts[random.rand_range(0..parts.len() as u32) as usize]).collect()
    };
    for i in 0..120 {
        let (chain, balls) = match i % 5 {
            0 => (text(&["RR", "YYY", "R!", "?", "B"], 2 + i % 4), text(&["R", "Y", "!", "?"], 3)),
            _ => (text(&["RR", "YY", "R", "Y", "BB"], 2 + i % 4), text(&["R", "Y", "B"], 4)),
        };
        let mut puzzle = Puzzle::parse(&chain, &balls).unwrap();
        if i % 3 > 0 {
            puzzle.supply = Queue::parse(&balls, i % 3, i % 7 < 2).unwrap().into();
        }
        puzzle.goal = [Goal::Clear, Goal::BestEffort][i / 60];
        let mut answer = |off| {
            TURNED_OFF.set(off);
            solver.start([Task::Grade, Task::Moves][i / 60], &puzzle).unwrap();
            let report = solver.step(Allowance::default()).unwrap();
            (
                report.outcome,
                report.shots,
                report.balls_left,
                report.grading,
                solver.moves().to_vec(),
            )
        };
        let expected = answer(&[]);
        for off in all.chunks(1).chain([&all[..]]) {
            assert_eq!(answer(off), expected, "{puzzle:?} without {off:?}");
        }
    }
}
