//! A small marble shooter with real positions, gaps and flight, for the tests and the benchmark of aiming.
//!
//! It shares no code with the library, and finds hits by testing for overlap in small steps, as games do.
#![allow(dead_code, reason = "each program that includes it uses a part")]

pub mod course;
pub mod extremes;
pub mod player;
pub mod snapshot;
pub mod track;

use oorandom::Rand32;
use zuma::{Aim, Color, FlyingBall, TrackBall};

use course::{BALL, Course, length};
use snapshot::Snapshot;
use track::{Marble, Track};

/// A shot is tested for overlap so many times in a tick.
const TESTS_PER_TICK: u32 = 4;
/// A shot this far from the origin has left the field.
const FIELD: f32 = 1400.0;

#[derive(Clone, Debug)]
pub struct Level {
    pub course: Course,
    pub colors: u32,
    /// Pixels a tick.
    pub speed: f32,
    /// The ticks for which a track stalls when matching balls meet.
    pub recoil: u32,
    /// The ticks between two shots.
    pub interval: u32,
    /// The balls that each track starts with, and those that come after them.
    pub balls: usize,
    pub coming: usize,
}

impl Level {
    pub fn new(course: Course, speed: f32) -> Self {
        Self { course, colors: 5, speed, recoil: 40, interval: 45, balls: 30, coming: 120 }
    }
}

/// What a shot is meant to do.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Target {
    /// Hit the ball with this id, on its side toward the hole or on the other.
    Ball(u32, bool),
    /// Hit a ball that was still flying.
    Unnamed,
    Leave,
}

#[derive(Clone, Copy, Debug)]
pub struct Bullet {
    pub marble: Marble,
    pub place: [f32; 2],
    pub velocity: [f32; 2],
    /// The ticks until it starts.
    pub wait: u32,
    meant: Target,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub level: Level,
    pub tracks: Vec<Track>,
    pub bullets: Vec<Bullet>,
    /// The current ball, and the next.
    pub held: [Color; 2],
    pub shots: usize,
    /// The shots that have left another chain than they were meant to.
    pub misses: usize,
    random: Rand32,
    next_id: u32,
}

impl Game {
    pub fn new(level: &Level, seed: u64) -> Self {
        let (mut random, mut next_id, mut color) = (Rand32::new(seed), 0, Color::default());
        let mut tracks = vec![Track::default(); level.course.paths.len()];
        for track in &mut tracks {
            for index in 0..level.balls + level.coming {
                if random.rand_float() >= 0.3 {
                    color = Color::new(random.rand_range(0..level.colors) as u8).unwrap();
                }
                next_id += 1;
                let list = if index < level.balls { &mut track.marbles } else { &mut track.coming };
                list.push(Marble {
                    speed: level.speed,
                    ..Marble::new(next_id, color, index as f32 * BALL)
                });
            }
        }
        let (level, bullets, held) = (level.clone(), Vec::new(), [Color::BREAK; 2]);
        let mut game = Self { level, tracks, bullets, held, shots: 0, misses: 0, random, next_id };
        game.reload();
        game
    }

    /// Every ball on a track, with that track.
    pub fn marbles(&self) -> impl Iterator<Item = (usize, &Marble)> {
        let tracks = self.tracks.iter().enumerate();
        tracks.flat_map(|(index, track)| track.marbles.iter().map(move |marble| (index, marble)))
    }

    /// Its balls as the library orders them: each track from its hole, with breaks between the tracks.
    pub fn chain(&self) -> Vec<Color> {
        let colors = |track: &Track| track.marbles.iter().rev().map(|it| it.color).collect();
        self.tracks.iter().map(colors).collect::<Vec<Vec<_>>>().join(&Color::BREAK)
    }

    /// What it tells the library. The balls are in the order of [`Game::marbles`].
    pub fn snapshot(&self) -> Snapshot {
        let mut balls = Vec::new();
        for (number, track) in self.tracks.iter().enumerate() {
            for (index, marble) in track.marbles.iter().enumerate() {
                let mut ball = TrackBall::new(marble.color, marble.along, marble.speed);
                ball.track = number;
                ball.is_popping = marble.is_popping();
                ball.is_joining = track.is_pulled(index) || marble.is_sliding_in();
                balls.push(ball);
            }
        }
        let flying = self.bullets.iter().map(|bullet| {
            let ([x, y], [vx, vy], wait) = (bullet.place, bullet.velocity, bullet.wait as f32);
            FlyingBall::new(bullet.marble.color, x - vx * wait, y - vy * wait, vx, vy)
        });
        let Course { paths, shooter } = &self.level.course;
        Snapshot { points: paths.concat(), shooter: *shooter, balls, flying: flying.collect() }
    }

