//! The events of one shot, as a list that a game can go through before it changes anything.

use std::iter::Chain;
use std::{option, vec};

use super::plain::Pops;
use super::shot::LONGEST_CHAIN;
use super::{Aftermath, Cascade, Color, Event, EventKind, Rules, Shot, are_plain, play_in_place};
use crate::budget::make_room;
use crate::error::{Result, check_size};

/// The events of one shot, in order. See [`Chain::events`](crate::Chain::events).
#[derive(Clone, Debug)]
pub struct Events<'a>(Source<'a>);

#[derive(Clone, Debug)]
enum Source<'a> {
    /// It allocates nothing.
    Plain(Chain<option::IntoIter<Event>, Pops<'a>>),
    Listed(vec::IntoIter<Event>),
}

pub(crate) fn check_result(balls: usize) -> Result<()> {
    check_size("the chain after the shot", balls, LONGEST_CHAIN)
}

impl<'a> Events<'a> {
    pub(crate) fn checked(balls: &'a [Color], shot: Shot, rules: Rules) -> Result<Self> {
        shot.check(balls)?;
        if rules.cascade != Cascade::Joined || !shot.color.is_color() || !are_plain(balls) {
            return Self::listed(balls, shot, rules);
        }
        let (color, match_length) = (shot.color, rules.match_length.get());
        check_result(Aftermath::of(balls, shot, match_length).len(balls.len()))?;
        let insert = |start| Event { kind: EventKind::Insert, color, start, count: 1, depth: 0 };
        let pops = Pops::new(balls, shot, match_length);
        Ok(Self(Source::Plain(shot.slot.map(insert).into_iter().chain(pops))))
    }

    fn listed(balls: &[Color], shot: Shot, rules: Rules) -> Result<Self> {
        let (mut copy, mut events) = (Vec::new(), Vec::new());
        make_room(&mut copy, balls.len() + 1)?;
        // Each but the insertion removes a ball of the chain.
        make_room(&mut events, balls.len() + 1)?;
        copy.extend(balls.iter().chain([&shot.color]));
        let mut note = |event| events.push(event);
        check_result(play_in_place(&mut copy, balls.len(), shot, rules, &mut note))?;
        Ok(Self(Source::Listed(events.into_iter())))
    }
}

impl Iterator for Events<'_> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        match &mut self.0 {
            Source::Plain(events) => events.next(),
            Source::Listed(events) => events.next(),
        }
    }
}
