//! What advice promises through C, however good the adviser is.

use crate::host::{Host, Job};
use crate::jobs::{advice, largest_advice, play, position};
use crate::model::Position;
use crate::sys::*;

#[test]
fn every_slice_of_advice_is_whole_and_claims_no_proof() {
    for job in [advice(), largest_advice()].concat() {
        let Job::Play { position, .. } = &job else { panic!("advice is on a position") };
        let mut host = Host::new();
        assert_eq!((host.start(&job), host.scores()), (OK, Ok(Vec::new())));
        while host.report.stop != DONE {
            // The allowance grows with the work, so that the early slices are fine and all are few.
            let stop = host.step(1 + host.report.work / 8);
            position.check_advice(&host.report, &host.scores().unwrap(), stop == DONE);
        }
        assert_eq!(host.answer(), job.answer());
    }
}

#[test]
fn scores_come_in_the_order_of_move_values() {
    let mask = vec![1, 0, 1, 1, 0, 1];
    let queue = Position { discard: 1, mask, ..position("RR/YB", "BRBY", 4) };
    for position in [queue, position("RR/YB", "BY", 0)] {
        let moves = play(MOVES, AUTO, position.clone()).answer().moves;
        let scores = play(ADVISE, AUTO, position).answer().scores;
        assert!(
            moves.len() >= 12 && moves.iter().map(|it| it.shot).eq(scores.iter().map(|it| it.shot))
        );
    }
}

#[test]
fn hint_clears_the_chain_from_a_slot_that_the_mask_allows() {
    let position = Position { mask: vec![1, 1, 1, 0, 0, 1, 1], ..position("/RRYYR", "RY", 2) };
    let hint = play(ADVISE, AUTO, position).answer().report.hint;
    assert_eq!(hint, Shot { slot: 5, color: 1, window_index: 1, reserved: 0 });
}

#[test]
fn there_is_no_hint_for_a_cleared_chain_or_with_no_shot_to_make() {
    let hidden = Position { mask: vec![0; 3], ..position("RR", "R", 1) };
    let mut host = Host::new();
    for position in [position("-", "R", 1), position("//", "R", 0), position("RR", "-", 2), hidden]
    {
        assert_eq!((host.run(&advice()[2]), host.report.has_hint), (DONE, 1));
        assert_eq!(host.run(&play(ADVISE, AUTO, position)), DONE);
        assert_eq!((host.report.has_hint, host.report.outcome), (0, UNKNOWN));
        assert_eq!(host.scores(), Ok(Vec::new()));
    }
}

#[test]
fn goal_and_method_leave_advice_alone_and_its_inputs_leave_a_solve_alone() {
    let plain = position("RRYYR/BRRB", "YRBB", 2);
    let other_goal = Position { goal: BEST_EFFORT, ..plain.clone() };
    assert_eq!(play(ADVISE, BFS, other_goal).answer(), play(ADVISE, AUTO, plain.clone()).answer());
    let crowded = Position { room: vec![0, 0], odds: vec![0, 9], effort: 1, ..plain.clone() };
    assert_eq!(play(SOLVE, AUTO, crowded).answer(), play(SOLVE, AUTO, plain).answer());
}

#[test]
fn running_advice_keeps_its_inputs_when_the_next_are_set() {
    let (jobs, mut host) = (advice(), Host::new());
    assert_eq!((host.start(&jobs[1]), host.step(1)), (OK, PAUSED));
    let next = Position { room: vec![0], odds: vec![1], effort: 1, ..position("RY", "B", 0) };
    assert_eq!((host.set(&next), host.step(0)), (OK, DONE));
    assert_eq!(host.answer(), jobs[1].answer());
}

#[test]
fn new_chain_drops_the_room_and_keeps_the_odds() {
    let next = Position { odds: vec![0, 5, 1], ..position("RRYBBYRYYB", "RB", 2) };
    let earlier = Position { chain: vec![0, BREAK, 1], room: vec![1, 1], ..next.clone() };
    let mut host = Host::new();
    assert_eq!(host.set(&earlier), OK);
    assert_eq!(unsafe { zuma_set_chain(host.solver, next.chain.as_ptr(), next.chain.len()) }, OK);
    assert_eq!((unsafe { zuma_start(host.solver, ADVISE) }, host.step(0)), (OK, DONE));
    assert_eq!(host.answer(), play(ADVISE, AUTO, next).answer());
}
