//! Par and best effort: against exhaustive search, against planted plays, and on long chains.

use zuma::{Cascade, Color, Goal, Hand, MatchLength, Method, Outcome, Puzzle, Queue, Radius, Shot};

use crate::case_files::load;
use crate::check::{agrees_with_oracle, assert_some_of_each, par, replay, settled, solver};
use crate::claims::is_proven;
use crate::draw::{Draw, hand_of};
use crate::oracle::{Oracle, kinds};
use crate::size::size;

/// The work of a frame, as docs/performance.md has it.
const FRAME: u64 = 12_000_000;

fn hold_against_the_oracle(count: usize) {
    let (mut draw, mut solver, mut counts) =
        (Draw::new(count as u64), solver(Method::Auto), [0; 2]);
    for _ in 0..count {
        counts[usize::from(agrees_with_oracle(&mut solver, &draw.any_pieces(3)))] += 1;
    }
    assert_some_of_each(counts);
}

/// A puzzle with just the balls of a random play that clears it. The play may split runs, make groups of shots alone, and
/// waste special balls.
fn planted(draw: &mut Draw) -> Option<(Puzzle, usize)> {
    let (length, colors, whole) =
        (draw.between(4, 26), draw.between(2, 4), [3, 3, 4, 5][draw.between(0, 3)]);
    let longest = whole + draw.between(0, 2);
    let mut puzzle =
        Puzzle::new(draw.chain(length, colors, longest), hand_of(&draw.balls(6, colors + 1)));
    puzzle.match_length = MatchLength::new(whole).unwrap();
    if draw.one_in(4) {
        puzzle.chain = draw.with_breaks(&puzzle.chain, 2);
    }
    draw.add_pieces(&mut puzzle);
    let mut specials = Oracle::of(&puzzle).1.balls;
    specials.retain(|ball| Color::SPECIALS.contains(ball));
    let (mut chain, mut balls, mut last) =
        (puzzle.chain.clone(), Vec::new(), Shot::new(0, draw.color(colors)));
    while chain.iter().any(|&ball| ball != Color::BREAK) {
        let slot = draw.between(0, chain.len());
        let own = chain.get(slot).map(|ball| ball.without_bomb()).filter(|ball| ball.number() < 8);
        let shot = match (draw.between(0, 9), own) {
            (0, _) => Shot::new(slot, draw.color(colors + 1)),
            (1 | 2, _) if !specials.is_empty() => Shot::new(slot, specials.pop()?),
            (3..=5, _)
                if chain.get(last.slot?) == Some(&last.color) && last.color != Color::WILD =>
            {
                last
            }
            (_, own) => Shot::new(slot, own.unwrap_or(last.color).min(Color::new(7).unwrap())),
        };
        if chain.shoot(shot, puzzle.rules()).is_ok() {
            balls.push(shot.color);
            last = shot;
        }
        (balls.len() < 16).then_some(())?;
    }
    puzzle.supply = match draw.between(0, 3) {
        window @ 1..=2 => Queue::new(&balls, window, false).unwrap().into(),
        _ => hand_of(&balls).into(),
    };
    Some((puzzle, balls.len()))
}

fn hold_against_planted_plays(count: usize) {
    let (mut draw, mut solver, mut proven) = (Draw::new(count as u64), solver(Method::Auto), 0);
    solver.limits.work = Some(1_000_000);
    for (mut puzzle, mut shots) in
        std::iter::repeat_with(|| planted(&mut draw)).flatten().take(count)
    {
        // Each plan that is found is a planted play in turn, with fewer balls to spare.
        loop {
            let report = solver.solve(&puzzle).unwrap();
            assert!(
                report.outcome != Outcome::Impossible && report.lower_bound <= shots,
                "{puzzle:?}"
            );
            match replay(&solver, &puzzle, &report).filter(|found| found.1 < shots) {
                Some((_, fewer, _)) => shots = fewer,
                None => break proven += usize::from(is_proven(&report)),
            }
            let balls: Vec<_> = solver.plan().iter().map(|shot| shot.color).collect();
            puzzle.supply = hand_of(&balls).into();
        }
    }
    println!("{proven} of {count} are proven");
    assert!(proven > 0);
}

#[test]
fn every_small_recorded_puzzle_is_proven_right() {
    let mut solver = solver(Method::Auto);
    for case in load("pieces") {
        assert_eq!(par(&mut solver, &case.puzzle), case.shots, "{:?}", case.puzzle);
    }
}

