//! What advice makes of a feed that it is told.

use zuma::{Allowance, Feed, Hand, Puzzle, Solver, Stop, Task};

use super::plays::lengths;
use super::{adviser, scores, shooter};
use crate::arcade::{Level, Motion, Scene, Told, greedy, play, pulled_track};
use crate::check::finish;
use crate::draw::Draw;

fn telling(scene: Scene, told: Told) -> Scene {
    Scene { motion: scene.motion.map(|motion| Motion { told, ..motion }), ..scene }
}

fn feed(per_shot: f32, coming: Option<u32>, recoil: f32) -> Feed {
    Feed::new(Some(per_shot), coming, recoil).unwrap()
}

#[test]
fn told_recoil_wins_levels_that_are_otherwise_lost() {
    let wins = |told| play(telling(Scene::RECOIL, told), 30, adviser(30_000)).0;
    let [nothing, pace, all] = [Told::Nothing, Told::Pace, Told::All].map(wins);
    let by_greedy = play(Scene::RECOIL, 30, greedy).0;
    assert!(by_greedy < nothing && nothing < pace.min(all), "{by_greedy} {nothing} {pace} {all}");
}

#[test]
fn told_feeds_win_more_on_two_tracks() {
    let motion = Scene::TWO_TRACKS.motion.map(|it| Motion { feed: 3.0, recoil: 6.0, ..it });
    let scene = Scene { motion, ..Scene::TWO_TRACKS };
    let [nothing, all] =
        [Told::Nothing, Told::All].map(|told| play(telling(scene, told), 30, adviser(30_000)).0);
    assert!(nothing < all, "{nothing} against {all}");
}

#[test]
fn pulls_are_sought_where_room_is_short_and_a_recoil_gains_it() {
    let pulls = |room, feed: Feed| {
        let mut advise = adviser(30_000);
        let is_pull = |&seed: &u64| {
            let mut puzzle = Level::new(Scene { colors: 5, ..Scene::PLAIN }, seed).puzzle();
            puzzle.room = vec![room];
            puzzle.feed = vec![feed];
            pulled_track(&puzzle.chain, advise(&puzzle), puzzle.match_length).is_some()
        };
        (0..200).filter(is_pull).count()
    };
    let urgent = pulls(10, feed(8.0, None, 12.0));
    let others = [
        pulls(10, feed(3.0, None, 0.0)),
        pulls(5000, feed(8.0, None, 12.0)),
        pulls(10, feed(8.0, Some(0), 12.0)),
    ];
    assert!(others.iter().all(|&other| other < urgent), "{urgent} against {others:?}");
}

#[test]
fn track_that_is_fed_comes_before_one_that_has_stopped() {
    let mut puzzle = shooter("BRRG/BRRG", "RY");
    puzzle.room = vec![5, 5];
    for (coming, slots) in [([0, 50], 5..10), ([50, 0], 0..5)] {
        puzzle.feed = coming.map(|balls| feed(3.0, Some(balls), 0.0)).into();
        assert!(slots.contains(&adviser(0)(&puzzle).slot.unwrap()), "{coming:?}");
    }
}

#[test]
fn feed_that_tells_nothing_changes_nothing() {
    for seed in 0..5 {
        let mut puzzle = Level::new(Scene::TWO_TRACKS, seed).puzzle();
        let untold = scores(&puzzle);
        puzzle.feed = vec![Feed::default(), Feed::new(None, Some(Hand::UNLIMITED), 0.0).unwrap()];
        assert_eq!(scores(&puzzle), untold);
    }
}

#[test]
fn any_feed_gives_finite_scores_and_the_same_in_steps() {
    let (mut draw, mut solver) = (Draw::new(65), Solver::new().unwrap());
    let amounts = [0.0, f32::MIN_POSITIVE / 4.0, 1e-4, 0.5, 4.4, 30.0, Feed::MAX_BALLS];
    let counts = [0, 1, 7, 60, 65_535, 65_536, Hand::UNLIMITED - 1, Hand::UNLIMITED];
    for i in 0..600 {
        let mut puzzle: Puzzle = draw.any_rules(4);
        if draw.one_in(3) {
            let length = draw.between(20, 120);
            let chain = draw.chain(length, 5, 3);
            puzzle = Puzzle::new(draw.with_breaks(&chain, 3), puzzle.supply);
        }
        for _ in lengths(&puzzle.chain) {
            let [per_shot, recoil] = [(); 2].map(|()| amounts[draw.between(0, amounts.len() - 1)]);
            let [coming, room] = [(); 2].map(|()| counts[draw.between(0, counts.len() - 1)]);
            let per_shot = Some(per_shot).filter(|_| !draw.one_in(4));
            puzzle.feed.push(Feed::new(per_shot, Some(coming), recoil).unwrap());
            puzzle.room.extend(Some(room).filter(|_| i % 8 > 0));
        }
        solver.effort = 1 << (i % 18);
        let report = finish(&mut solver, Task::Advise, &puzzle);
        let whole = solver.scores().to_vec();
        assert!(whole.iter().all(|it| it.score.is_finite() && it.score >= 0.0), "{puzzle:?}");
        let of_hint = whole.iter().find(|it| Some(it.shot) == report.hint);
        assert_eq!(of_hint.map(|it| it.score), whole.first().map(|_| 0.0), "{puzzle:?}");

        solver.start(Task::Advise, &puzzle).unwrap();
        while solver.step(Allowance::work(700)).unwrap().stop == Stop::Paused {}
        assert_eq!(solver.scores(), whole, "{puzzle:?}");
    }
}

#[test]
fn bad_feed_is_refused_by_name() {
    for balls in [f32::NAN, f32::INFINITY, -0.5, Feed::MAX_BALLS + 1.0] {
        assert!(Feed::new(Some(balls), None, 0.0).unwrap_err().to_string().contains("a feed"));
        assert!(Feed::new(None, None, balls).unwrap_err().to_string().contains("a recoil"));
    }
    let (mut puzzle, mut solver) = (shooter("RR/YY", "RY"), Solver::new().unwrap());
    puzzle.feed = vec![Feed::default()];
    let error = solver.start(Task::Advise, &puzzle).unwrap_err().to_string();
    assert!(error.contains("the feed needs one entry"), "{error}");
}
