//! Arcade levels: a shooter with random balls, and tracks that may move toward a hole.
//!
//! The tests, the benchmark and the fit of the advice's weights each use a part of this.
#![allow(dead_code)]

use std::ops::Range;

use oorandom::Rand32;
use zuma::{Cascade, Chain, Color, Feed, MatchLength, Puzzle, Queue, Radius, Shot};

/// A player that has not won by now never will.
const MOST_SHOTS: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub struct Scene {
    pub colors: usize,
    pub tracks: usize,
    /// The balls that each track starts with.
    pub length: usize,
    /// The chance that a ball copies the one before it. Otherwise it is drawn afresh.
    pub repeats: f32,
    pub match_length: usize,
    pub known: usize,
    pub window: usize,
    pub discard: bool,
    /// All 0 for the colors on the chain. A known ball whose color has left it is then drawn again.
    pub odds: [u32; 8],
    pub motion: Option<Motion>,
    pub cascade: Cascade,
    pub radius: usize,
    /// The chance that a ball of a track carries a bomb.
    pub bombs: f32,
    /// The per cent of the shooter's balls that are each of [`Color::SPECIALS`], and whether the solver is told.
    pub specials: [u32; 3],
    pub tells_specials: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Motion {
    /// The balls that join the back of each track after a shot, and in all.
    pub feed: f32,
    pub fed: usize,
    /// The most balls on a track.
    pub capacity: usize,
    /// The first slot that a tunnel hides, counted from the back, and the first after it.
    pub tunnel: [usize; 2],
    /// The balls of a track's feed that are held back when a shot makes matching balls meet there. It is
    /// only for the plain rules.
    pub recoil: f32,
    pub told: Told,
}

/// What the solver is told of the feed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Told {
    Nothing,
    /// Its rate and its recoil, but not the balls to come.
    Pace,
    All,
}

impl Motion {
    pub const PLAIN: Self = Self {
        feed: 3.0,
        fed: 360,
        capacity: 100,
        tunnel: [20, 32],
        recoil: 0.0,
        told: Told::Nothing,
    };
}

impl Scene {
    pub const PLAIN: Self = Self {
        colors: 4,
        tracks: 1,
        length: 60,
        repeats: 0.3,
        match_length: 3,
        known: 2,
        window: 2,
        discard: false,
        odds: [0; 8],
        motion: None,
        cascade: Cascade::Joined,
        radius: 3,
        bombs: 0.0,
        specials: [0; 3],
        tells_specials: false,
    };
    pub const MOVING: Self =
        Self { colors: 5, length: 40, motion: Some(Motion::PLAIN), ..Self::PLAIN };
    pub const TWO_TRACKS: Self = Self {
        tracks: 2,
        length: 25,
        motion: Some(Motion {
            feed: 1.35,
            fed: 160,
            capacity: 55,
            tunnel: [10, 16],
            ..Motion::PLAIN
        }),
        ..Self::MOVING
    };
    pub const FAST_FEED: Self = Self {
        motion: Some(Motion {
            feed: 4.4,
            fed: 160,
            capacity: 80,
            told: Told::All,
            ..Motion::PLAIN
        }),
        ..Self::MOVING
    };
    pub const RECOIL: Self = Self {
        motion: Some(Motion { feed: 6.2, recoil: 6.0, told: Told::All, ..Motion::PLAIN }),
        ..Self::MOVING
    };
    pub const CASCADE_OFF: Self = Self { cascade: Cascade::Off, ..Self::moving_at(2.6) };
    pub const CASCADE_EITHER: Self = Self { cascade: Cascade::Either, ..Self::moving_at(3.5) };
    pub const BOMBS: Self = Self { bombs: 0.04, ..Self::moving_at(3.9) };
    pub const WILDS: Self = Self { specials: [10, 0, 0], ..Self::moving_at(3.9) };
    pub const BLASTS: Self = Self { specials: [0, 8, 2], radius: 2, ..Self::moving_at(4.3) };

    const fn moving_at(feed: f32) -> Self {
        Self { motion: Some(Motion { feed, ..Motion::PLAIN }), ..Self::MOVING }
    }
}

