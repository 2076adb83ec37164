//! Closing gaps with no shot. `tests/boundary/calls.rs` has many gaps at once.

use zuma::{Chain, Color, ErrorKind, Event, Hand, MatchLength, Puzzle, Shot};

use crate::draw::Draw;
use crate::oracle::Oracle;
use crate::size::size;

fn closed(chain: &mut Chain, gaps: &[usize], match_length: MatchLength) -> Vec<Event> {
    let mut events = Vec::new();
    chain.close_gaps(gaps, match_length, |event| events.push(event)).unwrap();
    events
}

#[test]
fn closing_the_gap_of_a_pop_is_the_rest_of_its_shot() {
    let (mut draw, mut deepest) = (Draw::new(70), 0);
    for round in 0..size(3000, 20_000) {
        let match_length = MatchLength::new(3 + round % 3).unwrap();
        let balls = draw.chain(30, 2, match_length.get());
        let mut puzzle = Puzzle::new(draw.with_breaks(&balls, 2), "RY".parse::<Hand>().unwrap());
        puzzle.match_length = match_length;
        let shot = Shot::new(draw.between(0, puzzle.chain.len()), draw.color(2));
        let events: Vec<Event> = puzzle.chain.events(shot, match_length).unwrap().collect();
        let [_, pop, cascade @ ..] = &events[..] else { continue };
        let mut balls: Vec<Color> = puzzle.chain.to_vec();
        balls.drain(pop.start..pop.start + pop.count - 1);
        let (mut chain, (oracle, start)) = (Chain::new(&balls).unwrap(), Oracle::of(&puzzle));
        assert_eq!(
            closed(&mut chain, &[pop.start], match_length),
            cascade,
            "{shot:?} on {puzzle:?}"
        );
        assert_eq!(chain.to_vec(), oracle.play(&start, shot).chain);
        deepest = deepest.max(cascade.len());
    }
    assert!(deepest >= 4, "the shots include long cascades");
}

#[test]
fn gaps_are_tested_from_the_front_and_a_pop_takes_those_within_it() {
    let mut chain: Chain = "BRRRRBBGYYYGWWW".parse().unwrap();
    let events = closed(&mut chain, &[9, 4, 15, 2, 12, 2, 0], MatchLength::default());
    let pops: Vec<_> = events.iter().map(|it| (it.start, it.count, it.depth)).collect();
    assert_eq!(pops, [(1, 4, 1), (0, 3, 2), (1, 3, 1)]);
    assert_eq!(chain.to_string(), "GGWWW");
}

#[test]
fn gap_past_the_chain_is_placed_and_nothing_pops() {
    let mut chain: Chain = "RRRY".parse().unwrap();
    for slot in [5, usize::MAX] {
        let error = chain
            .close_gaps(&[1, slot], MatchLength::default(), |it| panic!("{it:?}"))
            .unwrap_err();
        assert!(
            error.kind() == ErrorKind::BadSlot && error.to_string().contains("position 1"),
            "{error}"
        );
        assert_eq!(chain.to_string(), "RRRY");
    }
}
