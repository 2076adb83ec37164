//! Any bytes as a sequence of C calls, good and bad. A model of the handle says what each call must
//! return. The seeded tests and the fuzzer share this.

mod dice;
mod field;
mod position;
mod stateless;
mod tasks;

use std::collections::BTreeSet;
use std::ffi::CStr;

use crate::host::{Host, Job, defaults};
use crate::model::Position;
use crate::sys::*;
use dice::Dice;

/// The pairs of a call's name and a status that it returned.
pub type Seen = BTreeSet<(&'static str, i32)>;

/// It is seen too, once a task on a field has given a hint with an aim.
pub const AIMED: (&str, i32) = ("an aim", 1);

/// A status, and a change that earns it.
type Fault<T> = (i32, fn(&mut T));

struct Session<'a> {
    dice: Dice<'a>,
    host: Host,
    /// What the handle should hold.
    position: Position,
    /// The paths outlast a field.
    points: Vec<PathPoint>,
    has_chain: bool,
    has_supply: bool,
    job: Option<Job>,
    is_cancelled: bool,
    is_done: bool,
    levels: usize,
    /// The errors that the call being made has earned. It must return one of them, if there is any.
    faults: Vec<i32>,
    seen: &'a mut Seen,
}

/// Makes the calls that `bytes` stand for, and panics at the first wrong result.
pub fn run(bytes: &[u8], seen: &mut Seen) {
    let mut session = Session {
        dice: Dice(bytes),
        host: Host::new(),
        position: Position { match_length: 3, radius: 3, ..Position::default() },
        points: Vec::new(),
        has_chain: false,
        has_supply: false,
        job: None,
        is_cancelled: false,
        is_done: false,
        levels: 0,
        faults: Vec::new(),
        seen,
    };
    session.host.configure(|options| options.work_limit = position::MOST_WORK);
    while !session.dice.0.is_empty() {
        session.call();
    }
}

impl Session<'_> {
    fn call(&mut self) {
        match self.dice.below(50) {
            0..=1 => self.set_options(),
            2..=4 => self.set_chain(),
            5..=6 => self.set_hand(),
            7..=8 => self.set_queue(),
            9 => self.set_mask(),
            10..=12 => self.solve(),
            13..=14 => self.start(),
            15 => self.start_generating(),
            16..=20 => self.step(),
            21 => self.get_plan(),
            22 => self.get_moves(),
            23 => self.get_level(),
            24 => self.cancel(),
            25 => self.trim(),
            26..=27 => self.apply_shot(),
            28 => self.parse(),
            29 => self.format(),
            30 => self.find_min_step(),
            31 => self.set_room(),
            32 => self.set_odds(),
            33..=34 => self.get_scores(),
            35..=36 => self.set_paths(),
            37..=40 => self.set_field(),
            41 => self.set_feed(),
            42 => self.get_view(),
            43 => self.get_aims(),
            44 => self.close_gaps(),
            45..=48 => self.play_shot(),
            _ => self.init(),
        }
    }

    fn fault(&mut self, applies: bool, status: i32) {
        self.faults.extend(applies.then_some(status));
    }

    /// Now and then gives one item one of some faults.
    fn spoil_one<T>(&mut self, items: &mut [T], faults: &[Fault<T>]) {
        if !items.is_empty() && self.dice.below(8) == 7 {
            let (status, spoil) = self.dice.pick(faults);
            spoil(&mut items[self.dice.below(items.len())]);
            self.fault(true, status);
        }
    }

    /// The pointer, or now and then NULL, which is a fault if the pointer is `needed`.
    fn or_null<T>(&mut self, pointer: *const T, needed: bool) -> *mut T {
        let is_null = self.dice.rarely();
        self.fault(is_null && needed, NULL);
        if is_null { std::ptr::null_mut() } else { pointer.cast_mut() }
    }

    fn solver(&mut self) -> Solver {
        self.or_null(self.host.solver, true)
    }

    fn input<T>(&mut self, items: &[T]) -> *const T {
        self.or_null(items.as_ptr(), !items.is_empty())
    }

    /// Holds a status to the faults, and the message to the status. Returns whether the call worked.
    fn judge(&mut self, name: &'static str, solver: Option<Solver>, status: i32) -> bool {
        let faults = std::mem::take(&mut self.faults);
        let is_right = if faults.is_empty() { status == OK } else { faults.contains(&status) };
        assert!(is_right, "{name} gave {status}, not {faults:?}: {}", self.host.message());
        if let Some(solver) = solver {
            let message = unsafe { CStr::from_ptr(zuma_message(solver)) }.to_bytes();
            assert!(message.is_ascii() && message.is_empty() == (status == OK), "{name}");
        }
        assert_ne!(unsafe { CStr::from_ptr(zuma_status_text(status)) }, c"unknown status");
        self.seen.insert((name, status));
        status == OK
    }

    /// Makes a call whose output array should be `expected` and then `spare` zero items.
    fn output<T: Copy + Default + PartialEq + std::fmt::Debug>(
        &mut self,
        name: &'static str,
        (expected, spare): (&[T], usize),
        call: impl FnOnce(Solver, *mut T, usize, *mut usize) -> i32,
    ) {
        let (mut buffer, mut length) = (self.buffer(expected.len() + spare), usize::MAX);
        let items = self.or_null(buffer.pointer(), buffer.capacity > 0);
        let (solver, to_length) = (self.solver(), self.or_null(&raw mut length, true));
        let status = call(solver, items, buffer.capacity, to_length);
        if self.judge(name, Some(solver), status) {
            buffer.assert_holds(&[expected, &vec![T::default(); spare]].concat());
        } else {
            buffer.assert_holds(&[]);
        }
        let is_stored = matches!(status, OK | SHORT_BUFFER);
        assert_eq!(length, if is_stored { expected.len() } else { usize::MAX }, "{name}");
    }

    /// A buffer that may be too short for the `needed` items.
    fn buffer<T: Copy + PartialEq + std::fmt::Debug>(&mut self, needed: usize) -> dice::Buffer<T> {
        let capacity = self.dice.near(needed);
        self.fault(capacity < needed, SHORT_BUFFER);
        dice::Buffer::new(capacity)
    }

    /// A copy of `value` as a program from another release would hold it, or with a bad size.
    fn versioned<T: Copy>(&mut self, value: T) -> dice::Versioned<T> {
        let size = self.dice.struct_size(size_of::<T>());
        self.fault(!dice::is_struct_size(size), BAD_STRUCT);
        dice::Versioned::new(value, size)
    }

    /// Like [`Session::versioned`] for a struct that the library reads, with what it should see.
    fn versioned_input<T: Copy + Default>(
        &mut self,
        value: T,
        init: unsafe extern "C" fn(*mut T, usize) -> i32,
    ) -> (dice::Versioned<T>, T) {
        let mut held = self.versioned(value);
        if self.dice.rarely() {
            let is_set = held.set_unknown_field();
            self.fault(is_set, BAD_STRUCT);
        }
        let seen = held.over(defaults(init));
        (held, seen)
    }
}
