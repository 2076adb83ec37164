//! What advice makes of the known balls, held against a search of every play.

use std::collections::HashMap;

use zuma::{Chain, Color, Goal, Hand, MatchLength, MoveScore, Puzzle, Queue, Shot, Solver, Task};

use crate::check::finish;
use crate::draw::{Draw, hand_of};
use crate::oracle::{Oracle, Position};
use crate::plant::Planted;
use crate::size::size;

/// What the best play that starts with some shot comes to.
#[derive(Clone, Copy, Debug, Default)]
struct Fate {
    clears_in: Option<usize>,
    /// The shots that overflow nothing, or `usize::MAX` if it survives.
    lasts: usize,
}

struct Search {
    oracle: Oracle,
    start: Position,
    window: usize,
    capacities: Vec<usize>,
    odds: [u32; 8],
    seen: HashMap<Position, Fate>,
}

fn lengths(chain: &[Color]) -> impl Iterator<Item = usize> {
    chain.split(|&ball| ball == Color::BREAK).map(<[Color]>::len)
}

impl Search {
    fn of(puzzle: &Puzzle) -> Self {
        let (oracle, start) = Oracle::of(puzzle);
        let room = |track: usize| puzzle.room.get(track).map_or(1000, |&room| room as usize);
        let capacities = lengths(&start.chain).enumerate().map(|(i, it)| it + room(i)).collect();
        let window = match &puzzle.supply {
            zuma::Supply::Queue(queue) => queue.window(),
            _ => start.balls.len(),
        };
        Self { oracle, start, window, capacities, odds: puzzle.odds, seen: HashMap::new() }
    }

    fn room(&self, position: &Position) -> Option<usize> {
        let tracks = self.capacities.iter().zip(lengths(&position.chain));
        tracks.map(|(capacity, balls)| capacity.checked_sub(balls)).sum()
    }

    fn is_redrawn(&self, position: &Position, ball: Color) -> bool {
        self.odds == [0; 8] && !position.chain.contains(&ball)
    }

    fn fate(&mut self, position: &Position, shot: Shot) -> Fate {
        let next = self.oracle.play(position, shot);
        let Some(room) = self.room(&next) else { return Fate::default() };
        if next.balls_left() == 0 {
            return Fate { clears_in: Some(1), lasts: usize::MAX };
        }
        if let Some(&fate) = self.seen.get(&next) {
            return fate;
        }
        let mut ready = next.balls.iter().take(self.window);
        let is_unknown = ready.any(|&ball| self.is_redrawn(&next, ball));
        let survives = next.balls.is_empty() || (is_unknown && room > 0);
        let mut best = Fate { clears_in: None, lasts: if survives { usize::MAX } else { 1 } };
        for shot in self.oracle.shots(&next, &[]) {
            if shot.slot.is_none() || !self.is_redrawn(&next, shot.color) {
                let Fate { clears_in, lasts } = self.fate(&next, shot);
                best.clears_in = best.clears_in.into_iter().chain(clears_in.map(|it| it + 1)).min();
                best.lasts = best.lasts.max(lasts.saturating_add(1));
            }
        }
        self.seen.insert(next, best);
        best
    }

    /// Whether so many shots, this one first, clear the chain whatever is drawn.
    fn always_clears(&self, position: &Position, shot: Shot, shots: usize) -> bool {
        let mut next = self.oracle.play(position, shot);
        next.balls.resize(next.balls.len().max(self.window), Color::BREAK);
        self.room(&next).is_some()
            && (next.balls_left() == 0 || (shots > 1 && self.clears_after_draws(&next, shots - 1)))
    }

    fn clears_after_draws(&self, position: &Position, shots: usize) -> bool {
        let is_drawn = |&ball: &Color| ball == Color::BREAK || self.is_redrawn(position, ball);
        let Some(place) = position.balls.iter().take(self.window).position(is_drawn) else {
            let mut legal = self.oracle.shots(position, &[]).into_iter();
            return legal.any(|shot| self.always_clears(position, shot, shots));
        };
        let may_come = |color: &Color| match self.odds {
            [0, 0, 0, 0, 0, 0, 0, 0] => position.chain.contains(color),
            odds => odds[usize::from(color.number())] > 0,
        };
        Color::all().filter(may_come).all(|color| {
            let mut drawn = position.clone();
            drawn.balls[place] = color;
            self.clears_after_draws(&drawn, shots)
        })
    }
}

