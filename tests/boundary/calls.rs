//! Seeded call sequences, and the events of a shot.

use oorandom::Rand32;

use crate::host::Host;
use crate::jobs::random_balls;
use crate::model;
use crate::sequence::{self, Seen};
use crate::sys::*;

#[test]
fn any_sequence_of_calls_ends_in_right_answers_or_documented_statuses() {
    let mut seen = Seen::new();
    for seed in 0..600 {
        let run = std::panic::AssertUnwindSafe(|| {
            sequence::run(&random_balls(seed, 1500, 256), &mut seen);
        });
        assert!(std::panic::catch_unwind(run).is_ok(), "seed {seed}");
    }
    // The sequences must stay varied enough to mean something.
    let calls = |status| seen.iter().filter(|seen| seen.1 == status).count();
    assert_eq!((calls(OK), calls(NULL), calls(SHORT_BUFFER)), (34, 34, 12), "{seen:?}");
    assert!((SHORT_BUFFER..=NULL).all(|status| calls(status) > 0) && calls(UNMET_RECIPE) > 0);
    assert!(calls(BAD_GEOMETRY) == 2 && seen.contains(&sequence::AIMED));
}

#[test]
fn closing_gaps_pops_what_the_model_pops_in_the_same_order() {
    let (mut host, mut deepest, mut most_gaps) = (Host::new(), 0, 0);
    for seed in 0..3000 {
        let match_length = 3 + seed as u32 % 3;
        host.configure(|options| options.match_length = match_length);
        let mut chain = random_balls(seed, 70 + seed as usize % 70, 2);
        for place in random_balls(seed + 1, seed as usize % 4, 70) {
            chain[usize::from(place)] = BREAK;
        }
        let gaps = random_balls(seed + 2, seed as usize % 25, chain.len() as u32 + 1);
        let gaps: Vec<u32> = gaps.into_iter().map(u32::from).collect();
        let (mut expected, mut length) = (chain.clone(), chain.len());
        let (mut events, mut count) = (vec![Event::default(); length / 3], 0);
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
            model::close_gaps(&mut expected, &gaps, match_length),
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
    for seed in 0..600 {
        let match_length = 3 + seed as u32 % 3;
        host.configure(|options| options.match_length = match_length);
        let mut list = random_balls(seed, 40, 2);
        for place in random_balls(seed, seed as usize % 4, 40) {
            list[usize::from(place)] = BREAK;
        }
        let (mut chain, mut length) = ([&list[..], &[0; 30]].concat(), list.len());
        for _ in 0..30 {
            let slot = random.rand_range(0..length as u32 + 2) as i32 - 1;
            let shot = Shot { slot, color: random.rand_range(0..2) as u8, ..Shot::default() };
            let (mut events, mut count) = (vec![Event::default(); length / 3 + 2], 0);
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
            assert_eq!(events[..count], model::shoot(&mut list.clone(), shot, match_length));
            for event in &events[..count] {
                let (start, color) = (event.start as usize, event.color as u8);
                if event.kind == 0 {
                    list.insert(start, color);
                } else {
                    assert!(list.drain(start..start + event.count as usize).all(|b| b == color));
                }
                deepest = deepest.max(event.depth);
            }
            assert_eq!(list, chain[..length]);
        }
    }
    assert!(deepest >= 4, "the shots include long cascades");
}
