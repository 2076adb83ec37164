//! What a shot does, its events, and the notation.

use zuma::{
    Cascade, Chain, Color, ErrorKind, Event, EventKind, Hand, Puzzle, Queue, Radius, Rules, Shot,
};

use crate::any_rules::{self, go_together};
use crate::draw::Draw;
use crate::oracle::kinds;

fn rules(cascade: Cascade, radius: usize) -> Rules {
    let mut rules = Rules::default();
    rules.cascade = cascade;
    rules.radius = Radius::new(radius).unwrap();
    rules
}

fn shot(ball: &str, slot: usize) -> Shot {
    Shot::new(slot, Color::from_letter(ball.parse().unwrap()).unwrap())
}

fn after(chain: &str, shot: Shot, rules: Rules) -> String {
    let mut chain: Chain = chain.parse().unwrap();
    chain.shoot(shot, rules).unwrap();
    chain.to_string()
}

/// Applies an event as a game would, and checks that its kind and its color say what it removes.
fn apply(balls: &mut Vec<Color>, event: Event, rules: Rules) {
    if event.kind == EventKind::Insert {
        return balls.insert(event.start, event.color);
    }
    let gone: Vec<_> = balls.drain(event.start..event.start + event.count).collect();
    assert!(!gone.is_empty() && !gone.contains(&Color::BREAK));
    let first_color = gone.iter().map(|ball| ball.without_bomb()).find(|&ball| ball != Color::WILD);
    let is_told = match event.kind {
        EventKind::Pop => {
            gone.len() >= rules.match_length.get()
                && gone.windows(2).all(|pair| go_together(pair[0], pair[1]))
                && event.color == first_color.unwrap_or(Color::WILD)
        }
        EventKind::Sweep => gone.iter().all(|ball| ball.without_bomb() == event.color),
        _ => event.color == Color::BLAST,
    };
    assert!(is_told, "{event:?} removes {gone:?}");
}

#[test]
fn every_recorded_shot_leaves_what_the_game_left() {
    let lines: Vec<_> = include_str!("../../cases/shots.tsv").lines().skip(1).collect();
    for line in &lines {
        let [_, chain, ball, slot, radius, left] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let rules = rules(Cascade::Joined, radius.parse().unwrap());
        assert_eq!(after(chain, shot(ball, slot.parse().unwrap()), rules), left, "{line}");
    }
    assert_eq!(lines.len(), 1000);
}

#[test]
fn shots_and_their_events_equal_the_second_statement_of_the_rules() {
    let (mut draw, mut kinds_seen) = (Draw::new(70), [0; 4]);
    for i in 0..3000 {
        let mut puzzle = draw.any_rules(0);
        if i % 2 == 0 {
            let length = draw.between(20, 40);
            puzzle.chain = draw.chain(length, 3, puzzle.match_length.get() + 1);
        }
        if i % 8 > 0 {
            draw.add_pieces(&mut puzzle);
        }
        let (chain, rules) = (&puzzle.chain, puzzle.rules());
        for ball in kinds().filter(|ball| !(3..8).contains(&ball.number())) {
            let shot = Shot::new(draw.between(0, chain.len()), ball);
            let mut played = chain.clone();
            if let Err(error) = played.shoot(shot, rules) {
                assert!(!any_rules::is_legal(chain, shot) && error.kind() == ErrorKind::BadSlot);
                assert!(played == *chain && chain.events(shot, rules).is_err());
                continue;
            }
            assert_eq!(played[..], any_rules::shoot(chain, shot, rules), "{shot:?} in {puzzle:?}");
            let mut balls = chain.to_vec();
            for event in chain.events(shot, rules).unwrap() {
                apply(&mut balls, event, rules);
                kinds_seen[event.kind as usize] += 1;
            }
            assert_eq!(balls, played[..], "{shot:?} in {puzzle:?}");
        }
    }
    assert!(!kinds_seen.contains(&0));
}

#[test]
fn bomb_goes_off_at_the_depth_of_the_pop_that_holds_it() {
    let chain: Chain = "GGYBYR!RBGB".parse().unwrap();
    let events = chain.events(shot("R", 6), Rules::default()).unwrap();
    let told: Vec<_> = events.map(|it| (it.kind, it.start, it.count, it.depth)).collect();
    let (insert, pop, blast) = (EventKind::Insert, EventKind::Pop, EventKind::Blast);
    assert_eq!(
        told,
        [(insert, 6, 1, 0), (pop, 5, 3, 0), (blast, 2, 3, 0), (blast, 2, 1, 0), (pop, 0, 3, 1)]
    );
}