/// Holds the hint and the scores to the search. Returns the best fate, and whether some shot that does
/// not overflow at once has a worse one.
fn check(solver: &mut Solver, puzzle: &Puzzle) -> (Fate, bool) {
    let hint = finish(solver, Task::Advise, puzzle).hint;
    let mut search = Search::of(puzzle);
    let start = search.start.clone();
    let judge = |&MoveScore { shot, score, .. }| (shot, score, search.fate(&start, shot));
    let shots: Vec<_> = solver.scores().iter().map(judge).collect();
    let Some(&(hint, _, own)) = shots.iter().find(|it| Some(it.0) == hint) else {
        return Default::default();
    };
    let clears_in = shots.iter().filter_map(|it| it.2.clears_in).min();
    let lasts = shots.iter().map(|it| it.2.lasts).max().unwrap();
    assert_eq!(own.lasts, lasts, "{hint:?} for {puzzle:?}");
    for &(shot, score, fate) in &shots {
        assert_eq!(score == 1000.0, fate.lasts < lasts, "{shot:?} {fate:?} for {puzzle:?}");
        if let Some(shortest) = clears_in.filter(|_| score == 0.0) {
            assert!(
                fate.clears_in == clears_in || search.always_clears(&start, shot, shortest - 1),
                "{shot:?} {fate:?} against {shortest} for {puzzle:?}"
            );
        }
    }
    (Fate { clears_in, lasts }, shots.iter().any(|it| (1..lasts).contains(&it.2.lasts)))
}

/// Gives a puzzle any of a mask, fixed odds, and a room of at most `most_room` on each track.
fn restrict(draw: &mut Draw, puzzle: &mut Puzzle, most_room: usize) {
    if !draw.one_in(6) {
        puzzle.room = lengths(&puzzle.chain).map(|_| draw.between(0, most_room) as u32).collect();
    }
    if draw.one_in(2) {
        puzzle.odds = std::array::from_fn(|_| draw.between(0, 3) as u32);
    }
    if draw.one_in(4) {
        puzzle.mask = (0..=puzzle.chain.len()).map(|_| !draw.one_in(3)).collect();
    }
}

/// A puzzle with a play of this many shots that clears it, if there is room.
fn planted(draw: &mut Draw, shots: usize, window: usize, discard: bool) -> Puzzle {
    let breaks = usize::from(draw.one_in(4));
    let mut play = Planted::empty([3, 3, 4, 5][draw.between(0, 3)], breaks);
    let colors = draw.between(2, 4);
    (0..shots).for_each(|_| play.undo(draw, colors));
    play.deal(draw, window, discard, Goal::Clear)
}

fn balls_of(puzzle: &Puzzle) -> Vec<Color> {
    Oracle::of(puzzle).1.balls
}

#[test]
fn hint_starts_a_shortest_clear_of_the_known_balls() {
    let (mut draw, mut solver) = (Draw::new(60), Solver::new().unwrap());
    let (mut by_length, mut forbidden) = ([0; 6], 0);
    for i in 0..size(400, 900) {
        let (shots, window, discard) = (draw.between(2, 4), draw.between(1, 4), draw.one_in(3));
        let mut puzzle = planted(&mut draw, shots, window, discard);
        let balls = balls_of(&puzzle);
        if puzzle.chain.len() > [0, 0, 40, 30, 22, 12, 0, 0, 0, 0, 0][balls.len()] {
            continue;
        }
        if draw.one_in(6) {
            puzzle.supply = hand_of(&balls[..shots]).into();
        }
        restrict(&mut draw, &mut puzzle, 2);
        solver.effort = [1, 100_000][i % 2];
        let clears_in = check(&mut solver, &puzzle).0.clears_in;
        by_length[clears_in.unwrap_or(0)] += 1;
        forbidden += usize::from(solver.solve(&puzzle).unwrap().shots != clears_in);
    }
    assert!(by_length[..5].iter().all(|&count| count > 0) && forbidden > 0, "{by_length:?}");
}

#[test]
fn hint_overflows_as_late_as_the_known_balls_allow() {
    let (mut draw, mut solver) = (Draw::new(61), Solver::new().unwrap());
    let (mut avoided, mut put_off) = ([0; 6], 0);
    for i in 0..1500 {
        let (known, colors) = (draw.between(2, 5), draw.between(2, 5));
        let (match_length, length) = (draw.between(3, 5), draw.between(3, 12));
        // Short runs leave few pops, and so make traps.
        let longest_run = draw.between(2, match_length);
        let mut chain = draw.chain(length, colors, longest_run);
        if draw.one_in(4) {
            chain = draw.with_breaks(&chain, 1);
        }
        let balls = draw.balls(known, colors);
        let queue = Queue::new(&balls, [1, 1, 2, 3][draw.between(0, 3)], draw.one_in(10)).unwrap();
        let mut puzzle = Puzzle::new(chain, queue);
        puzzle.match_length = MatchLength::new(match_length).unwrap();
        if draw.one_in(8) {
            puzzle.supply = hand_of(&balls).into();
        }
        restrict(&mut draw, &mut puzzle, 2);
        if known > 3 && puzzle.room.is_empty() {
            continue;
        }
        solver.effort = [1, 100_000][i % 2];
        let (best, has_trap) = check(&mut solver, &puzzle);
        avoided[known] += usize::from(has_trap && best.lasts == usize::MAX);
        put_off += usize::from(has_trap && best.lasts < usize::MAX);
    }
    assert!(avoided[2..].iter().all(|&count| count > 0) && put_off > 0, "{avoided:?}");
}

