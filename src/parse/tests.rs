//! Each fast path of the parse, held against a plain version of the same thing.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use oorandom::Rand32;

use super::descent::Walk;
use super::grammar::Grammar;
use super::group::{self, ROW};
use super::lanes::{Lanes, NEVER};
use super::*;
use crate::job::Record;
use crate::rules::{COLORS, Puzzle};

fn run<T>(task: impl Future<Output = T>) -> T {
    match pin!(task).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => value,
        Poll::Pending => panic!("a meter with no limits paused"),
    }
}

/// A chain in the manner of an arcade track, and a hand of `balls` balls.
fn puzzle(random: &mut Rand32, length: u32, colors: u32, balls: u32) -> (Vec<Color>, Hand) {
    let mut color = || Color::from_index(random.rand_range(0..colors) as usize);
    let (mut chain, mut hand) = (vec![color()], Hand::default());
    (0..balls).for_each(|_| hand.add(color()));
    while chain.len() < length as usize {
        let repeats = random.rand_range(0..3) == 0;
        chain.push(if repeats {
            chain[chain.len() - 1]
        } else {
            Color::from_index(random.rand_range(0..colors) as usize)
        });
    }
    (chain, hand)
}

/// The table by its definition: every group at every split, one entry at a time.
fn plain_table(table: &Table) -> Vec<Vec<Vec<u32>>> {
    let (lattice, planes, never) =
        (&table.lattice, group::plane_count(table.match_length), NEVER as u32);
    let columns = lattice.last_column() + 1;
    let mut cost = vec![vec![vec![never; columns]; planes]; lattice.last_node() + 1];
    for (index, node) in lattice.nodes[..=lattice.last_node()].iter().enumerate().rev() {
        lattice.columns_of(index).for_each(|column| cost[index][ROW][column] = 0);
        let later = lattice.first_column(index + 1)..columns;
        for (column, end) in later.map(|column| (column, lattice.node_of(column))) {
            let color = lattice.color_of(column);
            let segments = (0..node.segments.into())
                .filter(|_| node.color == color)
                .map(|i| (node.segment(i), 0));
            let blocks =
                segments.chain(node.separators.contains(color).then_some(((1, index + 1), 1)));
            for (((balls, next), shots), plane) in
                blocks.flat_map(|block| (1..planes).map(move |plane| (block, plane)))
            {
                let Some(extended) = group::extend(table.match_length, plane, balls) else {
                    continue;
                };
                let price = |shots| table.price(color, shots).unwrap_or(never);
                let total = match extended.plane {
                    _ if next == end => price(shots + extended.missing),
                    Some(state) => price(shots) + cost[next][state][column],
                    None => never,
                };
                cost[index][plane][column] = cost[index][plane][column].min(total);
            }
        }
        for split in lattice.first_column(index + 1)..columns {
            for (plane, column) in
                (0..planes - 1).flat_map(|plane| (0..columns).map(move |column| (plane, column)))
            {
                let total =
                    cost[index][planes - 1][split] + cost[lattice.node_of(split)][plane][column];
                cost[index][plane][column] = cost[index][plane][column].min(total);
            }
        }
    }
    cost
}

#[test]
fn both_kernels_equal_the_plain_table() {
    let (mut random, meter) = (Rand32::new(1), Meter::default());
    let mut parsers = [Parser::default(), Parser::default()];
    parsers[1].table.portable = true;
    for i in 0..270 {
        let (chain, hand) = puzzle(&mut random, 1 + i / 9, 2 + i % 7, i % 23);
        let (match_length, cuts) = (
            3 + i as usize % 3,
            [Cuts::OnlyPopping, Cuts::Nowhere, Cuts::InsideRuns, Cuts::Everywhere]
                [i as usize / 6 % 4],
        );
        let query =
            Query { chain: &chain, hand, match_length, ceiling: [4, MAX_COST][i as usize % 2] };
        let works = parsers.each_mut().map(|parser| {
            meter.restart();
            run(parser.cheapest(&meter, query, cuts));
            meter.work()
        });
        assert_eq!(works[0], works[1]);
        let [fast, portable] = parsers.each_ref().map(|parser| &parser.table);
        let lattice = &fast.lattice;
        for (node, row) in plain_table(fast).iter().enumerate() {
            for (plane, entries) in row.iter().enumerate() {
                for (column, &plain) in entries.iter().enumerate().skip(lattice.first_column(node))
                {
                    let cost = fast.cost(node, plane, column);
                    assert_eq!(cost, portable.cost(node, plane, column));
                    let is_last = column + 1 == lattice.columns_of(lattice.node_of(column)).end;
                    let is_exact = plain <= query.ceiling && (plane != ROW || is_last);
                    assert!(cost == plain || (cost > plain && !is_exact), "{chain:?} {hand}");
                }
            }
        }
    }
}

