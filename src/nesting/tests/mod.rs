//! The nesting needs no search on ordinary chains.

mod own_parse;
mod samples;

use oorandom::Rand32;

pub(super) use samples::puzzle;

use super::{Fitter, Query};
use crate::budget::Meter;
use crate::proof::{Job, Record, Sequel};
use crate::rules::{COLORS, Chain, Puzzle};

/// Every other hand is plentiful, and so has a plan, which the record replays.
fn parse_alone_settles(puzzles: u32) {
    let (mut random, meter, record) = (Rand32::new(4), Meter::default(), Record::default());
    let (mut fitter, mut plans) = (Fitter::default(), 0);
    for i in 0..puzzles {
        let (length, colors) =
            (random.rand_range(24..129), random.rand_range(2..COLORS as u32 + 1));
        let balls =
            if i % 2 == 0 { 2000 } else { length * colors / 12 + random.rand_range(0..length / 2) };
        let (chain, hand) = puzzle(&mut random, length, colors, balls);
        let puzzle = Puzzle::new(Chain::new(&chain).unwrap(), crate::Hand::from(hand));
        let job = Job::new(&meter, &record, &puzzle);
        record.clear();
        let query = Query::after(Sequel::of(&job), u32::MAX);
        job.raise_bound(meter.finish(fitter.solve(&meter, query, Some(&job))).unwrap().bound);
        assert!(record.knows_par() && (record.has_clearing_plan() || i % 2 == 1), "{puzzle:?}");
        plans += u32::from(record.has_clearing_plan());
    }
    println!("{puzzles} chains: {plans} plans replayed");
    assert!(plans > puzzles / 2 && plans < puzzles, "the tight hands have both outcomes");
}

#[test]
fn parse_alone_settles_random_long_chains() {
    parse_alone_settles(300);
}

#[test]
#[ignore = "takes minutes"]
fn in_full_parse_alone_settles_random_long_chains() {
    parse_alone_settles(100_000);
}