#[test]
fn every_recorded_clear_is_taken_and_every_recorded_trap_avoided() {
    let mut solver = Solver::new().unwrap();
    for line in include_str!("../../cases/sure.tsv").lines().skip(1) {
        let cells: Vec<_> = line.split('\t').collect();
        let queue = Queue::parse(cells[2], cells[4].parse().unwrap(), cells[5] == "1").unwrap();
        let mut puzzle = Puzzle::new(cells[1].parse().unwrap(), queue);
        puzzle.match_length = MatchLength::new(cells[3].parse().unwrap()).unwrap();
        for flag in cells[6].split("--").skip(1) {
            match flag.trim().split_once(' ').unwrap() {
                ("room", room) => puzzle.room = vec![room.parse().unwrap()],
                ("odds", odds) => {
                    let odds: Hand = odds.parse().unwrap();
                    puzzle.odds = std::array::from_fn(|i| odds.count(Color::new(i as u8).unwrap()));
                }
                (_, ranges) => {
                    puzzle.mask = vec![false; puzzle.chain.len() + 1];
                    for (from, to) in ranges.split(',').map(|it| it.split_once("..").unwrap()) {
                        puzzle.mask[from.parse().unwrap()..=to.parse().unwrap()].fill(true);
                    }
                }
            }
        }
        let best = check(&mut solver, &puzzle).0;
        assert!(
            if cells[0] == "clear" { best.clears_in == Some(2) } else { best.lasts >= 2 },
            "{line}"
        );
    }
}

#[test]
fn clear_of_two_shots_is_found_at_any_effort_on_the_longest_chain() {
    let half = "RRYYBB".repeat(85);
    let chain = format!("{half}G{}", half.chars().rev().collect::<String>());
    let mut solver = Solver::new().unwrap();
    solver.effort = 1;
    let mut puzzle = Puzzle::new(chain.parse().unwrap(), Queue::parse("GGRY", 4, false).unwrap());
    puzzle.room = vec![1];
    let hint = finish(&mut solver, Task::Advise, &puzzle).hint.unwrap();
    assert_eq!((hint.slot, hint.color.letter()), (Some(half.len()), 'G'));
}

#[test]
fn long_known_queue_is_played_in_par() {
    let (mut draw, mut solver) = (Draw::new(62), Solver::new().unwrap());
    solver.effort = 20_000_000;
    for window in [1, 2, 4] {
        let mut balls = draw.balls(Queue::MAX_BALLS, 4);
        let queue = |balls: &[Color]| Queue::new(balls, window, true).unwrap();
        let mut puzzle = Puzzle::new(draw.chain(24, 4, 3), queue(&balls));
        puzzle.odds = [1, 1, 1, 1, 0, 0, 0, 0];
        for _ in 0..solver.solve(&puzzle).unwrap().shots.unwrap() {
            let hint = finish(&mut solver, Task::Advise, &puzzle).hint.unwrap();
            puzzle.chain.shoot(hint, puzzle.match_length).unwrap();
            balls.remove(hint.window_index);
            puzzle.supply = queue(&balls).into();
        }
        assert_eq!(puzzle.chain, Chain::default());
    }
}

#[test]
fn ball_that_is_drawn_again_can_make_a_shorter_clear_certain() {
    // The known balls take five shots. But once the reds are gone, the next ball can only be yellow.
    let mut puzzle = Puzzle::new("RRYY".parse().unwrap(), Queue::parse("RRRRY", 1, false).unwrap());
    let mut solver = Solver::new().unwrap();
    assert_eq!(check(&mut solver, &puzzle).0.clears_in, Some(5));
    let hint = finish(&mut solver, Task::Advise, &puzzle).hint.unwrap();
    puzzle.chain.shoot(hint, puzzle.match_length).unwrap();
    assert_eq!(puzzle.chain.to_string(), "YY");
}
