//! A search of every play of the known balls, with the room and the feed of each track.

use std::collections::{BTreeSet, HashMap};

use zuma::{Color, Feed, Puzzle, Rules, Shot};

use crate::any_rules::shoot_and_pull;
use crate::oracle::{Oracle, Position, kinds};

/// What the best play that starts with some shot comes to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fate {
    pub clears_in: Option<usize>,
    /// The shots that overflow nothing, or `usize::MAX` if it survives.
    pub lasts: usize,
}

/// How far one track's feed has come. Feeds and recoils are whole quarters of a ball.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Fed {
    quarters_due: i32,
    joined: usize,
}

pub struct Search {
    oracle: Oracle,
    pub start: Position,
    pub is_plain: bool,
    rules: Rules,
    window: usize,
    discard: bool,
    capacities: Vec<usize>,
    feeds: Vec<Feed>,
    unfed: Vec<Fed>,
    odds: [u32; 8],
    special_odds: [u32; 3],
    seen: HashMap<(Position, Vec<Fed>), Fate>,
}

pub fn lengths(chain: &[Color]) -> impl Iterator<Item = usize> {
    chain.split(|&ball| ball == Color::BREAK).map(<[Color]>::len)
}

fn is_on(chain: &[Color], color: Color) -> bool {
    chain.iter().any(|ball| ball.without_bomb() == color)
}

impl Search {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (oracle, start) = Oracle::of(puzzle);
        let room = |track: usize| puzzle.room.get(track).map_or(1000, |&room| room as usize);
        let capacities: Vec<_> =
            lengths(&start.chain).enumerate().map(|(i, it)| it + room(i)).collect();
        let (window, discard) = match &puzzle.supply {
            zuma::Supply::Queue(queue) => (queue.window(), queue.allows_discard()),
            _ => (start.balls.len(), false),
        };
        let mut feeds = puzzle.feed.clone();
        feeds.resize(capacities.len(), Feed::default());
        Self {
            is_plain: oracle.is_plain,
            oracle,
            start,
            rules: puzzle.rules(),
            window,
            discard,
            unfed: vec![Fed::default(); feeds.len()],
            capacities,
            feeds,
            odds: puzzle.odds,
            special_odds: puzzle.special_odds,
            seen: HashMap::new(),
        }
    }

    pub fn first_fate(&mut self, shot: Shot) -> Fate {
        self.fate(&self.start.clone(), &self.unfed.clone(), shot)
    }

    fn room(&self, position: &Position, fed: &[Fed]) -> Option<usize> {
        let tracks = self.capacities.iter().zip(lengths(&position.chain)).zip(fed);
        tracks.map(|((capacity, balls), fed)| capacity.checked_sub(balls + fed.joined)).sum()
    }

    /// After one more shot, which makes matching balls meet on these tracks.
    fn feed(&self, fed: &[Fed], pulled: &BTreeSet<usize>) -> Vec<Fed> {
        let of_track = |(track, (fed, feed)): (usize, (&Fed, &Feed))| {
            let held = if pulled.contains(&track) { feed.recoil() } else { 0.0 };
            let quarters_due =
                fed.quarters_due + (4.0 * (feed.per_shot().unwrap_or(0.0) - held)) as i32;
            let joined = fed.joined.max((quarters_due.max(0) as usize).div_ceil(4));
            Fed { quarters_due, joined: joined.min(feed.coming().unwrap_or(1000) as usize) }
        };
        fed.iter().zip(&self.feeds).enumerate().map(of_track).collect()
    }

    fn may_have_joined(&self, fed: &[Fed]) -> bool {
        fed.iter().any(|fed| fed.joined > 0)
            || self.feeds.iter().any(|feed| feed.per_shot().is_none() && feed.coming() > Some(0))
    }

    fn is_redrawn(&self, position: &Position, ball: Color) -> bool {
        self.odds == [0; 8] && !Color::SPECIALS.contains(&ball) && !is_on(&position.chain, ball)
    }

    fn fate(&mut self, position: &Position, fed: &[Fed], shot: Shot) -> Fate {
        let mut pulled = BTreeSet::new();
        if self.feeds.iter().any(|feed| feed.recoil() > 0.0) {
            shoot_and_pull(&position.chain, shot, self.rules, &mut pulled);
        }
        let key = (self.oracle.play(position, shot), self.feed(fed, &pulled));
        let (next, fed) = &key;
        if self.room(next, fed).is_none() {
            return Fate::default();
        } else if next.balls_left() == 0 {
            return Fate {
                clears_in: (!self.may_have_joined(fed)).then_some(1),
                lasts: usize::MAX,
            };
        } else if let Some(&fate) = self.seen.get(&key) {
            return fate;
        }
        let mut ready = next.balls.iter().take(self.window);
        let is_unknown = ready.any(|&ball| self.is_redrawn(next, ball));
        let fits =
            self.room(next, &self.feed(fed, &BTreeSet::new())) >= Some(usize::from(!self.discard));
        let shots = self.oracle.shots(next, &[]);
        let survives = shots.is_empty() || (is_unknown && fits);
        let mut best = Fate { clears_in: None, lasts: if survives { usize::MAX } else { 1 } };
        for shot in shots {
            if shot.slot.is_none() || !self.is_redrawn(next, shot.color) {
                let Fate { clears_in, lasts } = self.fate(next, fed, shot);
                best.clears_in = best.clears_in.into_iter().chain(clears_in.map(|it| it + 1)).min();
                best.lasts = best.lasts.max(lasts.saturating_add(1));
            }
        }
        self.seen.insert(key, best);
        best
    }

    /// Whether so many shots, this one first, clear the chain whatever is drawn, if no ball joins.
    pub fn always_clears(&self, position: &Position, shot: Shot, shots: usize) -> bool {
        let mut next = self.oracle.play(position, shot);
        next.balls.resize(next.balls.len().max(self.window), Color::BREAK);
        self.room(&next, &self.unfed).is_some()
            && (next.balls_left() == 0 || (shots > 1 && self.clears_after_draws(&next, shots - 1)))
    }

    fn clears_after_draws(&self, position: &Position, shots: usize) -> bool {
        let is_drawn = |&ball: &Color| ball == Color::BREAK || self.is_redrawn(position, ball);
        let Some(place) = position.balls.iter().take(self.window).position(is_drawn) else {
            let mut legal = self.oracle.shots(position, &[]).into_iter();
            return legal.any(|shot| self.always_clears(position, shot, shots));
        };
        let has_color = Color::all().any(|color| is_on(&position.chain, color));
        let may_come = |&ball: &Color| match Color::SPECIALS.iter().position(|&it| it == ball) {
            Some(special) => self.special_odds[special] > 0,
            None if self.odds != [0; 8] => self.odds[usize::from(ball.number())] > 0,
            None if self.special_odds.iter().sum::<u32>() >= 100 => false,
            None => !has_color || is_on(&position.chain, ball),
        };
        kinds().filter(may_come).all(|color| {
            let mut drawn = position.clone();
            drawn.balls[place] = color;
            self.clears_after_draws(&drawn, shots)
        })
    }
}
