//! The worth after a move, which is found from the runs around it, held against that of the chain it leaves.

use oorandom::Rand32;

use super::super::danger::Danger;
use super::super::setting::Models;
use super::super::soft::SoftTable;
use super::*;
use crate::budget::Meter;
use crate::rules::{
    Chain, Feed, MatchLength, Puzzle, Queue, Shot, count_breaks, popped_by, recoils,
};

/// Each track is in a danger of its own, and so has its own weight.
fn puzzle(random: &mut Rand32) -> Puzzle {
    let (length, colors) = (random.rand_range(1..30) as usize, random.rand_range(2..5));
    let mut balls = vec![Color::from_index(0)];
    while balls.len() < length {
        let color = Color::from_index(random.rand_range(0..colors) as usize);
        let is_break = random.rand_range(0..12) == 0 && count_breaks(&balls) < 4;
        let run = if is_break {
            vec![Color::BREAK]
        } else {
            vec![color; random.rand_range(1..4) as usize]
        };
        balls.extend(run);
    }
    let mut puzzle =
        Puzzle::new(Chain::new(&balls).unwrap(), Queue::parse("RY", 2, false).unwrap());
    puzzle.match_length = MatchLength::new(random.rand_range(3..6) as usize).unwrap();
    for _ in 0..=count_breaks(&balls) {
        puzzle.room.push(random.rand_range(0..4));
        puzzle.feed.push(Feed::new(Some(9.0), None, random.rand_range(0..12) as f32).unwrap());
    }
    puzzle
}

fn shots(puzzle: &Puzzle) -> impl Iterator<Item = Shot> {
    (0..=puzzle.chain.len())
        .flat_map(|slot| Color::all().take(4).map(move |it| Shot::new(slot, it)))
}

#[test]
fn worth_after_a_shot_is_that_of_the_chain_it_leaves() {
    let (mut random, meter) = (Rand32::new(7), &Meter::default());
    let (mut danger, mut tables) = (Danger::default(), <[GainTable; 2]>::default());
    let mut compared = 0;
    for _ in 0..150 {
        let puzzle = &puzzle(&mut random);
        meter.finish(danger.restart(meter, puzzle, &FITTED_GAIN)).unwrap();
        let Some(urgency) = &danger.urgency else { continue };
        let (setting, [table, other]) =
            (&Setting::new(meter, puzzle, &danger, Models::FITTED), &mut tables);
        let gains = meter.finish(table.fill(setting, &urgency.rules, &puzzle.chain)).unwrap();
        for shot in shots(puzzle) {
            let mut chain = puzzle.chain.clone();
            chain.shoot(shot, puzzle.match_length).unwrap();
            let plain = meter.finish(other.fill(setting, &urgency.rules, &chain)).unwrap().worth;
            let track = count_breaks(&puzzle.chain[..shot.slot.unwrap()]);
            let change = Aftermath::of(&puzzle.chain, shot, puzzle.match_length.get());
            let quick = gains.after(Some(change), danger.motions[track].weight);
            let [plain, quick] = [plain, quick].map(|worth| [worth.drawn, worth.kept].concat());
            let is_near =
                plain.iter().zip(&quick).all(|(plain, quick)| (plain - quick).abs() < 1e-4);
            assert!(is_near, "{quick:?} against {plain:?} after {shot:?} in {puzzle:?}");
            compared += 1;
        }
    }
    assert!(compared > 0);
}

#[test]
fn guess_sees_a_pull_where_the_rules_have_a_recoil() {
    let (mut random, meter) = (Rand32::new(8), &Meter::default());
    let (danger, mut table, mut pulls) = (Danger::default(), SoftTable::default(), 0);
    for _ in 0..150 {
        let puzzle = &puzzle(&mut random);
        let Setting { grammar, .. } = &Setting::new(meter, puzzle, &danger, Models::FITTED);
        let parses = meter.finish(table.fill(meter, grammar, &puzzle.chain)).unwrap();
        for shot in shots(puzzle) {
            let pops = !popped_by(&puzzle.chain, shot, puzzle.match_length.get()).is_empty();
            let is_pull = pops && recoils(&puzzle.chain, shot.slot.unwrap(), shot.color);
            assert_eq!(parses.effect(shot).pulls, is_pull, "{shot:?} in {puzzle:?}");
            pulls += usize::from(is_pull);
        }
    }
    assert!(pulls > 0);
}
