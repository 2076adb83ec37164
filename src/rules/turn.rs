//! A shot that is made in a puzzle: whether it may be, and the puzzle that it leaves.

use super::{Event, Game, Puzzle, Shot, Stock, Supply};
use crate::error::{Cause, Result, check_range};

impl Supply {
    /// Refuses a shot whose ball is not where it says, or a discard that is not allowed.
    fn check_shot(&self, shot: Shot) -> Result<()> {
        let missing = |lack| Cause::NoSuchBall { letter: shot.color.letter(), lack };
        let (window, allows_discard) = match self {
            Self::Hand(_) => (1, false),
            Self::Queue(queue) => (queue.window(), queue.allows_discard()),
        };
        check_range("the window index", shot.window_index as u64, 0, window as u64 - 1)?;
        match self {
            Self::Hand(hand) if hand.count(shot.color) == 0 => {
                Err(missing("the hand has none").into())
            }
            Self::Queue(queue) if queue.balls().get(shot.window_index) != Some(&shot.color) => {
                Err(missing("the queue has none at its window index").at(shot.window_index))
            }
            _ if shot.slot.is_none() && !allows_discard => {
                Err(Cause::BadOption("a discard needs a queue that allows it").into())
            }
            _ => Ok(()),
        }
    }
}

impl Puzzle {
    /// Refuses a shot that cannot be made. The mask does not count: it only tells the solver where to look.
    pub(crate) fn check_shot(&self, shot: Shot) -> Result<()> {
        shot.check(&self.chain)?;
        self.supply.check_shot(shot)
    }

    /// Makes a shot that has been checked. The mask, the room and the feed were told of the old chain, and go
    /// with it. After an error nothing has changed.
    pub(crate) fn play(&mut self, shot: Shot, mut visit: impl FnMut(Event)) -> Result<()> {
        self.chain.shoot_and_tell(shot, self.rules(), &mut visit)?;
        match &mut self.supply {
            Supply::Hand(hand) => hand.remove(shot.color),
            Supply::Queue(queue) => queue.remove(shot.window_index),
        }
        self.mask.clear();
        self.room.clear();
        self.feed.clear();
        Ok(())
    }

    /// Whether the same plays can be made in both, masks aside. The order within a window does not matter.
    pub(crate) fn has_the_plays_of(&self, other: &Self) -> bool {
        let (own, theirs) = (Game::of(self), Game::of(other));
        self.chain == other.chain
            && self.rules() == other.rules()
            && Stock::of(&self.supply) == Stock::of(&other.supply)
            && (own.refills, own.discard) == (theirs.refills, theirs.discard)
    }
}
