//! What is still known after a shot, for the tasks on the position that it leaves.
//!
//! A *bound* is carried by this argument: a play of n shots after a first shot s is a play of n + 1 shots before it.
//! So a bound on the plays that may start with s, less one, holds for every play after s. A mask that hides s says
//! nothing of those. A *plan* needs no argument, since a task replays it before it takes it.
//!
//! ```text
//!                      RRYYBB, RYB      par 3, by R into 0, Y into 0 and B into 0
//!     R into 2   ->    YYBB, YB         what the hint leaves: the rest of the plan, and a bound of 2
//!     B into 4   ->    RRYY, RY         no plan, and a bound of 2
//! ```

use crate::budget::{Meter, make_room};
use crate::error::Result;
use crate::proof::{Bound, Job, Outcome, Record};
use crate::rules::{Chain, Event, Goal, Mask, Puzzle, Shot, Stock};
use crate::tasks::MoveValue;

/// What is proven about a position, under its mask.
#[derive(Clone, Copy, Default)]
pub(super) struct Proven {
    /// No play clears the chain in fewer shots.
    bound: Bound,
    /// The chain cannot be cleared, and no play beats the plan as a best effort.
    is_best_effort: bool,
}

impl Proven {
    pub fn by(record: &Record, goal: Goal) -> Self {
        let is_best_effort =
            record.outcome(goal) == Outcome::Optimal && !record.has_clearing_plan();
        Self { bound: record.lower(), is_best_effort }
    }
}

/// What a task, or an earlier shot, has left known about a puzzle.
#[derive(Clone, Copy)]
pub(super) struct Knowledge<'a> {
    pub puzzle: &'a Puzzle,
    pub plan: &'a [Shot],
    pub proven: Proven,
    pub moves: &'a [MoveValue],
}

impl Knowledge<'_> {
    /// No play that starts with a shot clears the chain in fewer shots, this one included.
    fn bound_through(&self, shot: Shot) -> Bound {
        let Some(shot) = Mask::of(self.puzzle).stand_in(&self.puzzle.chain, shot) else {
            return Bound::default();
        };
        let is_own = |it: &&MoveValue| (it.shot.slot, it.shot.color) == (shot.slot, shot.color);
        let own = self.moves.iter().find(is_own).map(|value| bound_of(value, self.puzzle.goal));
        self.proven.bound.max(own.unwrap_or_default())
    }
}

/// The bound on clearing that a move value holds. Under best effort its own is one on a play that may leave balls.
fn bound_of(value: &MoveValue, goal: Goal) -> Bound {
    match (value.outcome, value.balls_left) {
        (Outcome::Impossible, _) | (Outcome::Optimal, Some(1..)) => Bound::NEVER,
        (_, left) if left == Some(0) || goal == Goal::Clear => Bound::of(value.lower_bound as u32),
        _ => Bound::default(),
    }
}

/// What the rest of a plan is worth after a shot, from the least to the most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Rest {
    #[default]
    Nothing,
    /// It was made for other balls or rules.
    MayReplay,
    Replays,
    IsBestEffort,
}

#[derive(Default)]
pub(super) struct Carryover {
    /// Whether a shot has been played.
    is_set: bool,
    /// The chain, the balls and the rules that it left. It has no mask.
    position: Puzzle,
    plan: Vec<Shot>,
    proven: Proven,
    /// Room for the chains that a shot and a hint leave.
    after_shot: Chain,
    after_hint: Chain,
}

impl Carryover {
    /// All that a task has found, for another on the same puzzle under the same mask.
    pub fn of(found: Knowledge<'_>) -> Result<Self> {
        let mut own = Self { is_set: true, proven: found.proven, ..Self::default() };
        own.position.assign(found.puzzle)?;
        make_room(&mut own.plan, found.plan.len())?;
        own.plan.extend(found.plan);
        Ok(own)
    }

