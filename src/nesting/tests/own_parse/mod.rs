//! The proof of the bound in `docs/proofs.md`, followed step by step on real plays.
//!
//! Comparing answers would miss a wrong charge wherever another parse is as cheap as the play's own.

mod drawing;
mod mutation;
mod play;

use oorandom::Rand32;

use crate::nesting::grammar::{Block, Passage, Shape, group};
use crate::rules::{COLORS, Counts};
use crate::{Outcome, Solver};
use drawing::{Ball, Stroke, draw, simplify};
use mutation::mutate;
use play::WinningPlay;

/// The parse of a drawing, which must meet conditions 1 and 2 with shots of the play.
fn parse(play: &WinningPlay, row: &[Ball], strokes: &[Stroke]) -> Vec<Block> {
    assert!(strokes.windows(2).all(|pair| pair[0].color != pair[1].color), "{play:?}");
    let (mut open, mut blocks) = (Vec::new(), Vec::new());
    for (index, stroke) in strokes.iter().enumerate() {
        let is_own = |other: &&Stroke| other.group == stroke.group;
        let opens_group = !strokes[..index].iter().any(|other| is_own(&other));
        let closes_group = !strokes[index + 1..].iter().any(|other| is_own(&other));
        if opens_group {
            open.push((stroke.group, Some(group::start(play.match_length))));
        }
        let (innermost, plane) = open.pop().unwrap();
        assert_eq!(innermost, stroke.group, "groups cross in {play:?}");
        let extended = plane
            .and_then(|plane| group::extend(play.match_length, plane, stroke.balls.max(1)))
            .unwrap_or_else(|| panic!("a group cannot pop in {play:?}"));
        let mut shots = usize::from(stroke.balls == 0);
        if closes_group {
            let kept = strokes.iter().filter(is_own).filter(|other| other.balls == 0).count();
            let all =
                row.iter().filter(|ball| ball.turn.is_some() && ball.group == Some(stroke.group));
            assert!(kept + extended.missing <= all.count(), "too many fills in {play:?}");
            shots += extended.missing;
        } else {
            open.push((stroke.group, extended.plane));
        }
        let (balls, shots) = (stroke.balls as u16, shots as u8);
        blocks.push(Block {
            color: stroke.color,
            balls,
            shots,
            opens_group,
            closes_group,
            stays: false,
        });
    }
    blocks
}

/// The verdict on each stuck gap of a parse. A blocked one must hold a charge in its own joints, in shots
/// whose groups have no fill.
fn stuck_gaps(play: &WinningPlay, strokes: &[Stroke], blocks: &[Block]) -> Vec<Passage> {
    let is_uncounted = |shot: &&Ball| {
        let mut own = strokes.iter().zip(blocks).filter(|(own, _)| Some(own.group) == shot.group);
        own.all(|(_, block)| block.fills() == 0)
    };
    let (mut open, mut stuck) = (Vec::<(Shape, [u16; COLORS])>::new(), Vec::new());
    for (stroke, &block) in strokes.iter().zip(blocks).rev() {
        if let Some((_, uncounted)) = open.last_mut() {
            let shots = stroke.joint.iter().filter(is_uncounted);
            shots.for_each(|shot| uncounted[shot.color.index()] += 1);
        }
        let (rest, uncounted) =
            if block.closes_group { Default::default() } else { open.pop().unwrap() };
        let (shape, passage) = rest.after_block(block, play.match_length);
        if passage == Passage::Blocked {
            let is_paid = |charge| Counts::from_counts(uncounted).covers(charge);
            let mut charges = rest.charges(block, play.match_length);
            assert!(charges.any(is_paid), "a false charge in {play:?}");
        }
        stuck.extend((passage != Passage::Open).then_some(passage));
        if !block.opens_group {
            open.push((shape, [0; COLORS]));
        } else if let Some((outer, _)) = open.last_mut() {
            *outer = outer.after_sibling(shape, play.match_length);
        }
    }
    stuck
}

/// Checks a play's own parse, and returns the verdicts on its stuck gaps.
fn check_own_parse(play: &WinningPlay) -> Vec<Passage> {
    let row = draw(play);
    let strokes = simplify(&row);
    let blocks = parse(play, &row, &strokes);
    let stuck = stuck_gaps(play, &strokes, &blocks);
    let shots: usize = blocks.iter().map(|block| usize::from(block.shots)).sum();
    assert!(shots + blocked(&stuck) <= play.shots.len(), "{play:?}");
    stuck
}

fn blocked(gaps: &[Passage]) -> usize {
    gaps.iter().filter(|&&passage| passage == Passage::Blocked).count()
}

/// Random plays almost never have a stuck gap. So this walks from each witness through mutants that
/// keep one, and keep a charge once they have it. It checks every mutant, and returns the charged.
fn check_mutants(seed: u64, steps: usize) -> Vec<WinningPlay> {
    let (mut random, mut charged) = (Rand32::new(seed), Vec::new());
    for mut play in WinningPlay::witnesses() {
        let mut is_charged = false;
        for _ in 0..steps {
            let mutant = mutate(&play, &mut random);
            let stuck = check_own_parse(&mutant);
            if blocked(&stuck) > 0 {
                charged.push(mutant.clone());
            }
            if blocked(&stuck) > 0 || !(is_charged || stuck.is_empty()) {
                play = mutant;
                is_charged = blocked(&stuck) > 0;
            }
        }
    }
    charged
}

#[test]
fn own_parse_of_each_witness_costs_no_more_than_it() {
    let stuck: Vec<_> = WinningPlay::witnesses().flat_map(|play| check_own_parse(&play)).collect();
    assert!(stuck.contains(&Passage::Blocked) && stuck.contains(&Passage::Narrow));
}

#[test]
fn own_parse_of_a_mutated_play_costs_no_more_than_it() {
    let charged = check_mutants(7, 300).len();
    assert!(charged > 1000, "{charged}");
}

#[test]
#[ignore = "takes minutes"]
fn in_full_own_parse_of_a_mutated_play_costs_no_more_than_it() {
    let charged: usize = (0..10).map(|seed| check_mutants(10 + seed, 2000).len()).sum();
    println!("{} plays, {charged} of them charged", 10 * 2000 * WinningPlay::witnesses().count());
    assert!(charged > 10_000);
}

/// The own parse must also survive shortened runs, skipped groups, prices and Pareto sets.
#[test]
fn no_bound_exceeds_a_play_that_is_charged() {
    let (mut solver, mut met) = (Solver::new().unwrap(), 0);
    solver.limits.work = Some(1_000_000);
    // A long walk gathers wasted shots, which would hide a bound that is too high.
    for play in (100..160).flat_map(|seed| check_mutants(seed, 3)) {
        let report = solver.solve(&play.puzzle()).unwrap();
        assert_ne!(report.outcome, Outcome::Impossible, "{play:?}");
        assert!(report.lower_bound <= play.shots.len(), "{play:?}");
        met += usize::from(report.lower_bound == play.shots.len());
    }
    assert!(met > 100, "{met}");
}
