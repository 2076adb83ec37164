//! A whole question: the chain, the balls to shoot, the rules and the goal.

use super::{
    COLORS, Cascade, Chain, Color, Feed, Hand, MatchLength, Queue, Radius, Rules, count_breaks,
};
use crate::budget::make_room;
use crate::error::{Cause, Result, check_range, check_size};

const CHAIN_TO_SOLVE: &str = "a chain to solve";
const ROOM_NEEDS: &str = "the room needs one number";

/// The balls that the player may shoot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "a boxed queue could not be built fallibly")]
pub enum Supply {
    /// In any order.
    Hand(Hand),
    /// In order, through a window.
    Queue(Queue),
}

impl From<Hand> for Supply {
    fn from(hand: Hand) -> Self {
        Self::Hand(hand)
    }
}

impl From<Queue> for Supply {
    fn from(queue: Queue) -> Self {
        Self::Queue(queue)
    }
}

/// What a plan must achieve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Clear the chain in the fewest shots.
    #[default]
    Clear,
    /// Among plays of at least one shot, leave the fewest balls, then use the fewest shots, then
    /// leave the fewest runs. Where the chain can be cleared, this is the same as `Clear`.
    BestEffort,
}

/// A position to solve, with its rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The chain, of at most [`Puzzle::MAX_BALLS`] balls.
    pub chain: Chain,
    /// The balls to shoot.
    pub supply: Supply,
    /// The shortest run that pops.
    pub match_length: MatchLength,
    /// What pops where balls meet.
    pub cascade: Cascade,
    /// Of blasts and bombs.
    pub radius: Radius,
    /// What a plan must achieve.
    pub goal: Goal,
    /// For each slot, whether the first shot can reach it, or a blast or a sweep the ball with that index. Empty means that it can reach all.
    pub mask: Vec<bool>,
    /// On a field, which balls a blast or a sweep can hit, in place of what the mask says.
    pub(crate) targets: Vec<bool>,
    /// For advice: how many more balls fit on each track before the level is lost, or
    /// [`Hand::UNLIMITED`]. Empty means that no track can overflow.
    pub room: Vec<u32>,
    /// For advice: how balls join each track. Empty means that nothing is told.
    pub feed: Vec<Feed>,
    /// For advice: how likely each color is, by its number, for the balls that come after the known ones.
    /// Only the ratios count. All 0, the default, means the colors then on the chain, evenly, and
    /// that a known ball is drawn again if its color leaves the chain.
    pub odds: [u32; COLORS],
    /// For advice: the same for each of [`Color::SPECIALS`](crate::Color::SPECIALS). If `odds` are all 0, these are
    /// per cent of the balls that come, and the rest have the colors on the chain.
    pub special_odds: [u32; 3],
}

impl Puzzle {
    /// The longest chain that can be solved, breaks included.
    pub const MAX_BALLS: usize = 1024;

    /// A puzzle with the default [`Rules`], the goal of clearing the chain, and no mask, room, feed or odds.
    pub fn new(chain: Chain, supply: impl Into<Supply>) -> Self {
        let Rules { match_length, cascade, radius } = Rules::default();
        let (supply, (goal, mask, room, feed, odds, special_odds)) =
            (supply.into(), Default::default());
        Self {
            chain,
            supply,
            match_length,
            cascade,
            radius,
            goal,
            mask,
            targets: Vec::new(),
            room,
            feed,
            odds,
            special_odds,
        }
    }

    /// What decides what a shot does, for [`Chain::shoot`].
    pub fn rules(&self) -> Rules {
        Rules { match_length: self.match_length, cascade: self.cascade, radius: self.radius }
    }

    /// Sets the match length, the cascade and the radius.
    pub fn set_rules(&mut self, rules: Rules) {
        Rules { match_length: self.match_length, cascade: self.cascade, radius: self.radius } =
            rules;
    }

    /// Like [`Puzzle::new`], with a chain and a hand in the text notation.
    pub fn parse(chain: &str, hand: &str) -> Result<Self> {
        let chain = Chain::parse(chain, CHAIN_TO_SOLVE, Self::MAX_BALLS)?;
        Ok(Self::new(chain, hand.parse::<Hand>()?))
    }

    pub(crate) fn check_length(balls: usize) -> Result<()> {
        check_size(CHAIN_TO_SOLVE, balls, Self::MAX_BALLS)
    }

    pub(crate) fn check_mask(&self, entries: usize) -> Result<()> {
        let slots = self.chain.len() + 1;
        if entries == 0 || entries == slots {
            Ok(())
        } else {
            Err(Cause::MaskLength { entries, slots }.into())
        }
    }

