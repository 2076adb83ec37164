//! The room that a view measures on each track.

use zuma::{Color, Solver, Task};

use super::{courses, finish_on, holding, see};
use crate::marbles::course::BALL;
use crate::marbles::snapshot::Snapshot;
use crate::marbles::track::Marble;
use crate::marbles::{Game, Level};

#[test]
fn room_is_the_most_balls_that_the_game_can_add_without_losing() {
    for (seed, course) in (0..).zip(courses()) {
        let game = Game::new(&Level { coming: 0, ..Level::new(course, 0.0) }, seed);
        let room = see(&game.snapshot()).room;
        assert_eq!(room.len(), game.tracks.len());
        for (track, room) in room.into_iter().enumerate() {
            let mut game = game.clone();
            for added in 0..=room {
                assert!(!game.is_lost(), "after {added} of {room}");
                let marble = Marble::new(0, Color::new(6 + added as u8 % 2).unwrap(), 0.0);
                game.tracks[track].insert(0, true, marble);
                (0..12).for_each(|_| game.tick());
            }
            assert!(game.is_lost(), "{room}");
        }
    }
}

#[test]
fn gaps_and_balls_that_will_pop_take_no_room() {
    let ahead = ((Snapshot::HOLE - Snapshot::FRONT) / BALL) as u32;
    assert_eq!(see(&Snapshot::row("RYBG")).room, [ahead]);
    assert_eq!(see(&Snapshot::row("RY___BG")).room, [ahead + 3]);
    let mut row = Snapshot::row("BRYYYRRG");
    row.balls[2..5].iter_mut().for_each(|ball| ball.is_popping = true);
    assert_eq!(see(&row).room, [ahead + 6]);
}

#[test]
fn track_that_is_past_its_hole_has_no_room() {
    let mut row = Snapshot::row("RYBG");
    row.balls.iter_mut().for_each(|ball| ball.along += 600.0);
    assert_eq!(see(&row).room, [0]);
}

#[test]
fn room_of_the_puzzle_overrides_that_of_the_view() {
    let (row, mut solver) = (Snapshot::row("RRYBBGYYRBGGRYB"), Solver::new().unwrap());
    let mut scores = |room: &[u32]| {
        let mut puzzle = holding("RG");
        puzzle.room = room.into();
        solver.trim();
        finish_on(&mut solver, Task::Advise, &puzzle, &row);
        solver.scores().to_vec()
    };
    assert_eq!(scores(&[]), scores(&see(&row).room));
    assert_ne!(scores(&[]), scores(&[0]));
}
