//! Advice: how well it plays, what it heeds, and what it never claims.

mod feed;
mod known;
mod pieces;
mod plays;

use zuma::{
    Allowance, Color, Feed, Hand, MoveScore, Outcome, Puzzle, Queue, Shot, Solver, Stop, Task,
};

use crate::arcade::{Level, Motion, Scene, greedy, play};
use crate::check::finish;
use crate::draw::Draw;
use crate::expectation::{self, Optimum};
use crate::oracle::Oracle;
use crate::size::size;

fn adviser(effort: u64) -> impl FnMut(&Puzzle) -> Shot {
    let mut solver = Solver::new().unwrap();
    solver.effort = effort;
    move |puzzle| finish(&mut solver, Task::Advise, puzzle).hint.unwrap()
}

fn shooter(chain: &str, balls: &str) -> Puzzle {
    Puzzle::new(chain.parse().unwrap(), Queue::parse(balls, 2, false).unwrap())
}

fn scores(puzzle: &Puzzle) -> Vec<MoveScore> {
    let mut solver = Solver::new().unwrap();
    finish(&mut solver, Task::Advise, puzzle);
    solver.scores().to_vec()
}

/// The chain after the hint.
fn advised(puzzle: &Puzzle) -> String {
    let mut chain = puzzle.chain.clone();
    chain.shoot(adviser(0)(puzzle), puzzle.rules()).unwrap();
    chain.to_string()
}

#[test]
fn every_legal_shot_has_a_score_and_nothing_is_claimed() {
    check_scores(50, |draw| draw.any_rules(4));
}

#[test]
fn every_legal_shot_has_a_score_with_any_pieces_and_any_odds_of_them() {
    check_scores(51, |draw| {
        let mut puzzle = draw.any_pieces(4);
        if draw.one_in(2) {
            puzzle.special_odds = [0; 3].map(|_| [0, 0, 1, 40, u32::MAX][draw.between(0, 4)]);
        }
        if draw.one_in(3) {
            let feed = Feed::new(Some(draw.between(0, 5) as f32), None, 4.0).unwrap();
            puzzle.feed = vec![feed; plays::lengths(&puzzle.chain).count()];
        }
        puzzle
    });
}

fn check_scores(seed: u64, puzzle: fn(&mut Draw) -> Puzzle) {
    let (mut draw, mut solver) = (Draw::new(seed), Solver::new().unwrap());
    for i in 0..1500 {
        let mut puzzle = puzzle(&mut draw);
        if draw.one_in(2) {
            let tracks = puzzle.chain.split(|&ball| ball == Color::BREAK);
            puzzle.room = tracks.map(|_| draw.between(0, 4) as u32).collect();
        }
        if draw.one_in(2) {
            puzzle.odds = std::array::from_fn(|_| [0, 0, 1, 7, u32::MAX][draw.between(0, 4)]);
        }
        solver.effort = 1 << (i % 18);
        let report = finish(&mut solver, Task::Advise, &puzzle);
        let claims = (report.outcome, report.shots, report.lower_bound, report.balls_left);
        assert_eq!((claims, solver.plan()), ((Outcome::Unknown, None, 0, None), &[][..]));

        let (oracle, start) = Oracle::of(&puzzle);
        let mut legal = oracle.shots(&start, &puzzle.mask);
        legal.retain(|_| start.balls_left() > 0);
        let listed = solver.scores().iter().map(|it| (it.shot.slot, it.shot.color));
        assert!(listed.eq(legal.iter().map(|it| (it.slot, it.color))), "{puzzle:?}");
        let of_hint = solver.scores().iter().find(|it| Some(it.shot) == report.hint);
        assert_eq!(of_hint.map(|it| it.score), legal.first().map(|_| 0.0), "{puzzle:?}");
        for &MoveScore { shot, score, .. } in solver.scores() {
            assert!(score.is_finite() && score >= 0.0, "{puzzle:?}");
            let clears = oracle.play(&start, shot).balls_left() == 0 && puzzle.feed.is_empty();
            assert!(score == 0.0 || !clears, "{puzzle:?}");
        }
    }
}