#[derive(Clone)]
pub struct Level {
    scene: Scene,
    random: Rand32,
    tracks: Vec<Vec<Color>>,
    /// For each track, the balls that have yet to join it, the next one last.
    coming: Vec<Vec<Color>>,
    queue: Vec<Color>,
    /// The part of a ball that is due to join each track. A recoil can take it below 0.
    due: Vec<f32>,
    pub shots: usize,
    pub is_lost: bool,
}

impl Level {
    pub fn new(scene: Scene, seed: u64) -> Self {
        let mut random = Rand32::new_inc(seed, seed);
        let (mut tracks, mut coming) = (Vec::new(), Vec::new());
        for _ in 0..scene.tracks {
            let mut balls: Vec<Color> = Vec::new();
            while balls.len() < scene.length + scene.motion.map_or(0, |motion| motion.fed) {
                let fresh = Color::new(random.rand_range(0..scene.colors as u32) as u8).unwrap();
                balls.push(
                    balls
                        .last()
                        .copied()
                        .filter(|_| random.rand_float() < scene.repeats)
                        .unwrap_or(fresh),
                );
            }
            for ball in balls.iter_mut().filter(|_| scene.bombs > 0.0) {
                if random.rand_float() < scene.bombs {
                    *ball = ball.with_bomb().unwrap();
                }
            }
            coming.push(balls.drain(scene.length..).rev().collect());
            tracks.push(balls);
        }
        let (queue, due, shots, is_lost) = (Vec::new(), vec![0.0; scene.tracks], 0, false);
        let mut level = Self { scene, random, tracks, coming, queue, due, shots, is_lost };
        level.reload();
        level
    }

    pub fn is_running(&self) -> bool {
        !self.is_lost && self.tracks.iter().any(|track| !track.is_empty())
    }

    /// All that a game would tell the solver.
    pub fn puzzle(&self) -> Puzzle {
        let Scene { window, discard, match_length, odds, motion, .. } = self.scene;
        let chain = Chain::new(&self.tracks.join(&Color::BREAK)).unwrap();
        let mut puzzle = Puzzle::new(chain, Queue::new(&self.queue, window, discard).unwrap());
        puzzle.match_length = MatchLength::new(match_length).unwrap();
        puzzle.odds = odds;
        puzzle.cascade = self.scene.cascade;
        puzzle.radius = Radius::new(self.scene.radius).unwrap();
        if self.scene.tells_specials {
            puzzle.special_odds = self.scene.specials;
        }
        if let Some(Motion { capacity, tunnel: [start, end], feed, recoil, told, .. }) = motion {
            for (track, coming) in self.tracks.iter().zip(&self.coming) {
                if told != Told::Nothing {
                    let coming = (told == Told::All).then_some(coming.len() as u32);
                    puzzle.feed.push(Feed::new(Some(feed), coming, recoil).unwrap());
                }
                puzzle.room.push(capacity.saturating_sub(track.len()) as u32);
                puzzle.mask.extend(
                    (0..=track.len()).rev().map(|slot| !Range { start, end }.contains(&slot)),
                );
            }
        }
        puzzle
    }

    /// Panics if the shot is illegal.
    pub fn play(&mut self, shot: Shot) {
        let puzzle = self.puzzle();
        let rules = puzzle.rules();
        let Puzzle { mut chain, match_length, mask, .. } = puzzle;
        assert!(shot.slot.map_or(self.scene.discard, |slot| mask.get(slot) != Some(&false)));
        let place = self.queue.iter().take(self.scene.window).position(|&ball| ball == shot.color);
        self.queue.remove(place.expect("the ball is in the window"));
        if let Some(motion) = self.scene.motion.filter(|motion| motion.recoil > 0.0)
            && let Some(track) = pulled_track(&chain, shot, match_length)
        {
            self.due[track] -= motion.recoil;
        }
        chain.shoot(shot, rules).unwrap();
        self.tracks = chain.split(|&ball| ball == Color::BREAK).map(<[Color]>::to_vec).collect();
        self.shots += 1;
        self.is_lost = self.shots == MOST_SHOTS;
        if let Some(motion) = self.scene.motion {
            for ((track, coming), due) in
                self.tracks.iter_mut().zip(&mut self.coming).zip(&mut self.due)
            {
                *due += motion.feed;
                let count = *due as usize;
                *due -= count as f32;
                track.extend((0..count).filter_map(|_| coming.pop()));
                self.is_lost |= track.len() > motion.capacity;
            }
        }
        if self.is_running() {
            self.reload();
        }
    }