#[test]
fn larger_recorded_puzzles_get_a_plan_in_a_frame_and_a_proof_if_cascades_are_off() {
    let (cases, mut solver, mut planned) = (load("powered"), solver(Method::Auto), 0);
    solver.limits.work = Some(FRAME);
    for case in &cases {
        let report = solver.solve(&case.puzzle).unwrap();
        planned += usize::from(replay(&solver, &case.puzzle, &report).is_some());
        assert!(Some(report.lower_bound) <= case.shots && report.outcome != Outcome::Impossible);
        assert!(case.puzzle.cascade != Cascade::Off || is_proven(&report), "{:?}", case.puzzle);
        assert!(case.answer.starts_with('<') || report.shots == case.shots, "{:?}", case.puzzle);
    }
    assert!(10 * planned >= 9 * cases.len(), "{planned}");
}

#[test]
fn auto_is_exact_with_any_pieces() {
    hold_against_the_oracle(size(500, 1500));
}

#[test]
#[ignore = "takes minutes"]
fn in_full_auto_is_exact_with_any_pieces() {
    hold_against_the_oracle(40_000);
}

#[test]
fn no_planted_play_refutes_a_bound() {
    hold_against_planted_plays(size(600, 2000));
}

#[test]
#[ignore = "takes minutes"]
fn in_full_no_planted_play_with_pieces_refutes_a_bound() {
    hold_against_planted_plays(100_000);
}

#[test]
fn textbook_methods_agree_with_auto() {
    let (mut draw, [mut auto, mut astar, mut bfs]) =
        (Draw::new(72), [Method::Auto, Method::Astar, Method::Bfs].map(solver));
    for _ in 0..size(200, 500) {
        let puzzle = draw.any_pieces(4);
        let best = settled(&mut bfs, &puzzle);
        assert_eq!([&mut auto, &mut astar].map(|it| settled(it, &puzzle)), [best; 2], "{puzzle:?}");
    }
}

#[test]
fn group_of_shots_alone_can_set_off_a_long_run() {
    let mut solver = solver(Method::Auto);
    for (chain, hand, cascade, shots) in [
        ("RRRR", "BBB", Cascade::Joined, Some(3)),
        ("RRRR", "BBB", Cascade::Off, None),
        ("RRR", "B!", Cascade::Joined, Some(2)),
        ("RRRYYY", "BBB", Cascade::Either, None),
        ("RRRBYYY", "B~", Cascade::Joined, None),
        ("RRRRB", "B~", Cascade::Joined, Some(2)),
    ] {
        let mut puzzle = Puzzle::parse(chain, hand).unwrap();
        puzzle.cascade = cascade;
        puzzle.radius = Radius::new(0).unwrap();
        assert_eq!(par(&mut solver, &puzzle), shots, "{puzzle:?}");
    }
}

#[test]
fn play_that_follows_a_parse_never_sweeps_a_wild() {
    for (chain, balls) in [("R", "?~~"), ("RG", "~?~~")] {
        let puzzle = Puzzle::new(chain.parse().unwrap(), Queue::parse(balls, 1, false).unwrap());
        agrees_with_oracle(&mut solver(Method::Auto), &puzzle);
    }
}

#[test]
fn unlimited_hand_that_lacks_a_color_is_proven_not_to_suffice() {
    for (chain, cascade) in [
        ("RRYRR", Cascade::Off),
        ("RRRYB", Cascade::Front),
        ("R?RGY", Cascade::Joined),
        ("R?RRY!", Cascade::Joined),
        ("?RRB", Cascade::Joined),
    ] {
        let mut puzzle = Puzzle::parse(chain, "R*").unwrap();
        puzzle.cascade = cascade;
        assert_eq!(par(&mut solver(Method::Auto), &puzzle), None);
    }
}

#[test]
fn long_chain_gets_a_plan_within_a_frame_under_either_goal() {
    let (mut draw, mut solver) = (Draw::new(73), solver(Method::Auto));
    solver.limits.work = Some(FRAME);
    for i in 0..size(8, 24) {
        let mut puzzle = Puzzle::new(draw.chain(200, 5, 4), hand_of(&draw.balls(4, 5)));
        draw.add_pieces(&mut puzzle);
        if i % 2 == 0 {
            let (mut hand, held) = (Hand::default(), Oracle::of(&puzzle).1.balls);
            let count = |ball: Color| {
                if ball.number() < 5 { Hand::UNLIMITED } else { held.contains(&ball).into() }
            };
            kinds().for_each(|ball| hand.set_count(ball, count(ball)).unwrap());
            puzzle.supply = hand.into();
        } else {
            puzzle.goal = Goal::BestEffort;
        }
        let report = solver.solve(&puzzle).unwrap();
        let (left, ..) = replay(&solver, &puzzle, &report).unwrap_or_else(|| panic!("{puzzle:?}"));
        assert!(left < puzzle.chain.len(), "{puzzle:?}");
    }
}