#[test]
fn closing_gaps_follows_the_cascade_and_sets_off_bombs() {
    for (chain, cascade, left) in [
        ("RRRBBB", Cascade::Joined, "RRRBBB"),
        ("RRRBBB", Cascade::Back, "RRR"),
        ("GRRRRY", Cascade::Off, "GRRRRY"),
        ("GY?R!RBW", Cascade::Joined, "-"),
    ] {
        let mut chain: Chain = chain.parse().unwrap();
        let (mut balls, rules) = (chain.to_vec(), rules(cascade, 3));
        chain.close_gaps(&[3], rules, |event| apply(&mut balls, event, rules)).unwrap();
        assert_eq!((chain.to_string(), &balls[..]), (left.into(), &chain[..]));
    }
}

#[test]
fn exclamation_mark_is_a_bomb_in_a_chain_and_a_blast_among_shots() {
    assert_eq!("r!2?2/Y".parse::<Chain>().unwrap().to_string(), "R!R!??/Y");
    let queue = Queue::parse("R!2~?", 2, false).unwrap();
    assert_eq!(queue.balls()[1..], [Color::BLAST, Color::BLAST, Color::SWEEP, Color::WILD]);
    let hand: Hand = "~!R!?*".parse().unwrap();
    assert_eq!((hand.to_string().as_str(), hand.count(Color::BLAST)), ("R?*!2~", 2));
}

#[test]
fn special_ball_in_the_wrong_place_is_refused_with_its_position() {
    let red_bomb = Color::from_letter('R').unwrap().with_bomb().unwrap();
    let chain = |text: &str| text.parse::<Chain>().unwrap_err();
    let shoot = |shot| "R/?".parse::<Chain>().unwrap().shoot(shot, Rules::default()).unwrap_err();
    for (error, cause, position) in [
        (chain("!R"), "must follow the letter", Some(0)),
        (chain("R2!"), "must follow the letter", Some(2)),
        (chain("R?!"), "must follow the letter", Some(2)),
        (chain("R!!"), "must follow the letter", Some(2)),
        (chain("R!*"), "only a hand", Some(2)),
        (chain("RY~"), "cannot hold a sweep", Some(2)),
        (Chain::new(&[red_bomb, Color::BLAST]).unwrap_err(), "cannot hold a blast", Some(1)),
        (
            Queue::new(&[Color::WILD, red_bomb], 1, false).unwrap_err(),
            "cannot hold a bomb",
            Some(1),
        ),
        (Hand::default().set_count(red_bomb, 1).unwrap_err(), "cannot hold a bomb", None),
        (shoot(Shot::new(0, red_bomb)), "cannot hold a bomb", None),
        (shoot(shot("!", 1)), "a break", None),
        (shoot(shot("!", 3)), "the end of the chain", None),
        (shoot(shot("~", 2)), "a wild", None),
        (Color::WILD.with_bomb().unwrap_err(), "has a color", None),
        (Color::new(8).unwrap_err(), "no special ball", None),
        (Color::new(255).unwrap_err(), "no special ball", None),
        (Radius::new(9).unwrap_err(), "0 to 8", None),
        ("left".parse::<Cascade>().unwrap_err(), "joined, off, front, back or either", None),
    ] {
        assert!(error.to_string().contains(cause) && error.position() == position, "{error}");
    }
}

#[test]
fn mirror_is_the_same_level_only_where_the_rules_are_the_same_from_both_ends() {
    let are_alike = |hand, cascade| {
        let canonical = |chain| {
            let mut puzzle = Puzzle::parse(chain, hand).unwrap();
            puzzle.cascade = cascade;
            puzzle.canonical().unwrap()
        };
        canonical("RRR!?YBB") == canonical("RRY?B!BB")
    };
    assert!(are_alike("RB?!", Cascade::Joined) && are_alike("RB", Cascade::Off));
    assert!(!are_alike("RB", Cascade::Front) && !are_alike("RB~", Cascade::Joined));
}