#[test]
fn useful_ball_is_not_thrown_away() {
    let mut puzzle = shooter("RYBG", "RY");
    puzzle.supply = Queue::parse("RY", 2, true).unwrap().into();
    assert_eq!(advised(&puzzle).len(), 5);
}

#[test]
fn harmful_ball_is_thrown_away() {
    let mut puzzle = shooter("RRYYRR", "B");
    puzzle.supply = Queue::parse("B", 1, true).unwrap().into();
    assert_eq!(adviser(0)(&puzzle).slot, None);
}

#[test]
fn full_track_is_popped_even_where_that_costs_shots() {
    let mut puzzle = shooter("YYBBRGGBY", "RG");
    let roomy = advised(&puzzle);
    puzzle.room = vec![0];
    assert_eq!(advised(&puzzle), "YYBBRBY");
    puzzle.room = vec![Hand::UNLIMITED];
    assert_eq!(advised(&puzzle), roomy);

    let mut puzzle = shooter("BBRRGGRBB", "RB");
    puzzle.room = vec![0];
    assert!(advised(&puzzle).len() < puzzle.chain.len());
    let overflowing =
        scores(&puzzle).into_iter().find(|it| it.shot == Shot::new(0, puzzle.chain[2]));
    assert!(overflowing.unwrap().score == 1000.0);
}

#[test]
fn hint_overflows_no_track_while_another_has_room() {
    let mut advise = adviser(200_000);
    for seed in 0..60 {
        let scene =
            Scene { tracks: 2, length: 3 + seed % 8, match_length: 3 + seed % 3, ..Scene::PLAIN };
        let mut puzzle = Level::new(Scene { window: 1 + seed % 2, ..scene }, seed as u64).puzzle();
        puzzle.room = vec![1, 0];
        let hint = advise(&puzzle);
        puzzle.chain.shoot(hint, puzzle.match_length).unwrap();
        let second = puzzle.chain.rsplit(|&ball| ball == Color::BREAK).next().unwrap();
        assert!(second.len() <= scene.length, "{puzzle:?}");
    }
}

#[test]
fn nearly_full_track_gets_a_pop_at_any_effort() {
    for (seed, effort) in (0..90).zip([1, 100_000, 1_000_000].into_iter().cycle()) {
        let mut puzzle = Level::new(Scene { colors: 5, length: 40, ..Scene::PLAIN }, seed).puzzle();
        puzzle.room = vec![1 + seed as u32 % 2];
        let pops = |shot| puzzle.chain.events(shot, puzzle.match_length).unwrap().count() > 1;
        assert_eq!(pops(adviser(effort)(&puzzle)), pops(greedy(&puzzle)), "{puzzle:?}");
    }
}

#[test]
fn cascade_longer_than_any_group_is_taken() {
    assert!(advised(&shooter(&"RRYY".repeat(255), "RY")).len() < 100);
}

#[test]
fn track_with_less_room_comes_first() {
    let mut puzzle = shooter("BRRG/BRRG", "RR");
    puzzle.room = vec![2, 40];
    assert_eq!(advised(&puzzle), "BG/BRRG");
    puzzle.room = vec![Hand::UNLIMITED, 2];
    assert_eq!(advised(&puzzle), "BRRG/BG");
}

#[test]
fn odds_of_the_coming_colors_save_shots() {
    let scene = Scene { length: 30, discard: true, odds: [4, 4, 1, 1, 0, 0, 0, 0], ..Scene::PLAIN };
    let mut advise = adviser(100_000);
    let told = play(scene, 100, &mut advise).1;
    let untold = play(scene, 100, |puzzle| {
        let mut puzzle = puzzle.clone();
        puzzle.odds = [1, 1, 1, 1, 0, 0, 0, 0];
        advise(&puzzle)
    });
    assert!(told < 0.97 * untold.1, "{told} against {untold:?}");
}

#[test]
fn known_balls_beyond_the_window_save_shots() {
    let scene = Scene { length: 40, ..Scene::PLAIN };
    let [two, six] = [2, 6].map(|known| play(Scene { known, ..scene }, 120, adviser(200_000)).1);
    assert!(six < 0.97 * two, "{six} against {two}");
}