    /// Makes a shot in a puzzle, and keeps what still holds of this and of what the last task found. After an
    /// error neither has changed.
    pub fn play(
        &mut self,
        puzzle: &mut Puzzle,
        shot: Shot,
        found: Option<Knowledge<'_>>,
        visit: impl FnMut(Event),
    ) -> Result<()> {
        puzzle.check_shot(shot)?;
        let Self { position, plan, proven, after_shot, after_hint, .. } = self;
        chain_after(puzzle, shot, after_shot)?;
        let mut turn = Turn { puzzle, shot, after_shot, after_hint };
        let (old_rest, old_bound) =
            turn.leaves(Knowledge { puzzle: position, plan, proven: *proven, moves: &[] })?;
        let (new_rest, new_bound) =
            found.map(|found| turn.leaves(found)).transpose()?.unwrap_or_default();
        let new_plan = found.map_or(&[][..], |found| found.plan);
        make_room(plan, new_plan.len())?;
        position.chain.make_room(after_shot.len())?;
        puzzle.play(shot, visit)?;

        // The task began with the old plan if it could, so its own is no worse.
        if old_rest > new_rest {
            plan.remove(0);
        } else {
            plan.clear();
            plan.extend(new_plan.iter().skip(1).filter(|_| new_rest != Rest::Nothing));
        }
        let is_best_effort = old_rest.max(new_rest) == Rest::IsBestEffort;
        *proven = Proven { bound: old_bound.max(new_bound), is_best_effort };
        position.chain.assign(after_shot.iter().copied()).expect("room was made");
        position.supply = puzzle.supply.clone();
        position.set_rules(puzzle.rules());
        self.is_set = true;
        Ok(())
    }

    pub fn is_set(&self) -> bool {
        self.is_set
    }

    /// Whether a task on this chain can start with anything.
    pub fn is_for(&self, chain: &Chain) -> bool {
        self.is_set && self.position.chain == *chain
    }

    /// Makes the room that [`Carryover::hand_to`] needs in a record.
    pub fn make_room_in(&self, record: &Record, meter: &Meter) -> Result<()> {
        record.set_aside(meter, self.position.chain.len(), self.plan.len())
    }

    /// Enters what holds for a puzzle into its empty record.
    pub fn hand_to(&self, record: &Record, meter: &Meter, puzzle: &Puzzle) {
        if !self.is_for(&puzzle.chain) {
            return;
        }
        let job = Job::new(meter, record, puzzle);
        let has_plan = job.recall(&self.plan);
        // A mask only forbids plays, so it keeps every proof.
        if self.position.has_the_plays_of(puzzle) {
            job.raise_bound(self.proven.bound);
            if has_plan && self.proven.is_best_effort {
                job.exhaust();
            }
        }
    }

    /// The heap that it holds.
    pub fn bytes(&self) -> usize {
        let chains = [&self.position.chain, &self.after_shot, &self.after_hint];
        chains.map(Chain::bytes).iter().sum::<usize>() + self.plan.capacity() * size_of::<Shot>()
    }
}

/// A shot that is about to be made in a puzzle.
struct Turn<'a> {
    puzzle: &'a Puzzle,
    shot: Shot,
    after_shot: &'a Chain,
    after_hint: &'a mut Chain,
}

impl Turn<'_> {
    /// What is left of a plan and a bound.
    fn leaves(&mut self, known: Knowledge<'_>) -> Result<(Rest, Bound)> {
        if known.puzzle.chain != self.puzzle.chain {
            return Ok(Default::default());
        }
        let hint = match known.plan.first() {
            Some(&hint) if self.is_the_same_as(hint)? => Some(hint),
            _ => None,
        };
        let holds = known.puzzle.has_the_plays_of(self.puzzle);
        let rest = match hint {
            None => Rest::Nothing,
            Some(_) if !holds => Rest::MayReplay,
            Some(_) if known.proven.is_best_effort => Rest::IsBestEffort,
            Some(_) => Rest::Replays,
        };
        let bound = known.bound_through(hint.unwrap_or(self.shot)).minus_one();
        Ok((rest, if holds { bound } else { Bound::default() }))
    }

    /// Whether a hint for the same chain leaves the position that the shot leaves.
    fn is_the_same_as(&mut self, hint: Shot) -> Result<bool> {
        let ready = Stock::of(&self.puzzle.supply).ready;
        let are_unlimited = ready.is_unlimited(hint.color) && ready.is_unlimited(self.shot.color);
        // A plan that was made under other rules may not fit.
        if (hint.color != self.shot.color && !are_unlimited) || !hint.fits(&self.puzzle.chain) {
            return Ok(false);
        }
        chain_after(self.puzzle, hint, self.after_hint)?;
        Ok(self.after_hint == self.after_shot)
    }
}

fn chain_after(puzzle: &Puzzle, shot: Shot, chain: &mut Chain) -> Result<()> {
    chain.assign(puzzle.chain.iter().copied())?;
    chain.shoot(shot, puzzle.rules())
}