#[test]
fn lane_comparison_equals_its_portable_form() {
    let mut random = Rand32::new(2);
    for _ in 0..1000 {
        let mut lanes =
            || Lanes(std::array::from_fn(|_| [0, 1, 300, NEVER][random.rand_range(0..4) as usize]));
        let (left, right) = (lanes(), lanes());
        assert_eq!(left.less(right), left.less_portably(right));
    }
}

#[test]
fn prices_and_pareto_sets_equal_an_unlimited_descent() {
    let (mut random, meter) = (Rand32::new(3), Meter::default());
    let (mut parser, mut priced) = (Parser::default(), 0);
    for i in 0..600 {
        let (chain, hand) = puzzle(&mut random, 12 + i % 9, 3 + i % 4, 7 + i % 8);
        let query = Query { chain: &chain, hand, match_length: 3, ceiling: hand.total() };
        let settled = run(Fit::new(&mut parser, &meter, query, None).settle(
            Parses::All,
            Cuts::InsideRuns,
            0,
        ));
        priced += usize::from(parser.table.weights != Weights::unit(hand));
        parser.plan.clear();
        let cheapest = run(parser.cheapest(&meter, query, Cuts::InsideRuns));
        let fits = |&shots: &u32| {
            let (grammar, mut quota) = (Grammar::new(&parser.table), usize::MAX);
            run(parser.descent.run(&meter, grammar, (hand, shots), shots - cheapest, &mut quota))
                == Walk::Found
        };
        assert_eq!(
            settled,
            (cheapest..=query.ceiling).find(fits).unwrap_or(query.ceiling + 1),
            "{chain:?} {hand}"
        );
    }
    assert!(priced > 5, "{priced}");
}

#[test]
fn shortening_long_runs_keeps_the_bound() {
    let (mut random, meter, mut parser) = (Rand32::new(5), Meter::default(), Parser::default());
    for i in 0..600 {
        let (mut chain, hand) = puzzle(&mut random, 3 + i % 12, 2 + i % 2, 1 + i % 6);
        let at = random.rand_range(0..chain.len() as u32) as usize;
        chain.splice(at..at, vec![chain[at]; 4 + i as usize % 29]);
        let query = Query {
            chain: &chain,
            hand,
            match_length: 3 + i as usize % 5 / 3,
            ceiling: hand.total(),
        };
        let whole =
            run(parser.cheapest(&meter, Query { ceiling: MAX_COST, ..query }, Cuts::InsideRuns));
        assert_eq!(
            run(parser.cheapest(&meter, query, Cuts::InsideRuns)),
            whole.min(query.ceiling + 1)
        );
    }
}

/// Solves random long chains, whose plans the record replays, and returns how many needed a search.
fn count_searches(puzzles: u32) -> u32 {
    let (mut random, meter, record) = (Rand32::new(4), Meter::default(), Record::default());
    let (mut parser, mut engine) = (Parser::default(), crate::engine::Engine::default());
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
        let query = Query { chain: &chain, hand, match_length: 3, ceiling: NO_PLAN };
        job.raise_bound(run(parser.solve(&meter, query, Some(&job))));
        if !record.knows_par() {
            searches += 1;
            run(engine.solve(&job, crate::Method::Auto));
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
