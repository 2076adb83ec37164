//! Levels that are the same but for a mirror and the names of colors.

use zuma::{Puzzle, Queue};

fn with_hand(chain: &str, hand: &str) -> Puzzle {
    Puzzle::parse(chain, hand).unwrap().canonical().unwrap()
}

fn with_queue(chain: &str, queue: &str) -> Puzzle {
    Puzzle::new(chain.parse().unwrap(), Queue::parse(queue, 1, false).unwrap()).canonical().unwrap()
}

#[test]
fn renamed_and_mirrored_levels_are_alike() {
    assert_eq!(with_hand("RRY/B", "RY2WO3"), with_hand("G/PCC", "CP2R3Y"));
    assert_eq!(with_hand("RRYY", "RY2"), with_hand("RRYY", "R2Y"));
    assert_eq!(with_queue("RRYY", "RYW"), with_queue("RRYY", "YRO"));
}

#[test]
fn other_balls_to_shoot_make_another_level() {
    assert_ne!(with_hand("RRY", "RY2"), with_hand("RRY", "R2Y"));
    assert_ne!(with_queue("RRY", "RYY"), with_queue("RRY", "YYR"));
}

#[test]
fn mask_is_mirrored_with_the_chain() {
    let masked = |chain, mask: [bool; 4]| {
        let mut puzzle = Puzzle::parse(chain, "RY").unwrap();
        puzzle.mask = mask.into();
        puzzle.canonical().unwrap()
    };
    assert_eq!(
        masked("RRY", [true, false, false, false]),
        masked("YRR", [false, false, false, true])
    );
    assert_ne!(
        masked("RRY", [true, false, false, false]),
        masked("YRR", [true, false, false, false])
    );
}
