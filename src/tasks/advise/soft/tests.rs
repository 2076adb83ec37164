//! The vector passes, held against a plain sum over parses.

use std::collections::HashMap;

use oorandom::Rand32;

use super::grammar::{BAND, REACH};
use super::*;
use crate::nesting::group;
use crate::rules::{Chain, MatchLength, runs, tracks};

fn chain(random: &mut Rand32, length: usize, colors: u32) -> Vec<Color> {
    let mut chain = Vec::new();
    while chain.len() < length {
        let color = Color::from_index(random.rand_range(0..colors) as usize);
        let is_break = !chain.is_empty() && random.rand_range(0..40) == 0;
        chain.extend(if is_break {
            vec![Color::BREAK]
        } else {
            vec![color; random.rand_range(1..3) as usize]
        });
    }
    chain
}

/// The sum by its definition, for one track.
struct Plain<'a> {
    grammar: &'a SoftGrammar,
    runs: Vec<&'a [Color]>,
    rows: HashMap<(usize, usize), f64>,
}

impl Plain<'_> {
    /// Whole groups over the runs from `from` up to `to`.
    fn row(&mut self, from: usize, to: usize) -> f64 {
        if from == to {
            return 1.0;
        } else if let Some(&known) = self.rows.get(&(from, to)) {
            return known;
        }
        let start =
            if self.grammar.has_cascades { group::start(self.grammar.match_length) } else { 0 };
        let mut sum = 0.0;
        for last in from..to {
            let own =
                self.runs[from..=last].iter().filter(|run| run[0] == self.runs[from][0]).count();
            if self.runs[last][0] == self.runs[from][0] && own <= REACH && last + 1 - from < BAND {
                sum += self.group(start, from, last) * self.row(last + 1, to);
            }
        }
        self.rows.insert((from, to), sum);
        sum
    }

    /// A group in state `plane`, or without cascades one of so many balls, that takes run `at`, and ends with run `last`.
    fn group(&mut self, plane: usize, at: usize, last: usize) -> f64 {
        let match_length = self.grammar.match_length;
        let balls = self.runs[at].len().min(match_length - 1);
        let extended = if self.grammar.has_cascades {
            group::extend(match_length, plane, balls)
        } else {
            let missing = match_length.saturating_sub(plane + balls).max(1);
            Some(group::Extended { plane: Some(plane + balls), missing })
        };
        let Some(extended) = extended else { return 0.0 };
        if at == last {
            return (-(extended.missing as f64) / f64::from(self.grammar.shots_per_bit)).exp2();
        }
        let Some(plane) = extended.plane else { return 0.0 };
        let own: Vec<_> =
            (at + 1..=last).filter(|&next| self.runs[next][0] == self.runs[at][0]).collect();
        let through = |next: usize| {
            f64::from(self.grammar.gaps[next - at - 1])
                * self.row(at + 1, next)
                * self.group(plane, next, last)
        };
        own.into_iter().map(through).sum()
    }
}

fn plain_soft_par(grammar: &SoftGrammar, chain: &[Color]) -> f32 {
    let bits = |track| {
        let mut plain = Plain { grammar, runs: runs(track).collect(), rows: HashMap::new() };
        -plain.row(0, plain.runs.len()).log2()
    };
    tracks(chain).map(bits).sum::<f64>() as f32 * grammar.shots_per_bit
}

#[test]
fn soft_par_is_the_sum_over_parses_in_any_vectors() {
    let (mut random, meter) = (Rand32::new(1), Meter::default());
    let (mut wide, mut narrow) = (SoftTable::default(), SoftTable::default());
    narrow.table.keeps_to_baseline = true;
    for i in 0..90 {
        let (match_length, length, colors) =
            if i % 15 == 0 { (3, 220, 3 + i / 15) } else { (3 + i % 3, i, 2 + i % 7) };
        let mut chain = chain(&mut random, length as usize, colors);
        chain.retain(|ball| i % 15 > 0 || !ball.is_break());
        let grammar = SoftGrammar::new(match_length as usize);
        let [wide, narrow] = [&mut wide, &mut narrow]
            .map(|it| meter.finish(it.fill(&meter, &grammar, &chain)).unwrap());
        let bits = |parses: &SoftParses<'_>| {
            let effects = parses.effects.iter().map(|effect| effect.soft_par);
            effects
                .chain(parses.demand)
                .chain([parses.soft_par])
                .map(f32::to_bits)
                .collect::<Vec<_>>()
        };
        assert_eq!(bits(&wide), bits(&narrow), "{chain:?}");
        assert!((wide.soft_par - plain_soft_par(&grammar, &chain)).abs() < 0.002, "{chain:?}");
    }
}

