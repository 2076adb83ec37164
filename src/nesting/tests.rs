//! The nesting needs no search on ordinary chains.

use oorandom::Rand32;

use super::samples::puzzle;
use super::*;
use crate::proof::Record;
use crate::rules::{COLORS, Puzzle};

/// Solves random long chains, whose plans the record replays, and returns how many needed a search.
fn count_searches(puzzles: u32) -> u32 {
    let (mut random, meter, record) = (Rand32::new(4), Meter::default(), Record::default());
    let (mut nesting, mut engine) = (Nesting::default(), crate::engine::Engine::default());
    let (mut searches, mut plans) = (0, 0);
    for i in 0..puzzles {
        let (length, colors) =
            (random.rand_range(24..129), random.rand_range(2..COLORS as u32 + 1));
        let balls =
            if i % 2 == 0 { 2000 } else { length * colors / 12 + random.rand_range(0..length / 2) };
        let (chain, hand) = puzzle(&mut random, length, colors, balls);
        let puzzle = Puzzle::new(crate::Chain::new(&chain).unwrap(), hand);
        let job = Job::new(&meter, &record, &puzzle);
        record.clear();
        let query = Query::new(&job.game, job.start, u32::MAX);
        job.raise_bound(meter.finish(nesting.solve(&meter, query, Some(&job))).unwrap().bound);
        if !record.knows_par() {
            searches += 1;
            meter.finish(engine.solve(&job, crate::Method::Auto)).unwrap();
        }
        assert!(record.knows_par());
        plans += u32::from(record.score().is_some());
    }
    println!("{puzzles} chains: {plans} plans replayed, {searches} searches");
    assert!(plans > puzzles / 2);
    searches
}

#[test]
fn parse_alone_settles_random_long_chains() {
    assert_eq!(count_searches(300), 0);
}

#[test]
#[ignore = "takes minutes"]
fn in_full_parse_alone_settles_random_long_chains() {
    assert!(count_searches(100_000) < 100);
}
