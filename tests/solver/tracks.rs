//! Chains with breaks. `Draw::any_rules` also draws them for every test against exhaustive search.

use zuma::{Chain, Color, ErrorKind, Goal, Hand, MatchLength, Method, Puzzle, Queue, Shot};

use crate::case_files;
use crate::check::{agrees_with_oracle, par, settled, solver};
use crate::draw::{Draw, hand_in, hand_of};
use crate::size::size;

fn joined(tracks: &[&[Color]]) -> Chain {
    Chain::new(&tracks.join(&Color::BREAK)).unwrap()
}

#[test]
fn break_stops_runs_and_cascades_and_never_pops() {
    let red = Color::from_letter('R').unwrap();
    for (before, slot, after) in [
        ("RR/YY", 2, "/YY"),
        ("RR/YY", 3, "RR/RYY"),
        ("R/R", 1, "RR/R"),
        ("YYRR/YY", 2, "YY/YY"),
        ("//RR//", 3, "////"),
        ("/", 1, "/R"),
    ] {
        let mut chain: Chain = before.parse().unwrap();
        chain.shoot(Shot::new(slot, red), MatchLength::default()).unwrap();
        assert_eq!(chain.to_string(), after);
    }
}

#[test]
fn breaks_are_not_balls_in_any_method() {
    for mut solver in [Method::Auto, Method::Astar, Method::Bfs].map(solver) {
        for (chain, hand, best) in
            [("RR/YY", "RY", (0, 2, 0)), ("///", "-", (0, 0, 0)), ("RR/YY//B", "R", (3, 1, 2))]
        {
            let mut puzzle = Puzzle::parse(chain, hand).unwrap();
            puzzle.goal = Goal::BestEffort;
            assert_eq!(settled(&mut solver, &puzzle), Some(best));
        }
    }
}

#[test]
fn break_cannot_be_held_or_shot() {
    let (red, mut hand) = (Color::from_letter('R').unwrap(), Hand::default());
    let mut chain: Chain = "RR".parse().unwrap();
    for (error, what) in [
        (hand.set_count(Color::BREAK, 1).err(), "a hand"),
        (Queue::new(&[red, Color::BREAK], 2, false).err(), "a queue"),
        (chain.shoot(Shot::new(0, Color::BREAK), MatchLength::default()).err(), "a shot"),
    ] {
        let error = error.unwrap();
        assert_eq!(error.kind(), ErrorKind::BadColor);
        assert!(error.to_string().starts_with(&format!("{what} cannot hold a break")), "{error}");
    }
    assert_eq!((hand.count(Color::BREAK), chain.len()), (0, 2));
}

#[test]
fn textbook_methods_answer_the_short_cases() {
    let cases = case_files::load("tracks");
    let is_short = |case: &&case_files::Case| case.shots.is_some_and(|shots| shots <= 4);
    for mut solver in [Method::Astar, Method::Bfs].map(solver) {
        assert!(cases.iter().filter(is_short).count() > 40);
        for case in cases.iter().filter(is_short) {
            assert_eq!(par(&mut solver, &case.puzzle), case.shots, "{:?}", case.puzzle);
        }
    }
}

#[test]
fn knots_beside_other_tracks_equal_exhaustive_search() {
    let (mut draw, mut solver) = (Draw::new(40), solver(Method::Auto));
    let (knots, pair) = (case_files::load("knots"), [draw.color(2); 2]);
    let mut solvable = 0;
    let count = size(36, 120);
    for i in 0..count {
        let mut puzzle =
            if i % 2 == 0 { draw.knot() } else { draw.mutate(&knots[i / 2].puzzle, 3) };
        let mut hand = hand_in(&puzzle);
        if i % 2 == 1 {
            hand.set_count(pair[0], hand.count(pair[0]) + 1).unwrap();
        }
        let other = &pair[..2 * (i % 2)];
        let tracks = if i % 4 < 2 { [other, &puzzle.chain] } else { [&puzzle.chain[..], other] };
        (puzzle.chain, puzzle.supply) = (joined(&tracks), hand.into());
        solvable += usize::from(agrees_with_oracle(&mut solver, &puzzle));
    }
    assert!(solvable > count / 6, "{solvable}");
}

#[test]
fn with_unlimited_balls_par_and_work_add_up_over_tracks() {
    let (mut draw, mut solver) = (Draw::new(41), solver(Method::Auto));
    let (knots, hand) = (case_files::load("knots"), "R*Y*B*G*W*P*".parse::<Hand>().unwrap());
    let (mut apart, mut whole) = (0, 0);
    for (i, knot) in knots.iter().enumerate() {
        let mut tracks: Vec<Chain> = (0..2 + i % 9).map(|_| draw.chain(i, 5, 3)).collect();
        tracks.insert(i % 3, knot.puzzle.chain.clone());
        let each = tracks.iter().map(|track| par(&mut solver, &Puzzle::new(track.clone(), hand)));
        let sum: Option<usize> = each.sum();
        let tracks: Vec<&[Color]> = tracks.iter().map(|track| &track[..]).collect();
        let puzzle = Puzzle::new(joined(&tracks), hand);
        assert_eq!(par(&mut solver, &puzzle), sum, "{puzzle:?}");
        apart += solver.solve(&puzzle).unwrap().work;
        let one_track = Puzzle::new(Chain::new(&tracks.concat()).unwrap(), hand);
        whole += solver.solve(&one_track).unwrap().work;
    }
    assert!(2 * apart < whole, "{apart} against {whole}");
}

#[test]
fn tight_hand_on_two_tracks_gives_the_best_of_its_divisions() {
    let (mut draw, mut solver) = (Draw::new(42), solver(Method::Auto));
    let mut solvable = 0;
    for i in 0..60 {
        let tracks = [draw.chain(8 + i % 13, 3, 3), draw.chain(6 + i % 17, 3, 3)];
        let balls = draw.balls(5 + i % 6, 3);
        let counts: Vec<_> =
            Color::all().take(3).map(|it| (it, hand_of(&balls).count(it))).collect();
        let mut divisions = vec![[Hand::default(); 2]];
        for &(color, count) in &counts {
            let with = |mut hands: [Hand; 2], first| {
                hands[0].set_count(color, first).unwrap();
                hands[1].set_count(color, count - first).unwrap();
                hands
            };
            let shares = |&hands| (0..=count).map(move |first| with(hands, first));
            divisions = divisions.iter().flat_map(shares).collect();
        }
        let total = |hands: &[Hand; 2]| -> Option<usize> {
            (0..2).map(|i| par(&mut solver, &Puzzle::new(tracks[i].clone(), hands[i]))).sum()
        };
        let best = divisions.iter().filter_map(total).min();
        let puzzle = Puzzle::new(joined(&[&tracks[0], &tracks[1]]), hand_of(&balls));
        assert_eq!(par(&mut solver, &puzzle), best, "{puzzle:?}");
        solvable += usize::from(best.is_some());
    }
    assert!((10..50).contains(&solvable), "{solvable}");
}
