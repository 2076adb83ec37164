//! The chain as it is about to be: with the flying balls landed, and the gaps closed.

use zuma::{Chain, FlyingBall, MatchLength, Shot};

use super::{color, courses, holding, see, see_under};
use crate::draw::Draw;
use crate::marbles::course::{BALL, path};
use crate::marbles::player::puzzle_of;
use crate::marbles::snapshot::{Snapshot, line_up};
use crate::marbles::{Game, Level};
use crate::oracle::{Oracle, Position};
use crate::size::size;

/// A ball so far below a slot of a row, that flies straight up.
fn toward(slot: usize, letter: &str, below: f32) -> FlyingBall {
    FlyingBall::new(color(letter), Snapshot::FRONT + 8.0 - slot as f32 * BALL, below, 0.0, -16.0)
}

fn after(text: &str, flying: &[FlyingBall]) -> String {
    see(&Snapshot { flying: flying.into(), ..Snapshot::row(text) }).chain
}

#[test]
fn flying_ball_lands_and_pops_as_a_shot_does() {
    assert_eq!(after("RYYRRB", &[toward(2, "G", 200.0)]), "RYGYRRB");
    assert_eq!(after("RYYRRB", &[toward(2, "Y", 200.0)]), "B");
    assert_eq!(after("RYYRRB", &[toward(9, "Y", 200.0)]), "RYYRRB");
    assert_eq!(after("RYYRRB", &[toward(2, "Y", -40.0)]), "RYYRRB");
}

#[test]
fn flying_balls_land_in_the_order_of_their_arrival() {
    let [yellow, green] =
        [("Y", 1), ("G", 2)].map(|(letter, slot)| move |below| toward(slot, letter, below));
    assert_eq!(after("RYYB", &[yellow(300.0), green(100.0)]).len(), 6);
    assert_eq!(after("RYYB", &[yellow(100.0), green(300.0)]).replace('G', ""), "RB");
}

#[test]
fn aim_at_a_ball_that_is_still_flying_names_none() {
    let sight = see(&Snapshot { flying: vec![toward(0, "G", 60.0)], ..Snapshot::row("RY") });
    assert_eq!((sight.chain.as_str(), sight.aim(0).ball), ("GRY", None));
    assert!((sight.aim(0).x - Snapshot::FRONT - 1.5 * BALL).abs() < 2.0, "{sight:?}");
}

#[test]
fn flying_ball_passes_over_a_tunnel_and_lands_on_the_track_behind() {
    let mut row = Snapshot::row("RYB");
    row.points.iter_mut().for_each(|point| point.is_hidden = true);
    row.points.extend(path(1, [[0.0, -100.0], [Snapshot::HOLE, -100.0]]));
    row.balls.extend(line_up("WPW", 1, Snapshot::FRONT));
    row.flying.push(toward(1, "G", 100.0));
    assert_eq!(see(&row).chain, "RYB/WGPW");
}

#[test]
fn ball_that_comes_out_of_a_tunnel_under_a_shot_stops_it() {
    let mut row = Snapshot::row("");
    row.points = path(0, [[0.0, 0.0], [600.0, 0.0], [Snapshot::HOLE, 0.0]]);
    row.points[0].is_hidden = true;
    // The shots pass 28 pixels behind the mouth, and are within reach of it from 19 ticks to 21.
    row.shooter.x = 571.0;
    row.shooter.slide_x = 1.0;
    row.flying.push(FlyingBall::new(color("G"), 572.0, 320.0, 0.0, -16.0));
    for (out_at, is_stopped) in [(19.6, true), (20.0, true), (20.4, true), (22.0, false)] {
        row.balls = line_up("R", 0, 600.0 - out_at);
        row.balls[0].speed = 1.0;
        assert_eq!(see(&row).chain == "RG", is_stopped, "{out_at}");
        let unshot = Snapshot { flying: Vec::new(), ..row.clone() };
        assert_eq!(see(&unshot).aims.is_empty(), is_stopped, "{out_at}");
    }
}

#[test]
fn gap_pops_only_if_it_is_closing() {
    let with = |change: fn(&mut Snapshot)| {
        let mut row = Snapshot::row("BYRR___RYYG");
        change(&mut row);
        see(&row).chain
    };
    assert_eq!(with(|_| ()), "BYRRRYYG");
    assert_eq!(with(|row| row.balls.iter_mut().for_each(|ball| ball.speed = 1.0)), "BYRRRYYG");
    assert_eq!(with(|row| row.balls[4..].iter_mut().for_each(|ball| ball.speed = 1.0)), "BG");
    assert_eq!(with(|row| row.balls[..4].iter_mut().for_each(|ball| ball.speed = -1.0)), "BG");
    assert_eq!(with(|row| row.balls[3].is_joining = true), "BG");
}

#[test]
fn popping_balls_are_gone_with_their_cascade_and_no_shot_is_aimed_at_them() {
    let mut row = Snapshot::row("BYYRRRYG");
    row.balls[3..6].iter_mut().for_each(|ball| ball.is_popping = true);
    let sight = see(&row);
    assert_eq!(sight.chain, "BG");
    assert!(sight.aims.iter().all(|aim| matches!(aim.ball, None | Some(0 | 7))), "{sight:?}");
    let mut longer = holding("R");
    longer.match_length = MatchLength::new(4).unwrap();
    assert_eq!(see_under(&longer, &row).chain, "BYYYG");
}

#[test]
fn nothing_pops_across_two_tracks() {
    let mut row = Snapshot::row("BRR");
    row.points.extend(path(1, [[0.0, -100.0], [Snapshot::HOLE, -100.0]]));
    row.balls.extend(line_up("RRB", 1, 400.0));
    row.balls.iter_mut().for_each(|ball| ball.is_joining = true);
    assert_eq!(see(&row).chain, "BRR/RRB");
}

#[test]
fn view_shows_what_a_shot_leaves_at_every_moment_until_the_game_has_caught_up() {
    let (mut draw, mut cascades) = (Draw::new(60), 0);
    for seed in 0..size(24, 120) {
        let course = courses()[seed % 4].clone();
        let level = Level { colors: 2, balls: 16, coming: 0, ..Level::new(course, 0.5) };
        let mut game = Game::new(&level, seed as u64);
        let puzzle = puzzle_of(&game);
        let mut aims = see_under(&puzzle, &game.snapshot()).aims;
        aims.retain(|aim| aim.slot.is_some());
        aims.sort_by(|one, other| other.tolerance.total_cmp(&one.tolerance));
        let aim = aims[draw.between(0, aims.len() / 2)];
        let start = Position { chain: game.chain(), balls: game.held.into() };
        let end = Oracle::of(&puzzle).0.play(&start, Shot::new(aim.slot.unwrap(), game.held[0]));
        let expected = Chain::new(&end.chain).unwrap().to_string();
        game.fire(&aim);
        let mut is_pulled = false;
        for tick in 0..400 {
            if tick < 120 && tick % 3 == seed % 3 {
                assert_eq!(see_under(&puzzle, &game.snapshot()).chain, expected, "{seed}, {tick}");
            }
            game.tick();
            is_pulled |= game.marbles().any(|(_, marble)| marble.pull > 0.0);
        }
        assert_eq!(game.chain(), end.chain, "seed {seed}");
        cascades += usize::from(is_pulled);
    }
    assert!(cascades >= 3, "only {cascades} shots made a gap close");
}
