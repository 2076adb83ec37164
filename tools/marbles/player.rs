//! The glue between the game and the library, and whole levels played through it.

use zuma::{Aim, Allowance, Chain, Feed, Puzzle, Queue, Shot, Solver, Task, TrackBall};

use super::course::{BALL, length};
use super::{Game, Level};

/// A player that has not won by now never will.
const MOST_TICKS: u32 = 60_000;

/// How a player chooses its shot.
#[derive(Clone, Copy)]
pub enum Choice {
    Advice,
    /// From the position that the view shows.
    By(fn(&Puzzle) -> Shot),
}

pub struct Player {
    pub solver: Solver,
    pub choice: Choice,
    /// Whether it tells the library where the balls will be, from a copy of the game that it plays forward.
    pub predicts: bool,
}

/// How some levels went.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub wins: usize,
    /// The mean over the levels that were won.
    pub shots: f64,
    /// The share of all shots that left another chain than they were meant to.
    pub misses: f64,
}

/// The rules, the held balls and the feed.
pub fn puzzle_of(game: &Game) -> Puzzle {
    let Level { speed, interval, recoil, .. } = game.level;
    let mut puzzle = Puzzle::new(Chain::default(), Queue::new(&game.held, 2, false).unwrap());
    let [per_shot, recoil] = [interval, recoil].map(|ticks| speed * ticks as f32 / BALL);
    let feed = |coming: usize| Feed::new(Some(per_shot), Some(coming as u32), recoil).unwrap();
    puzzle.feed = game.tracks.iter().map(|track| feed(track.coming.len())).collect();
    puzzle
}

/// Notes in each ball where a copy of the game has it when a shot could first be as far out.
pub fn predict(game: &Game, balls: &mut [TrackBall]) {
    let (mut copy, course) = (game.clone(), &game.level.course);
    let shooter = &course.shooter;
    let ids: Vec<u32> = game.marbles().map(|(_, marble)| marble.id).collect();
    for tick in 1..=(600.0 / shooter.speed) as u32 {
        copy.tick();
        let flown = shooter.muzzle + shooter.speed * (tick as f32 - shooter.delay);
        for (track, marble) in copy.marbles() {
            let Some([[x, y], _]) = course.place(track, marble.along) else { continue };
            let distance = if shooter.dy == 0.0 {
                length([x - shooter.x, y - shooter.y])
            } else {
                shooter.y - y
            };
            let own = ids.iter().position(|&id| id == marble.id).map(|index| &mut balls[index]);
            if let Some(ball) =
                own.filter(|ball| ball.future_time == 0.0 && distance - BALL <= flown)
            {
                ball.future_time = tick as f32;
                ball.future_along = marble.along;
            }
        }
    }
}

/// The game just before each of so many shots, of a player who aims at any ball of its color. So these do
/// not change when advice does.
pub fn moments(level: &Level, count: usize) -> Vec<Game> {
    let (mut solver, mut game) = (Solver::new().unwrap(), Game::new(level, 0));
    let mut moment = |shot: usize| {
        if game.is_lost() || game.marbles().count() == 0 {
            game = Game::new(level, shot as u64);
        }
        let before = game.clone();
        solver.start_on(Task::View, &puzzle_of(&game), &game.snapshot().field().unwrap()).unwrap();
        solver.step(Allowance::default()).unwrap();
        let aims = solver.view().unwrap().aims();
        let is_own = |aim: &&Aim| {
            aim.ball
                .and_then(|ball| game.marbles().nth(ball))
                .is_some_and(|(_, it)| it.color == game.held[0])
        };
        if let Some(aim) = aims.iter().cycle().skip(7 * shot).take(aims.len()).find(is_own) {
            game.fire(aim);
        }
        (0..level.interval).for_each(|_| game.tick());
        before
    };
    (0..count).map(&mut moment).collect()
}

impl Player {
    pub fn new(choice: Choice) -> Self {
        Self { solver: Solver::new().unwrap(), choice, predicts: false }
    }

    /// The shot to make now, if any.
    pub fn decide(&mut self, game: &Game) -> Option<(Shot, Aim)> {
        let mut snapshot = game.snapshot();
        if self.predicts {
            predict(game, &mut snapshot.balls);
        }
        let (field, mut puzzle) = (snapshot.field().unwrap(), puzzle_of(game));
        let task = if let Choice::Advice = self.choice { Task::Advise } else { Task::View };
        self.solver.start_on(task, &puzzle, &field).unwrap();
        let report = self.solver.step(Allowance::default()).unwrap();
        let Choice::By(choose) = self.choice else { return report.hint.zip(report.aim) };
        let view = self.solver.view().filter(|view| view.mask().contains(&true))?;
        puzzle.chain = Chain::new(view.chain()).unwrap();
        puzzle.mask = view.mask().to_vec();
        let shot = choose(&puzzle);
        Some((shot, view.aim(shot).unwrap()))
    }

    /// Plays to the end.
    pub fn finish(&mut self, mut game: Game) -> Game {
        let mut ready_at = 0;
        for tick in 0..MOST_TICKS {
            if game.is_won() || game.is_lost() {
                break;
            }
            if let Some((shot, aim)) = (tick >= ready_at).then(|| self.decide(&game)).flatten() {
                if shot.color != game.held[0] {
                    game.held.reverse();
                }
                game.fire(&aim);
                ready_at = tick + game.level.interval;
            }
            game.tick();
        }
        game
    }

    pub fn play(&mut self, level: &Level, levels: u64) -> Tally {
        let games: Vec<_> = (0..levels).map(|seed| self.finish(Game::new(level, seed))).collect();
        let won = || games.iter().filter(|game| game.is_won());
        let [shots, misses] = [|game: &Game| game.shots, |game: &Game| game.misses]
            .map(|count| games.iter().map(count).sum::<usize>() as f64);
        let wins = won().count();
        let won_shots = won().map(|game| game.shots).sum::<usize>() as f64;
        Tally { wins, shots: won_shots / wins as f64, misses: misses / shots }
    }
}
