//! The rules and the text notation.

use zuma::{Chain, Color, ErrorKind, EventKind, Hand, MatchLength, Puzzle, Queue, Shot};

use crate::draw::Draw;
use crate::oracle::Oracle;

fn after(chain: &str, slot: usize, letter: char) -> String {
    let mut chain: Chain = chain.parse().unwrap();
    chain
        .shoot(Shot::new(slot, Color::from_letter(letter).unwrap()), MatchLength::default())
        .unwrap();
    chain.to_string()
}

#[test]
fn long_run_survives_a_gap_closing_beside_it() {
    assert_eq!(after("RRRYYBBB", 4, 'Y'), "RRRBBB");
    assert_eq!(after("RRRYYRB", 4, 'Y'), "B");
    assert_eq!(after("RRRR", 2, 'Y'), "RRYRR");
    assert_eq!(after("RRRR", 4, 'R'), "-");
}

#[test]
fn events_alone_turn_a_plain_list_into_the_chain_after_the_shot() {
    let (mut draw, mut deepest) = (Draw::new(30), 0);
    for _ in 0..5000 {
        let mut puzzle = draw.small(0);
        if draw.one_in(3) {
            puzzle.chain = draw.with_breaks(&puzzle.chain, 3);
        }
        let shot = Shot::new(draw.between(0, puzzle.chain.len()), draw.color(3));
        let (oracle, mut position) = Oracle::of(&puzzle);
        position.balls.push(shot.color);
        let mut list = position.chain.clone();
        for (i, event) in puzzle.chain.events(shot, puzzle.match_length).unwrap().enumerate() {
            assert_eq!(
                (event.kind == EventKind::Insert, event.depth),
                (i == 0, i.saturating_sub(1))
            );
            match event.kind {
                EventKind::Insert => list.insert(event.start, event.color),
                _ => assert!(
                    list.drain(event.start..event.start + event.count)
                        .all(|ball| ball == event.color)
                ),
            }
            deepest = deepest.max(event.depth);
        }
        puzzle.chain.shoot(shot, puzzle.match_length).unwrap();
        assert_eq!((&list[..], &list), (&puzzle.chain[..], &oracle.play(&position, shot).chain));
    }
    assert!(deepest >= 2);
}

#[test]
fn notation_takes_counts_either_case_and_both_empty_forms() {
    for (text, printed) in [
        ("r3B2", "RRRBB"),
        ("-", "-"),
        ("", "-"),
        ("R0Y", "Y"),
        ("/r2//Y", "/RR//Y"),
        ("C010", "CCCCCCCCCC"),
    ] {
        assert_eq!(text.parse::<Chain>().unwrap().to_string(), printed);
    }
    for (text, printed) in [("WBw", "BW2"), ("R2r*R3y", "R*Y"), ("-", "-"), ("R4096Y*", "R4096Y*")]
    {
        assert_eq!(text.parse::<Hand>().unwrap().to_string(), printed);
    }
}

#[test]
fn bad_text_is_refused_with_its_cause_and_position() {
    let cases = [
        (Puzzle::parse("RRXB", "").err(), ErrorKind::BadText, 2, "'X'"),
        (Puzzle::parse("R\u{1b}", "").err(), ErrorKind::BadText, 1, "\\u{1b}"),
        (Puzzle::parse("3R", "").err(), ErrorKind::BadText, 0, "count"),
        (Puzzle::parse("YR*", "").err(), ErrorKind::BadText, 2, "unlimited"),
        (Puzzle::parse("R", "R2*").err(), ErrorKind::BadText, 2, "count"),
        (Puzzle::parse("R/2", "").err(), ErrorKind::BadText, 2, "count"),
        (Puzzle::parse("R", "R2/Y").err(), ErrorKind::BadText, 2, "a hand cannot hold a break"),
        (
            Queue::parse("R9/Y", 2, false).err(),
            ErrorKind::BadText,
            2,
            "a queue cannot hold a break",
        ),
        (Puzzle::parse("R1024/", "").err(), ErrorKind::TooLarge, 5, "1024"),
        (Puzzle::parse("R1024Y", "").err(), ErrorKind::TooLarge, 5, "1024"),
        (Puzzle::parse("R", "R4096Y").err(), ErrorKind::TooLarge, 5, "4096"),
        (Puzzle::parse("R", "R2147483647").err(), ErrorKind::TooLarge, 0, "4096"),
        ("YR99999999999999999999999".parse::<Chain>().err(), ErrorKind::TooLarge, 1, "8192"),
        (Queue::parse("R257", 2, false).err(), ErrorKind::TooLarge, 0, "256"),
    ];
    for (error, kind, position, word) in cases {
        let error = error.unwrap();
        assert_eq!((error.kind(), error.position()), (kind, Some(position)), "{error}");
        assert!(error.to_string().contains(word), "{error}");
    }
}

#[test]
fn refused_shot_leaves_the_chain_as_it_was() {
    let mut chain: Chain = "R8192".parse().unwrap();
    let (before, yellow) = (chain.clone(), Color::from_letter('Y').unwrap());
    for (slot, kind) in [(8193, ErrorKind::BadSlot), (0, ErrorKind::TooLarge)] {
        assert_eq!(
            chain.shoot(Shot::new(slot, yellow), MatchLength::default()).unwrap_err().kind(),
            kind
        );
        assert_eq!(chain, before);
    }
}
