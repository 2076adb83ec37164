//! The calls that leave the position and the task alone.

use std::ffi::{CString, c_char};

use super::Session;
use super::dice::{Buffer, is_struct_size};
use crate::host::defaults;
use crate::model::{self, LETTERS, Position};
use crate::removal::{self, can_be_shot, fits, is_on_chain};
use crate::sys::*;

/// The items, the capacity and the length of an output array.
type Output<T> = (*mut T, usize, *mut usize);

fn characters(text: &str) -> Vec<c_char> {
    let text = if text.is_empty() { "-" } else { text };
    text.bytes().map(|byte| byte as c_char).collect()
}

fn letter(ball: usize) -> String {
    let letter = char::from(LETTERS[ball % 16 % 12]);
    match ball as u8 {
        BREAK => "/".into(),
        BOMB.. => format!("{letter}!"),
        _ => letter.into(),
    }
}

impl Session<'_> {
    pub(super) fn apply_shot(&mut self) {
        let before = self.dice.chain(14, 8192);
        let slot = self.dice.number(0, before.len() as u32 + 1).wrapping_sub(1) as i32;
        let color = match self.dice.below(16) {
            15 => self.dice.pick(&[BREAK, BOMB]),
            10.. => self.dice.pick(&[WILD, BLAST, SWEEP]),
            _ => self.dice.number(0, 2) as u8,
        };
        let reserved = self.dice.rarely().into();
        let shot = Shot { slot, color, window_index: self.dice.below(2) as u8, reserved };
        self.fault(!can_be_shot(color) || !before.iter().copied().all(is_on_chain), BAD_COLOR);
        self.fault(!fits(&before, shot), BAD_SLOT);
        self.fault(reserved != 0, BAD_STRUCT);
        let (mut after, mut expected) = (before.clone(), Vec::new());
        if self.faults.is_empty() {
            expected = removal::shoot(&mut after, shot, self.position.rules());
            assert!(expected.len() <= before.len() + 1);
        }
        let shot = self.or_null(&raw const shot, true);
        self.change_chain(
            "apply_shot",
            [before, after],
            expected,
            |solver, chain, events| unsafe {
                zuma_apply_shot(
                    solver, shot, chain.0, chain.1, chain.2, events.0, events.1, events.2,
                )
            },
        );
    }

    pub(super) fn close_gaps(&mut self) {
        let before = self.dice.chain(14, 8192);
        let gaps: Vec<u32> =
            (0..self.dice.below(5)).map(|_| self.dice.number(0, before.len() as u32)).collect();
        self.fault(!before.iter().copied().all(is_on_chain), BAD_COLOR);
        self.fault(gaps.iter().any(|&slot| slot as usize > before.len()), BAD_SLOT);
        let (mut after, mut expected) = (before.clone(), Vec::new());
        if self.faults.is_empty() {
            expected = removal::close_gaps(&mut after, &gaps, self.position.rules());
        }
        let from = self.input(&gaps);
        self.change_chain(
            "close_gaps",
            [before, after],
            expected,
            |solver, chain, events| unsafe {
                zuma_close_gaps(
                    solver,
                    from,
                    gaps.len(),
                    chain.0,
                    chain.1,
                    chain.2,
                    events.0,
                    events.1,
                    events.2,
                )
            },
        );
    }

    /// Makes a call that should turn one chain into another in place, with these events.
    fn change_chain(
        &mut self,
        name: &'static str,
        [before, after]: [Vec<u8>; 2],
        mut expected: Vec<Event>,
        call: impl FnOnce(Solver, Output<u8>, Output<Event>) -> i32,
    ) {
        self.fault(before.len().max(after.len()) > 8192, TOO_LARGE);
        let capacity = self.dice.near(before.len() + 1);
        self.fault(capacity < before.len(), BAD_OPTION);
        self.fault(capacity < after.len(), SHORT_BUFFER);
        let (mut chain, mut length) = (Buffer::new(capacity.max(before.len())), before.len());
        chain.items[..length].copy_from_slice(&before);
        let (mut events, mut count) = (Buffer::new(0), 0);
        let (mut to_events, mut to_count) = (std::ptr::null_mut(), std::ptr::null_mut());
        if self.dice.below(4) > 0 {
            events = self.buffer(expected.len());
            to_events = self.or_null(events.pointer(), events.capacity > 0);
            to_count = &raw mut count;
        } else {
            expected.clear();
        }
        let solver = self.solver();
        let balls = self.or_null(chain.pointer(), capacity > 0);
        let (to_length, room) = (self.or_null(&raw mut length, true), events.capacity);
        let status = call(solver, (balls, capacity, to_length), (to_events, room, to_count));
        if self.judge(name, Some(solver), status) {
            assert_eq!((&chain.items[..length], count), (&after[..], expected.len()));
            chain.assert_holds(&chain.items[..capacity.min(before.len() + 1)]);
            events.assert_holds(&expected);
        } else {
            assert_eq!(length, before.len());
            chain.assert_holds(&before);
            events.assert_holds(&[]);
        }
    }

    /// Text for a call, and what `meaning` makes of it. The pointer may be NULL.
    fn text<T: Default>(
        &mut self,
        meaning: impl Fn(&[u8]) -> Option<T>,
    ) -> (CString, *const c_char, T) {
        let text = CString::new(self.dice.text()).unwrap();
        let value = meaning(text.as_bytes());
        self.fault(value.is_none(), BAD_TEXT);
        self.fault(value.is_none(), TOO_LARGE);
        let pointer = self.or_null(text.as_ptr(), true);
        (text, pointer, value.unwrap_or_default())
    }

    pub(super) fn parse(&mut self) {
        let (_text, pointer, balls) = self.text(model::balls);
        self.output("parse_balls", (&balls, 0), |solver, to, capacity, length| unsafe {
            zuma_parse_balls(solver, pointer, to, capacity, length)
        });
        let (text, pointer, queue) = self.text(model::queue);
        self.fault(text.as_bytes().contains(&b'/'), BAD_COLOR);
        self.output("parse_queue", (&queue, 0), |solver, to, capacity, length| unsafe {
            zuma_parse_queue(solver, pointer, to, capacity, length)
        });
        let (_text, pointer, counts) = self.text(model::hand);
        self.output("parse_hand", (&counts, 0), |solver, to, capacity, length| unsafe {
            zuma_parse_hand(solver, pointer, to, capacity, length)
        });
    }

    pub(super) fn format(&mut self) {
        let balls = if self.dice.below(2) == 0 {
            self.dice.chain(6, 8192)
        } else {
            self.dice.queue(6, 8192)
        };
        self.fault(balls.len() > 8192, TOO_LARGE);
        self.fault(!balls.iter().all(|&ball| is_on_chain(ball) || can_be_shot(ball)), BAD_COLOR);
        let text: String = balls.iter().map(|&ball| letter(ball.into())).collect();
        let from = self.input(&balls);
        self.output("format_balls", (&characters(&text), 1), |solver, to, room, length| unsafe {
            zuma_format_balls(solver, from, balls.len(), to, room, length)
        });
        let counts = self.counts();
        let term = |(color, &count)| match count {
            0 => String::new(),
            1 => letter(color),
            UNLIMITED => format!("{}*", letter(color)),
            _ => format!("{}{count}", letter(color)),
        };
        let text: String = counts.iter().enumerate().map(term).collect();
        let from = self.input(&counts);
        self.output("format_hand", (&characters(&text), 1), |solver, to, room, length| unsafe {
            zuma_format_hand(solver, from, counts.len(), to, room, length)
        });
    }

    pub(super) fn find_min_step(&mut self) {
        let (_board, board, chain) = self.text(model::balls);
        let (_hand, balls, hand) = self.text(model::hand);
        let result = unsafe { zuma_find_min_step(board, balls) };
        let position = Position { chain, hand, match_length: 3, radius: 3, ..Position::default() };
        let status = if result >= -1 { OK } else { result };
        // Among special balls, an endless hand that cannot clear the chain may get no proof of that.
        let is_plain =
            position.hand.len() <= 8 && position.chain.iter().all(|&it| it < 8 || it == BREAK);
        self.fault(
            status == UNSETTLED && !is_plain && position.hand.contains(&UNLIMITED),
            UNSETTLED,
        );
        if self.judge("find_min_step", None, status) && position.is_tiny() {
            assert_eq!(result, position.best().map_or(-1, |(_, shots)| shots), "{position:?}");
        }
    }

    pub(super) fn init(&mut self) {
        self.init_with("options_init", zuma_options_init);
        self.init_with("report_init", zuma_report_init);
        self.init_with("recipe_init", zuma_recipe_init);
        self.init_with("shooter_init", zuma_shooter_init);
    }

    fn init_with<T: Copy + Default + PartialEq + std::fmt::Debug>(
        &mut self,
        name: &'static str,
        init: unsafe extern "C" fn(*mut T, usize) -> i32,
    ) {
        let mut held = self.versioned(T::default());
        held.set_unknown_field();
        let (before, pointer) = (held.bytes().to_vec(), self.or_null(held.pointer(), true));
        if self.judge(name, None, unsafe { init(pointer, held.size) }) {
            held.assert_written();
            let mut expected = super::dice::Versioned::new(defaults(init), held.size);
            assert!(is_struct_size(held.size) && held.bytes() == expected.bytes());
        } else {
            assert_eq!(held.bytes(), before);
        }
    }
}
