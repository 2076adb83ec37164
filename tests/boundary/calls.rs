//! Seeded call sequences, and the events of a shot.

use oorandom::Rand32;

use crate::host::Host;
use crate::jobs::{random_balls, with_specials};
use crate::removal::{self, Rules};
use crate::sequence::{self, Seen};
use crate::sys::*;

#[test]
fn any_sequence_of_calls_ends_in_right_answers_or_documented_statuses() {
    let mut seen = Seen::new();
    for seed in 0..1500 {
        let run = std::panic::AssertUnwindSafe(|| {
            sequence::run(&random_balls(seed, 1500, 256), &mut seen);
        });
        assert!(std::panic::catch_unwind(run).is_ok(), "seed {seed}");
    }
    // The sequences must stay varied enough to mean something.
    let calls = |status| seen.iter().filter(|seen| seen.1 == status).count();
    assert_eq!((calls(OK), calls(NULL), calls(SHORT_BUFFER)), (36, 36, 15), "{seen:?}");
    assert!((SHORT_BUFFER..=NULL).all(|status| calls(status) > 0) && calls(UNMET_RECIPE) > 0);
    assert!(calls(BAD_GEOMETRY) == 2 && seen.contains(&sequence::AIMED));
}

/// Sets rules, and gives a chain of two colors for them. An even seed has those of a plain game.
fn begin(host: &mut Host, seed: u64, length: usize) -> (Rules, Vec<u8>) {
    let (is_plain, balls) = (seed.is_multiple_of(2), random_balls(seed, length, 2));
    let (match_length, radius) = (3 + seed as u32 % 3, seed as u32 / 10 % 4);
    let cascade = if is_plain { JOINED } else { seed as u32 % 5 };
    host.configure(|options| *options = Options { match_length, cascade, radius, ..*options });
    (Rules { match_length, cascade, radius }, if is_plain { balls } else { with_specials(&balls) })
}

#[test]
fn closing_gaps_pops_what_the_model_pops_in_the_same_order() {
    let (mut host, mut deepest, mut most_gaps) = (Host::new(), 0, 0);
    for seed in 0..3000 {
        let (rules, mut chain) = begin(&mut host, seed, 70 + seed as usize % 70);
        for place in random_balls(seed + 1, seed as usize % 4, 70) {
            chain[usize::from(place)] = BREAK;
        }
        let gaps = random_balls(seed + 2, seed as usize % 25, chain.len() as u32 + 1);
        let gaps: Vec<u32> = gaps.into_iter().map(u32::from).collect();
        let (mut expected, mut length) = (chain.clone(), chain.len());
        let most = if seed % 2 == 0 { length / 3 } else { length };
        let (mut events, mut count) = (vec![Event::default(); most], 0);
        let (from, balls, to) = (gaps.as_ptr(), chain.as_mut_ptr(), events.as_mut_ptr());
        let status = unsafe {
            zuma_close_gaps(
                host.solver,
                from,
                gaps.len(),
                balls,
                length,
                &mut length,
                to,
                events.len(),
                &mut count,
            )
        };
        assert_eq!(status, OK);
        assert_eq!(
            events[..count],
            removal::close_gaps(&mut expected, &gaps, rules),
            "seed {seed}"
        );
        assert_eq!(chain[..length], expected);
        deepest = events.iter().map(|event| event.depth).fold(deepest, u32::max);
        most_gaps = most_gaps.max(events.iter().filter(|event| event.depth == 1).count());
    }
    assert!(deepest >= 4 && most_gaps >= 4, "the gaps include long cascades, and many that pop");
}

#[test]
fn events_keep_a_plain_list_equal_to_the_chain() {
    let (mut host, mut random, mut deepest) = (Host::new(), Rand32::new(5), 0);
    let mut kinds = [0; 4];
    for seed in 0..600 {
        let (rules, mut list) = begin(&mut host, seed, 40);
        let is_plain = seed % 2 == 0;
        let balls = if is_plain { &[0, 1][..] } else { &[0, 1, 0, 1, 2, 2, WILD, BLAST, SWEEP] };
        for place in random_balls(seed, seed as usize % 4, 40) {
            list[usize::from(place)] = BREAK;
        }
        let (mut chain, mut length) = ([&list[..], &[0; 30]].concat(), list.len());
        for _ in 0..30 {
            let slot = random.rand_range(0..length as u32 + 2) as i32 - 1;
            let color = balls[random.rand_range(0..balls.len() as u32) as usize];
            let shot = Shot { slot, color, ..Shot::default() };
            if !removal::fits(&list, shot) {
                continue;
            }
            let most = if is_plain { length / 3 + 2 } else { length + 1 };
            let (mut events, mut count) = (vec![Event::default(); most], 0);
            let (balls, to, room) = (chain.as_mut_ptr(), events.as_mut_ptr(), events.len());
            let status = unsafe {
                zuma_apply_shot(
                    host.solver,
                    &shot,
                    balls,
                    length + 1,
                    &mut length,
                    to,
                    room,
                    &mut count,
                )
            };
            assert_eq!(status, OK);
            assert_eq!(events[..count], removal::shoot(&mut list.clone(), shot, rules));
            for event in &events[..count] {
                let (start, color) = (event.start as usize, event.color as u8);
                if event.kind == INSERTED {
                    list.insert(start, color);
                } else {
                    let fits = |ball| ball & !BOMB == color || !is_plain && event.kind != SWEPT;
                    assert!(list.drain(start..start + event.count as usize).all(fits));
                }
                kinds[event.kind as usize] += 1;
                deepest = deepest.max(event.depth);
            }
            assert_eq!(list, chain[..length]);
        }
    }
    assert!(deepest >= 4, "the shots include long cascades");
    assert!(kinds.iter().all(|&count| count > 100), "{kinds:?}");
}