#[test]
fn effect_of_a_shot_into_a_run_is_the_change_that_it_makes() {
    let (mut random, meter, mut table) = (Rand32::new(2), Meter::default(), SoftTable::default());
    for i in 0..120 {
        // Where the weight of a gap depends on its length, a pop also changes the gaps around it.
        let grammar = SoftGrammar::new(3 + i % 3).with_gaps([1.0; BAND]);
        let chain = chain(&mut random, 4 + i / 4, 3 + i as u32 % 4);
        let parses = meter.finish(table.fill(&meter, &grammar, &chain)).unwrap();
        for (shot, effect) in parses.shots_into_runs() {
            let mut after = Chain::new(&chain).unwrap();
            after.shoot(shot, MatchLength::new(grammar.match_length).unwrap()).unwrap();
            let change = plain_soft_par(&grammar, &after) - parses.soft_par;
            assert!((effect.soft_par - change).abs() < 0.002, "{shot:?} on {chain:?}");
            let left = ColorSet::matching(|color| after.contains(&color)).count();
            assert_eq!(
                [effect.balls, effect.runs, effect.colors.into()].map(isize::from),
                [
                    after.len() as isize - chain.len() as isize,
                    runs(&after).count() as isize - runs(&chain).count() as isize,
                    (parses.colors().count() - left) as isize
                ]
            );
        }
    }
}

#[test]
fn demand_is_the_mean_of_the_shots_over_parses() {
    let (meter, mut table, grammar) = (Meter::default(), SoftTable::default(), SoftGrammar::new(3));
    let chain: Chain = "RRYYR/B".parse().unwrap();
    let demand = meter.finish(table.fill(&meter, &grammar, &chain)).unwrap().demand;
    // The reds pop by a cascade, or else by three shots.
    let apart = (-3.0 / grammar.shots_per_bit).exp2();
    let expected = [3.0 * apart / (apart + grammar.gaps[1]), 1.0, 2.0, 0.0];
    assert!(demand.iter().zip(expected).all(|(found, it)| (found - it).abs() < 1e-4), "{demand:?}");
}

#[test]
fn stray_ball_costs_less_where_it_completes_a_cascade() {
    let (meter, mut table, grammar) = (Meter::default(), SoftTable::default(), SoftGrammar::new(3));
    let chain: Chain = "RRYYBB/GG".parse().unwrap();
    let parses = meter.finish(table.fill(&meter, &grammar, &chain)).unwrap();
    let change = |slot| parses.effect(Shot::new(slot, chain[0])).soft_par;
    assert!(change(4) < -0.8 && change(6) < -0.8);
    assert_eq!([3, 7, 9].map(change), [2.0; 3]);
}

#[test]
fn effect_of_removing_balls_is_the_change_that_it_makes_unless_it_cuts_two_colors() {
    let (mut random, meter, mut table) = (Rand32::new(3), Meter::default(), SoftTable::default());
    for i in 0..60 {
        let grammar = [SoftGrammar::new, SoftGrammar::without_cascades][i % 2](3 + i % 3);
        let grammar = grammar.with_gaps([1.0; BAND]);
        let chain = chain(&mut random, 4 + i / 3, 3 + i as u32 % 4);
        let parses = meter.finish(table.fill(&meter, &grammar, &chain)).unwrap();
        let stretches = (0..chain.len()).flat_map(|start| (1..8).map(move |it| start..start + it));
        for gone in stretches.filter(|gone| gone.end <= chain.len()) {
            let after = [&chain[..gone.start], &chain[gone.end..]].concat();
            let cuts = is_inside_run(&chain, gone.start) || is_inside_run(&chain, gone.end);
            if chain[gone.clone()].contains(&Color::BREAK)
                || (cuts && !is_inside_run(&after, gone.start))
            {
                continue;
            }
            let effect = parses.removing(gone.clone());
            let change = plain_soft_par(&grammar, &after) - parses.soft_par;
            // A weight is clamped where it stands for over ten shots.
            let is_near = (effect.soft_par - change).abs() < 0.002 || change < -10.0;
            assert!(is_near, "{} against {change} for {gone:?} of {chain:?}", effect.soft_par);
            let runs = runs(&after).count() as i16 - runs(&chain).count() as i16;
            assert_eq!(effect.runs, runs, "{gone:?} of {chain:?}");
        }
    }
}