    pub fn is_won(&self) -> bool {
        self.tracks.iter().all(|track| track.marbles.is_empty() && track.coming.is_empty())
    }

    pub fn is_lost(&self) -> bool {
        self.marbles().any(|(track, marble)| marble.along > self.level.course.hole(track))
    }

    /// Fires the current ball. The aim's ball counts in [`Game::marbles`].
    pub fn fire(&mut self, aim: &Aim) {
        let shooter = &self.level.course.shooter;
        let meant = match (aim.ball, aim.slot) {
            (Some(ball), _) => {
                Target::Ball(self.marbles().nth(ball).unwrap().1.id, aim.is_in_front)
            }
            (None, Some(_)) => Target::Unnamed,
            (None, None) => Target::Leave,
        };
        self.next_id += 1;
        self.bullets.push(Bullet {
            marble: Marble::new(self.next_id, self.held[0], 0.0),
            place: [aim.x + aim.dx * shooter.muzzle, aim.y + aim.dy * shooter.muzzle],
            velocity: [aim.dx, aim.dy].map(|it| it * shooter.speed),
            wait: shooter.delay as u32,
            meant,
        });
        self.shots += 1;
        self.held = [self.held[1], Color::BREAK];
        self.reload();
    }

    pub fn tick(&mut self) {
        let Level { speed, recoil, .. } = self.level;
        self.tracks.iter_mut().for_each(|track| track.tick(speed, recoil));
        let mut bullets = std::mem::take(&mut self.bullets);
        bullets.retain_mut(|bullet| self.fly(bullet));
        self.bullets = bullets;
        self.reload();
    }

    /// Returns whether it is still flying.
    fn fly(&mut self, bullet: &mut Bullet) -> bool {
        if bullet.wait > 0 {
            bullet.wait -= 1;
            return true;
        }
        for left in (0..TESTS_PER_TICK).rev() {
            bullet.place =
                [0, 1].map(|i| bullet.place[i] + bullet.velocity[i] / TESTS_PER_TICK as f32);
            if let Some((track, index, is_in_front)) =
                self.touched(bullet.place, left as f32 / TESTS_PER_TICK as f32)
            {
                let index = self.tracks[track].insert(index, is_in_front, bullet.marble);
                self.misses += usize::from(!self.is_as_meant(track, index, bullet.meant));
                return false;
            }
        }
        let is_flying = length(bullet.place) < FIELD;
        self.misses += usize::from(!is_flying && bullet.meant != Target::Leave);
        is_flying
    }

    /// The track and the index of the nearest ball that a shot overlaps so many ticks ago, and the side.
    fn touched(&self, [x, y]: [f32; 2], ago: f32) -> Option<(usize, usize, bool)> {
        let course = &self.level.course;
        let size = if course.shooter.shot_size > 0.0 { course.shooter.shot_size } else { BALL };
        let (mut nearest, mut touched) = ((BALL + size) / 2.0, None);
        for (number, track) in self.tracks.iter().enumerate() {
            for (index, marble) in
                track.marbles.iter().enumerate().filter(|(_, it)| !it.is_popping())
            {
                let Some([place, forward]) =
                    course.place(number, marble.along - marble.speed * ago)
                else {
                    continue;
                };
                let offset = [x - place[0], y - place[1]];
                if length(offset) < nearest {
                    nearest = length(offset);
                    touched = Some((
                        number,
                        index,
                        offset[0] * forward[0] + offset[1] * forward[1] > 0.0,
                    ));
                }
            }
        }
        touched
    }

    /// Whether only balls of its own color lie between a shot that has landed and the slot that it was meant
    /// for. A shot at a ball that was still flying names none, and passes.
    fn is_as_meant(&self, track: usize, index: usize, meant: Target) -> bool {
        let Target::Ball(id, is_in_front) = meant else { return meant == Target::Unnamed };
        let marbles = &self.tracks[track].marbles;
        let Some(ball) = marbles.iter().position(|marble| marble.id == id) else { return false };
        let slot = ball + usize::from(is_in_front);
        marbles[slot.min(index)..slot.max(index)]
            .iter()
            .all(|marble| marble.color == marbles[index].color)
    }

    /// Draws each held ball whose color is not on a track.
    fn reload(&mut self) {
        let is_present =
            |color: &Color| self.marbles().any(|(_, it)| it.color == *color && !it.is_popping());
        let present: Vec<Color> = Color::all().filter(is_present).collect();
        for ball in self.held.iter_mut().filter(|ball| !present.contains(ball)) {
            let drawn =
                present.get(self.random.rand_range(0..present.len().max(1) as u32) as usize);
            *ball = drawn.copied().unwrap_or_default();
        }
    }
}
