//! Advice under other cascades, and with wilds, bombs, blasts and sweeps.

use zuma::{Allowance, Cascade, Chain, Color, Feed, Puzzle, Queue, Radius, Solver, Stop, Task};

use super::{advised, adviser, scores, shooter};
use crate::arcade::{Level, Scene, greedy, play};

#[test]
fn advice_wins_more_than_a_greedy_player_and_in_fewer_shots() {
    for scene in
        [Scene::CASCADE_OFF, Scene::CASCADE_EITHER, Scene::BOMBS, Scene::WILDS, Scene::BLASTS]
    {
        let ((won, shots), (others, plain)) =
            (play(scene, 12, adviser(40_000)), play(scene, 12, greedy));
        assert!(won >= others && shots < plain, "{won} in {shots}, {others} in {plain}: {scene:?}");
    }
}

#[test]
fn knowing_the_rule_saves_shots() {
    let still = Scene { colors: 5, length: 60, ..Scene::PLAIN };
    let cascades = [Cascade::Off, Cascade::Either].map(|cascade| Scene { cascade, ..still });
    for scene in cascades.into_iter().chain([Scene { bombs: 0.08, ..still }]) {
        let mut advise = adviser(60_000);
        let told = play(scene, 100, &mut advise).1;
        let untold = play(scene, 100, |puzzle| {
            let balls: Vec<_> = puzzle.chain.iter().map(|ball| ball.without_bomb()).collect();
            advise(&Puzzle::new(Chain::new(&balls).unwrap(), puzzle.supply.clone()))
        });
        assert!(told < untold.1, "{told} against {untold:?}: {scene:?}");
    }
}

#[test]
fn each_special_ball_goes_where_it_does_most() {
    assert_eq!(advised(&shooter("WPGGRRYYGWB", "?")), "WPWB");
    assert_eq!(advised(&shooter("WRRBRYYBYGP", "~")), "WGP");
    let mut puzzle = shooter("PWRRYBGRCP", "!");
    puzzle.radius = Radius::new(1).unwrap();
    assert_eq!(advised(&puzzle), "PWCP");
}

#[test]
fn sweeps_of_one_color_have_one_score() {
    let puzzle = shooter("RYR!BGRYB?G", "~");
    let scores = scores(&puzzle);
    let color = |index: usize| puzzle.chain[scores[index].shot.slot.unwrap()].without_bomb();
    assert_eq!(scores.len(), puzzle.chain.len() - 1);
    for (one, other) in (0..scores.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
        assert_eq!(scores[one].score == scores[other].score, color(one) == color(other));
    }
}

#[test]
fn odds_of_special_balls_are_per_cent_only_where_colors_have_none() {
    let with = |odds: u32, special_odds| {
        let mut puzzle = shooter("RRYBGGYBRWWYB", "YG");
        puzzle.odds[..5].fill(odds);
        puzzle.special_odds = special_odds;
        scores(&puzzle)
    };
    assert_ne!(with(0, [0, 0, 0]), with(0, [0, 20, 0]));
    assert_ne!(with(0, [0, 20, 0]), with(0, [0, 40, 0]));
    assert_eq!(with(0, [50, 50, 0]), with(0, [400, 400, 0]));
    assert_eq!(with(1, [0, 1, 0]), with(8, [0, 8, 0]));
}

#[test]
fn sweep_that_pulls_on_two_tracks_holds_back_both_feeds() {
    let mut puzzle = shooter("GYRYGG/BWRWBB", "~");
    puzzle.room = vec![0, 0];
    puzzle.feed = vec![Feed::new(Some(4.0), None, 4.0).unwrap(); 2];
    let safe = scores(&puzzle).into_iter().filter(|it| it.score < 1000.0);
    assert!(safe.map(|it| it.shot.slot).eq([Some(2), Some(9)]));
}

#[test]
fn longest_chain_has_an_early_hint_with_any_special_ball() {
    let scene = Scene { colors: 6, length: Puzzle::MAX_BALLS, bombs: 0.04, ..Scene::PLAIN };
    let mut solver = Solver::new().unwrap();
    for special in Color::SPECIALS {
        let mut puzzle = Level::new(scene, 0).puzzle();
        puzzle.supply = Queue::new(&[Color::default(), special], 2, false).unwrap().into();
        solver.start(Task::Advise, &puzzle).unwrap();
        let early = solver.step(Allowance::work(100_000)).unwrap();
        assert!(early.stop == Stop::Paused && early.hint.is_some());
        assert_eq!(solver.step(Allowance::default()).unwrap().stop, Stop::Done);
    }
}
