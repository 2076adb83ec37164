//! The bound itself, held against breadth-first search. A search that it bounds could hide a fault, by finding
//! the best plan first.

use oorandom::Rand32;

use super::*;
use crate::budget::Meter;
use crate::proof::{Bound, Job, Record, Sequel};
use crate::{Cascade, MatchLength, Method, Puzzle, Radius, Solver};

fn puzzle(random: &mut Rand32) -> Puzzle {
    let mut number = |below: usize| random.rand_range(0..below as u32) as usize;
    let chains: [&[&str]; 4] = [
        &["R", "Y", "RR", "YY", "RRR", "YYYY", "B", "/"],
        &["R", "Y", "RR", "YY", "RRR", "?", "B"],
        &["R", "Y", "RR", "YYY", "R!", "Y!", "B", "G"],
        &["R", "Y", "RRR", "YY", "R!", "B!", "?", "B", "/"],
    ];
    let hands: [&[&str]; 6] = [
        &["R", "Y", "B"],
        &["W", "W", "W", "R"],
        &["R", "Y", "?", "W"],
        &["R", "Y", "!", "W"],
        &["R", "B", "~", "W"],
        &["R", "?", "!", "~"],
    ];
    let (chain, hand) = (chains[number(4)], hands[number(6)]);
    let chain: String = (0..1 + number(6)).map(|_| chain[number(chain.len())]).collect();
    let hand: String = (0..1 + number(4)).map(|_| hand[number(hand.len())]).collect();
    let mut puzzle = Puzzle::parse(&format!("R{chain}"), &hand).unwrap();
    puzzle.cascade = Cascade::ALL[number(7) % 5];
    puzzle.radius = Radius::new(number(3)).unwrap();
    puzzle.match_length = MatchLength::new(3 + number(5) / 4).unwrap();
    puzzle
}

fn hold_against_bfs(count: usize) {
    let (mut random, mut solver) = (Rand32::new(count as u64), Solver::new().unwrap());
    let (meter, record, mut bounder) = (&Meter::default(), Record::default(), Bounder::default());
    let (mut met, mut refuted) = (0, 0);
    solver.method = Method::Bfs;
    for _ in 0..count {
        let puzzle = puzzle(&mut random);
        let par = Bound::from(solver.solve(&puzzle).unwrap().shots.map(|shots| shots as u32));
        let job = Job::new(meter, &record, &puzzle);
        let (mut prices, mut bound) = (Prices::default(), Bound::of(0));
        for (ceiling, rounds, quota) in [(2, 0, 0), (2, 6, 0), (4, 6, 1_000_000)] {
            let query = LooseQuery::after(Sequel::of(&job), ceiling);
            let estimate = meter
                .finish(bounder.estimate(meter, query, prices, Care { rounds, quota }))
                .unwrap();
            (prices, bound) = (estimate.prices, estimate.bound);
            assert!(bound <= par, "{bound:?} for {puzzle:?}");
        }
        let is_exact = puzzle.cascade == Cascade::Off
            && job.start.stock.ready.is_plain()
            && crate::rules::are_plain(&puzzle.chain);
        assert!(!is_exact || bound == par, "{bound:?} for {puzzle:?}");
        met += usize::from(bound == par && par != Bound::NEVER);
        refuted += usize::from(bound == Bound::NEVER);
    }
    println!("of {count} bounds, {met} meet par and {refuted} show that there is none");
    assert!(met > 0 && refuted > 0);
}

#[test]
fn bound_is_never_above_par_and_meets_it_with_cascades_off() {
    hold_against_bfs(5000);
}

#[test]
#[ignore = "takes minutes"]
fn in_full_bound_is_never_above_par() {
    hold_against_bfs(300_000);
}