    /// Refuses a room or a feed that is not for so many tracks.
    pub(crate) fn check_tracks(&self, tracks: usize) -> Result<()> {
        check_room(&self.room, tracks)?;
        check_one_for_each_track("the feed needs one entry", self.feed.len(), tracks)
    }

    pub(crate) fn check_room_length(&self, entries: usize) -> Result<()> {
        check_one_for_each_track(ROOM_NEEDS, entries, self.track_count())
    }

    /// The heap that the feed holds.
    pub(crate) fn feed_bytes(&self) -> usize {
        self.feed.capacity() * size_of::<Feed>()
    }

    /// Whether balls may still join a track, as far as the feed tells.
    pub(crate) fn may_be_fed(&self, track: usize) -> bool {
        self.feed.get(track).is_none_or(|feed| feed.coming() != Some(0))
    }

    pub(crate) fn track_count(&self) -> usize {
        count_breaks(&self.chain) + 1
    }

    /// Replaces the mask, reusing its storage. After an error it is unchanged.
    pub(crate) fn assign_mask(&mut self, mask: impl ExactSizeIterator<Item = bool>) -> Result<()> {
        self.check_mask(mask.len())?;
        refill(&mut self.mask, mask)
    }

    /// The same for the balls that can be hit.
    pub(crate) fn assign_targets(&mut self, targets: &[bool]) -> Result<()> {
        refill(&mut self.targets, targets.iter().copied())
    }

    /// Whether the first shot may be a blast or a sweep.
    pub(crate) fn aims_at_balls(&self) -> bool {
        match &self.supply {
            Supply::Hand(hand) => hand.kinds().any(Color::removes),
            Supply::Queue(queue) => {
                queue.balls().iter().take(queue.window()).any(|it| it.removes())
            }
        }
    }

    /// The same for the room.
    pub(crate) fn assign_room(&mut self, room: &[u32]) -> Result<()> {
        check_room(room, self.track_count())?;
        refill(&mut self.room, room.iter().copied())
    }

    /// The same for the feed, whose length the caller has checked.
    pub(crate) fn assign_feed(&mut self, feed: impl ExactSizeIterator<Item = Feed>) -> Result<()> {
        refill(&mut self.feed, feed)
    }

    /// Like `clone_from`, but a failed allocation is an error.
    pub(crate) fn assign(&mut self, other: &Self) -> Result<()> {
        self.chain.assign(other.chain.iter().copied())?;
        self.assign_mask(other.mask.iter().copied())?;
        self.assign_rules(other)
    }

    /// Sets room aside for a chain of so many entries and tracks, with its mask and its room.
    pub(crate) fn make_room(&mut self, entries: usize, tracks: usize) -> Result<()> {
        self.chain.make_room(entries)?;
        make_room(&mut self.mask, entries + 1)?;
        if self.aims_at_balls() {
            make_room(&mut self.targets, entries)?;
        }
        make_room(&mut self.room, tracks)
    }

    /// [`Puzzle::assign`] but for the chain and the mask. The caller has checked the room and the feed.
    pub(crate) fn assign_rules(&mut self, other: &Self) -> Result<()> {
        refill(&mut self.room, other.room.iter().copied())?;
        self.assign_feed(other.feed.iter().copied())?;
        self.targets.clear();
        match (&mut self.supply, &other.supply) {
            // A hand is a tenth of a supply's size.
            (Supply::Hand(own), Supply::Hand(hand)) => *own = *hand,
            (own, supply) => *own = supply.clone(),
        }
        self.set_rules(other.rules());
        self.goal = other.goal;
        self.odds = other.odds;
        self.special_odds = other.special_odds;
        Ok(())
    }
}

/// Refuses a list that is neither empty nor as long as there are tracks. `need` begins the message.
pub(crate) fn check_one_for_each_track(
    need: &'static str,
    entries: usize,
    tracks: usize,
) -> Result<()> {
    if entries == 0 || entries == tracks {
        Ok(())
    } else {
        Err(Cause::TrackCount { need, entries, tracks }.into())
    }
}

/// A room past the limit is most likely a negative one, which means that the level is lost already.
fn check_room(room: &[u32], tracks: usize) -> Result<()> {
    check_one_for_each_track(ROOM_NEEDS, room.len(), tracks)?;
    room.iter().enumerate().try_for_each(|(track, &balls)| {
        check_range("a room", balls.into(), 0, Hand::UNLIMITED.into())
            .map_err(|error| error.at(track))
    })
}

fn refill<T>(list: &mut Vec<T>, items: impl ExactSizeIterator<Item = T>) -> Result<()> {
    make_room(list, items.len())?;
    list.clear();
    list.extend(items);
    Ok(())
}

impl Default for Puzzle {
    fn default() -> Self {
        Self::new(Chain::default(), Hand::default())
    }
}