    /// Plays to the end. Returns the shots, unless the level was lost.
    pub fn finish(mut self, mut player: impl FnMut(&Puzzle) -> Shot) -> Option<usize> {
        while self.is_running() {
            self.play(player(&self.puzzle()));
        }
        (!self.is_lost).then_some(self.shots)
    }

    fn reload(&mut self) {
        let is_present = |color| self.tracks.iter().flatten().any(|it| it.without_bomb() == color);
        let weight = |color: Color| match self.scene.odds {
            [0, 0, 0, 0, 0, 0, 0, 0] => usize::from(is_present(color)),
            odds => odds[usize::from(color.number())] as usize,
        };
        let mut bag: Vec<Color> =
            Color::all().flat_map(|color| vec![color; weight(color)]).collect();
        if bag.is_empty() {
            bag.extend(Color::all());
        }
        let shares = Color::SPECIALS.into_iter().zip(self.scene.specials);
        let specials: Vec<Color> = shares.flat_map(|(ball, it)| vec![ball; it as usize]).collect();
        self.queue.resize(self.scene.known, Color::BREAK);
        let is_drawn = |ball: &Color| !bag.contains(ball) && !Color::SPECIALS.contains(ball);
        for ball in self.queue.iter_mut().filter(|ball| is_drawn(ball)) {
            let roll = (!specials.is_empty()).then(|| self.random.rand_range(0..100) as usize);
            *ball = match roll.and_then(|roll| specials.get(roll)) {
                Some(&special) => special,
                None => bag[self.random.rand_range(0..bag.len() as u32) as usize],
            };
        }
    }
}

/// The track on which a shot makes matching balls meet under the plain rules, if it does.
pub fn pulled_track(chain: &Chain, shot: Shot, match_length: MatchLength) -> Option<usize> {
    let pop = chain.events(shot, match_length).unwrap().nth(1)?;
    // The shot's own ball is one of those that pop.
    let (before, after) = (&chain[..pop.start], &chain[pop.start + pop.count - 1..]);
    let meet =
        before.last().is_some_and(|&ball| ball != Color::BREAK && after.first() == Some(&ball));
    meet.then(|| before.iter().filter(|&&ball| ball == Color::BREAK).count())
}

/// The levels won, and the mean of their shots.
pub fn play(scene: Scene, levels: u64, mut player: impl FnMut(&Puzzle) -> Shot) -> (usize, f64) {
    let won: Vec<_> =
        (0..levels).filter_map(|seed| Level::new(scene, seed).finish(&mut player)).collect();
    (won.len(), won.iter().sum::<usize>() as f64 / won.len() as f64)
}

/// The biggest removal; else a shot beside its own color; else one between two runs.
pub fn greedy(puzzle: &Puzzle) -> Shot {
    let zuma::Supply::Queue(queue) = &puzzle.supply else { panic!("not a queue") };
    let chain = &puzzle.chain;
    let slots = (0..=chain.len()).filter(|&slot| puzzle.mask.get(slot) != Some(&false));
    let balls = queue.balls().iter().take(queue.window());
    let shots = balls.flat_map(|&ball| slots.clone().map(move |slot| Shot::new(slot, ball)));
    let merit = |shot: Shot| {
        let slot = shot.slot.unwrap();
        let beside = &chain[slot.saturating_sub(1)..chain.len().min(slot + 1)];
        let moved: usize = chain.events(shot, puzzle.rules()).ok()?.map(|it| it.count).sum();
        // A ball that goes in is counted then, and again when it pops.
        let unshot = if matches!(shot.color, Color::BLAST | Color::SWEEP) { 2 } else { 0 };
        let is_own = |ball: &Color| ball.without_bomb() == shot.color;
        Some((moved + unshot, beside.iter().any(is_own), beside.first() != beside.last()))
    };
    let legal = shots.filter_map(|shot| Some((shot, merit(shot)?)));
    legal.min_by_key(|&(_, merit)| std::cmp::Reverse(merit)).unwrap().0
}