#[test]
fn advice_beats_a_greedy_player_under_every_rule() {
    let still = Scene { colors: 5, length: 70, ..Scene::PLAIN };
    for scene in [
        still,
        Scene { discard: true, ..still },
        Scene { window: 1, known: 1, ..still },
        Scene { window: 4, known: 4, ..still },
        Scene { match_length: 4, ..still },
        Scene { match_length: 5, colors: 3, ..still },
        Scene { tracks: 8, length: 12, ..still },
    ] {
        let ((won, shots), (_, plain)) =
            (play(scene, 15, adviser(60_000)), play(scene, 15, greedy));
        assert!(won == 15 && shots < 0.8 * plain, "{won} in {shots} against {plain}: {scene:?}");
    }
}

#[test]
fn advice_wins_moving_levels_that_a_greedy_player_loses() {
    for scene in [Scene::MOVING, Scene::TWO_TRACKS] {
        let ((won, shots), (others, plain)) =
            (play(scene, 15, adviser(40_000)), play(scene, 15, greedy));
        assert!(won == 15 && others < 14 && shots < 0.8 * plain, "{won} and {others}: {scene:?}");
    }
}

#[test]
fn more_effort_comes_nearer_to_the_best_expected_shots() {
    let (mut optimum, mut best, mut means) = (Optimum::default(), 0.0, [0.0; 2]);
    for seed in 0..size(4, 8) {
        let chain =
            Level::new(Scene { colors: 3, length: 12, ..Scene::PLAIN }, seed).puzzle().chain;
        best += optimum.shots(&chain, 1);
        for (mean, effort) in means.iter_mut().zip([1, 200_000]) {
            *mean += expectation::of_player(&chain, adviser(effort));
        }
    }
    let [quick, long] = means.map(|mean| mean / best);
    assert!((0.99..1.01).contains(&long) && long < quick && quick < 1.1, "{quick} and {long}");
}

#[test]
fn expected_shots_equal_those_worked_out_on_paper() {
    // One pair goes at once. Only its other color is then drawn, so the second goes too.
    let chain = "RRYY".parse().unwrap();
    assert_eq!(Optimum::default().shots(&chain, 1), 2.0);
    assert_eq!(expectation::of_player(&chain, greedy), 2.0);
    // A yellow clears this. One time in four there are two reds, and the first goes on the right. If the
    // next ball is red too, a pair pops, and the two that are left take a shot each.
    let (chain, two_reds) = ("RRYYR".parse().unwrap(), 1.0 + 0.5 * 1.0 + 0.5 * 3.0);
    assert_eq!(Optimum::default().shots(&chain, 0), 0.75 + 0.25 * two_reds);
}

#[test]
fn longest_chain_has_a_sensible_hint_within_100_000_units_and_a_better_one_later() {
    let mut solver = Solver::new().unwrap();
    let scene = Scene { colors: 6, length: Puzzle::MAX_BALLS, window: 4, known: 4, ..Scene::PLAIN };
    for seed in 0..6 {
        let mut puzzle = Level::new(scene, seed).puzzle();
        if seed == 0 {
            puzzle.chain = "RRYY".repeat(256).parse().unwrap();
            puzzle.supply = "RYBGWPOC".parse::<Hand>().unwrap().into();
        }
        solver.start(Task::Advise, &puzzle).unwrap();
        let early = solver.step(Allowance::work(100_000)).unwrap();
        let pops =
            puzzle.chain.events(early.hint.unwrap(), puzzle.match_length).unwrap().count() - 1;
        assert!(early.stop == Stop::Paused && pops > 0);
        let glances = solver.scores().to_vec();
        let done = solver.step(Allowance::default()).unwrap();
        assert!(done.stop == Stop::Done && done.work < 3_000_000 && solver.scores() != glances);
    }
}

#[test]
fn long_known_queue_does_not_lure_a_moving_track_into_an_overflow() {
    let motion = Scene::MOVING.motion.map(|it| Motion { fed: 100, capacity: 65, ..it });
    let wins = |known| play(Scene { known, motion, ..Scene::MOVING }, 10, adviser(0)).0;
    assert!(wins(30) >= wins(2));
}
