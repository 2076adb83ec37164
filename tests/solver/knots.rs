//! Knots whose bound needs the charge for a stuck gap.

use zuma::{Chain, Color, Hand, Method, Puzzle, Solver};

use crate::case_files::load;
use crate::check::{par, replay, solver};
use crate::claims::work_in;
use crate::draw::{disguise, hand_in};
use crate::oracle::{Oracle, Position};
use crate::size::size;

/// The par of each puzzle in `hard-knots.tsv`. They are beyond exhaustive search, and a parse without
/// charges fits every hand, so no other program confirms them. The tests below try to refute them.
const HARD_PARS: [Option<usize>; 6] = [Some(16), None, None, None, None, None];

fn hard_knots() -> Vec<(Puzzle, Option<usize>)> {
    let cases = load("hard-knots");
    assert_eq!(cases.len(), HARD_PARS.len());
    cases.into_iter().map(|case| case.puzzle).zip(HARD_PARS).collect()
}

/// What is left of a puzzle once its play has come to a position.
fn rest_of(puzzle: &Puzzle, position: &Position) -> Puzzle {
    let mut hand = hand_in(puzzle);
    for color in Color::all().filter(|&color| hand_in(puzzle).count(color) != Hand::UNLIMITED) {
        let count = position.balls.iter().filter(|&&ball| ball == color).count();
        hand.set_count(color, count as u32).unwrap();
    }
    let mut rest = Puzzle::new(Chain::new(&position.chain).unwrap(), hand);
    rest.match_length = puzzle.match_length;
    rest
}

/// The shots of a plan that the oracle has replayed, if the solver finds one. It need not be proven.
fn shots_found(solver: &mut Solver, puzzle: &Puzzle) -> Option<usize> {
    let report = solver.solve(puzzle).unwrap();
    replay(solver, puzzle, &report).map(|(_, shots, _)| shots)
}

fn quick_solver() -> Solver {
    let mut solver = solver(Method::Auto);
    solver.limits.work = Some(2_000_000);
    solver
}

/// The shortest play that is found by trying each first shot, and solving the position that it leaves.
fn shots_found_after_first_shots(puzzle: &Puzzle) -> Option<usize> {
    let mut solver = quick_solver();
    let (oracle, start) = Oracle::of(puzzle);
    let afters = oracle.shots(&start, &[]).into_iter().map(|shot| oracle.play(&start, shot));
    let mut rests: Vec<_> = afters.map(|after| rest_of(puzzle, &after)).collect();
    rests.dedup();
    rests.iter().filter_map(|rest| Some(1 + shots_found(&mut solver, rest)?)).min()
}

#[test]
fn auto_proves_every_charged_knot() {
    let mut solver = solver(Method::Auto);
    solver.limits.work = Some(100_000_000);
    for case in load("charged") {
        let (puzzle, known) = (&case.puzzle, case.shots.unwrap());
        let shots = par(&mut solver, puzzle).expect("a play is known");
        if !case.answer.starts_with("<=") {
            assert_eq!(shots, known, "{puzzle:?}");
            continue;
        }
        assert!(shots <= known, "{shots} shots for {puzzle:?}");
        if shots <= size(4, 5) {
            let (mut oracle, start) = Oracle::of(puzzle);
            assert!(!oracle.clears(&start, &[], shots - 1), "{puzzle:?}");
        } else {
            assert_eq!(shots_found_after_first_shots(puzzle), Some(shots), "{puzzle:?}");
        }
    }
}

/// The example of docs/proofs.md: nine shots for the parse, and a charge of three.
#[test]
fn knot_that_needs_a_group_of_shots_is_charged_just_that_group() {
    for (hand, expected) in [("B*", Some(12)), ("B12", Some(12)), ("B11", None)] {
        let puzzle = Puzzle::parse("YRRGGGRYRRRYYRGGGRRYY", hand).unwrap();
        assert_eq!(par(&mut solver(Method::Auto), &puzzle), expected, "{hand}");
    }
}

/// Each needs the colors of a charge, or a charge beside a separator.
#[test]
fn hard_knots_and_their_mirror_images_are_proven_as_fast_as_the_docs_say() {
    let mut solver = solver(Method::Auto);
    for (puzzle, expected) in hard_knots() {
        solver.limits.work = Some(work_in(0.000_382));
        assert_eq!(par(&mut solver, &puzzle), expected, "{puzzle:?}");
        solver.limits.work = Some(10_000_000);
        assert_eq!(par(&mut solver, &disguise(&puzzle)), expected, "{puzzle:?}");
    }
}

#[test]
fn no_first_shot_of_a_hard_knot_leads_to_a_better_play() {
    for (puzzle, expected) in hard_knots() {
        assert_eq!(shots_found_after_first_shots(&puzzle), expected, "{puzzle:?}");
    }
}

/// A larger hand wins. Its plan is followed for as long as the knot's own hand has the balls, which
/// leads to the positions where a win is likeliest, and to chains that are short enough for the oracle.
#[test]
fn no_play_that_nearly_wins_an_impossible_knot_can_be_finished() {
    let (mut planner, mut finisher) = (quick_solver(), quick_solver());
    for (puzzle, _) in hard_knots().into_iter().filter(|(_, par)| par.is_none()) {
        let mut followed = 0;
        for (color, extra) in Color::all().flat_map(|color| [1, 2, 3].map(|extra| (color, extra))) {
            let mut hand = hand_in(&puzzle);
            hand.set_count(color, hand.count(color) + extra).unwrap();
            let mut easier = puzzle.clone();
            easier.supply = hand.into();
            shots_found(&mut planner, &easier);
            let (mut oracle, mut position) = Oracle::of(&puzzle);
            for &shot in planner.plan() {
                if !position.balls.contains(&shot.color) {
                    break;
                }
                position = oracle.play(&position, shot);
                let rest = rest_of(&puzzle, &position);
                assert_eq!(shots_found(&mut finisher, &rest), None, "{rest:?} from {puzzle:?}");
                assert!(!oracle.clears(&position, &[], size(2, 3)), "{rest:?} from {puzzle:?}");
                followed += 1;
            }
        }
        assert!(followed > 0, "no larger hand wins {puzzle:?}");
    }
}
