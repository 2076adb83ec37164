//! The calls that describe the next task.

use super::Session;
use crate::model::{has_stray_entry, is_hand_within_limit};
use crate::removal::{can_be_shot, is_on_chain};
use crate::sys::*;

/// No task of a sequence takes more.
pub const MOST_WORK: u64 = 400_000;

impl Session<'_> {
    pub(super) fn set_options(&mut self) {
        let options = Options {
            size: 0,
            match_length: self.dice.number(3, 5),
            method: self.dice.number(AUTO, BFS),
            goal: self.dice.number(0, BEST_EFFORT),
            work_limit: self.dice.pick(&[MOST_WORK, MOST_WORK, MOST_WORK, 3000, 1]),
            time_limit: self.dice.pick(&[0, 0, u64::MAX]),
            memory_limit: self.dice.pick(&[0, 1 << 24, u64::MAX, 1 << 24, 70_000, 1]),
            effort: self.dice.pick(&[20_000, 100_000, 0, 1, u64::MAX]),
            cascade: self.cascade(),
            radius: self.dice.number(0, 8),
        };
        let (mut held, options) = self.versioned_input(options, zuma_options_init);
        let is_in_range = (3..=5).contains(&options.match_length)
            && options.method <= BFS
            && options.goal <= BEST_EFFORT
            && options.cascade <= EITHER
            && options.radius <= 8;
        self.fault(!is_in_range, BAD_OPTION);
        let (solver, pointer) = (self.solver(), self.or_null(held.pointer(), true));
        if self.judge("set_options", Some(solver), unsafe { zuma_set_options(solver, pointer) }) {
            self.host.options = Options { size: size_of::<Options>() as u32, ..options };
            (self.position.match_length, self.position.goal) = (options.match_length, options.goal);
            (self.position.cascade, self.position.radius) = (options.cascade, options.radius);
            if options.work_limit > MOST_WORK {
                self.host.configure(|options| options.work_limit = MOST_WORK);
            }
        }
    }

    pub(super) fn cascade(&mut self) -> u32 {
        if self.dice.below(2) == 0 { JOINED } else { self.dice.number(JOINED, EITHER) }
    }

    /// Balls and breaks for a call that takes a chain of up to `limit`.
    pub(super) fn chain(&mut self, few: usize, limit: usize) -> Vec<u8> {
        let chain = self.dice.chain(few, limit);
        self.fault(chain.len() > limit, TOO_LARGE);
        self.fault(!chain.iter().copied().all(is_on_chain), BAD_COLOR);
        chain
    }

    pub(super) fn counts(&mut self) -> Vec<u32> {
        let counts = self.dice.counts();
        self.fault(has_stray_entry(&counts), BAD_OPTION);
        self.fault(!is_hand_within_limit(&counts), TOO_LARGE);
        counts
    }

    pub(super) fn set_chain(&mut self) {
        let chain = self.chain(10, 1024);
        let solver = self.solver();
        let status = unsafe { zuma_set_chain(solver, self.input(&chain), chain.len()) };
        if self.judge("set_chain", Some(solver), status) {
            (self.position.chain, self.position.mask, self.has_chain) = (chain, Vec::new(), true);
            self.position.room.clear();
            self.position.feed.clear();
            self.position.field = None;
        }
    }

    pub(super) fn set_hand(&mut self) {
        let (hand, solver) = (self.counts(), self.solver());
        let status = unsafe { zuma_set_hand(solver, self.input(&hand), hand.len()) };
        if self.judge("set_hand", Some(solver), status) {
            (self.position.hand, self.position.window, self.has_supply) = (hand, 0, true);
        }
    }

    pub(super) fn set_queue(&mut self) {
        let (queue, solver) = (self.dice.queue(6, 256), self.solver());
        self.fault(queue.len() > 256, TOO_LARGE);
        self.fault(!queue.iter().copied().all(can_be_shot), BAD_COLOR);
        let (window, discard) = (self.dice.number(1, 4), self.dice.number(0, 1));
        self.fault(!(1..=4).contains(&window) || discard > 1, BAD_OPTION);
        let balls = self.input(&queue);
        let status = unsafe { zuma_set_queue(solver, balls, queue.len(), window, discard) };
        if self.judge("set_queue", Some(solver), status) {
            (self.position.window, self.position.discard) = (window, discard);
            (self.position.queue, self.has_supply) = (queue, true);
        }
    }

    pub(super) fn set_mask(&mut self) {
        let slots = self.position.chain.len() + 1;
        let (length, pattern) = (self.dice.near(slots), self.dice.below(1 << 16));
        let mask: Vec<u8> = (0..length).map(|i| (pattern >> (i % 16) & 1) as u8 * 7).collect();
        self.fault(!self.has_chain || self.position.field.is_some(), OUT_OF_ORDER);
        self.fault(length != 0 && length != slots, BAD_SLOT);
        let solver = self.solver();
        let status = unsafe { zuma_set_mask(solver, self.input(&mask), length) };
        if self.judge("set_mask", Some(solver), status) {
            self.position.mask = mask;
        }
    }

    pub(super) fn set_room(&mut self) {
        let tracks = self.position.tracks();
        let length = self.dice.near(tracks);
        let (room, solver) = (self.dice.amounts(length), self.solver());
        self.fault(!self.has_chain, OUT_OF_ORDER);
        self.fault(length != 0 && length != tracks, BAD_OPTION);
        self.fault(room.iter().any(|&balls| balls > UNLIMITED), BAD_OPTION);
        let status = unsafe { zuma_set_room(solver, self.input(&room), length) };
        if self.judge("set_room", Some(solver), status) {
            self.position.room = room;
        }
    }

    pub(super) fn set_feed(&mut self) {
        let tracks = self.position.tracks();
        let length = self.dice.near(tracks);
        let mut feed = vec![Feed::default(); length];
        for own in feed.iter_mut().take(4) {
            own.per_shot = self.dice.pick(&[2.5, 0.0, -1.0, 1024.0, 1e-40]);
            own.coming = self.dice.pick(&[UNLIMITED, 0, 1, 40, UNLIMITED - 1]);
            own.recoil = self.dice.pick(&[0.0, 6.0, 1024.0]);
        }
        self.spoil_one(
            &mut feed,
            &[
                (BAD_OPTION, |it| it.per_shot = f32::NAN),
                (BAD_OPTION, |it| it.recoil = -1.0),
                (BAD_OPTION, |it| it.coming = u32::MAX),
                (BAD_STRUCT, |it| it.reserved = 1),
            ],
        );
        self.fault(!self.has_chain, OUT_OF_ORDER);
        self.fault(length != 0 && length != tracks, BAD_OPTION);
        let solver = self.solver();
        let status = unsafe { zuma_set_feed(solver, self.input(&feed), length) };
        if self.judge("set_feed", Some(solver), status) {
            self.position.feed = feed;
        }
    }

    pub(super) fn set_odds(&mut self) {
        let length = self.dice.below(14);
        let (mut odds, solver) = (self.dice.amounts(length), self.solver());
        let zeros = self.dice.pick(&[(8, 1), (8, 1), (0, 9), (0, 0)]);
        odds.iter_mut().skip(zeros.0).take(zeros.1).for_each(|weight| *weight = 0);
        let (colors, specials) = odds.split_at(length.min(8));
        let sum = |weights: &[u32]| weights.iter().copied().map(u64::from).sum::<u64>();
        self.fault(has_stray_entry(&odds) || sum(colors) == 0 && sum(specials) > 100, BAD_OPTION);
        let status = unsafe { zuma_set_odds(solver, self.input(&odds), length) };
        if self.judge("set_odds", Some(solver), status) {
            self.position.odds = odds;
        }
    }
}
