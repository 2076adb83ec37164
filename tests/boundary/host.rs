//! A well-behaved host of the C interface.

use std::ffi::CStr;
use std::ptr::null_mut;

use crate::model::{Field, Position};
use crate::sys::*;

/// A struct with the library's defaults.
pub fn defaults<T: Default>(init: unsafe extern "C" fn(*mut T, usize) -> i32) -> T {
    let mut value = T::default();
    assert_eq!(unsafe { init(&mut value, size_of::<T>()) }, OK);
    value
}

/// Reads an output array: one call for its length, and another for its items.
pub fn read<T: Clone + Default>(
    call: impl Fn(*mut T, usize, *mut usize) -> i32,
) -> Result<Vec<T>, i32> {
    let mut length = 0;
    let status = call(null_mut(), 0, &mut length);
    if status != SHORT_BUFFER {
        return if status == OK { Ok(Vec::new()) } else { Err(status) };
    }
    let mut items = vec![T::default(); length];
    assert_eq!(call(items.as_mut_ptr(), items.len(), &mut length), OK);
    Ok(items)
}

/// Sets all of a field but its paths.
pub fn set_field(solver: Solver, Field { shooter, balls, flying, .. }: &Field) -> i32 {
    unsafe {
        zuma_set_field(solver, shooter, balls.as_ptr(), balls.len(), flying.as_ptr(), flying.len())
    }
}

/// Something for a solver to do.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "nearly all jobs are plays")]
pub enum Job {
    Play { task: u32, method: u32, position: Position },
    Generate(Recipe),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Level {
    pub chain: Vec<u8>,
    pub hand: Vec<u32>,
    pub queue: Vec<u8>,
    pub par: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub chain: Vec<u8>,
    pub mask: Vec<u8>,
    pub room: Vec<u32>,
}

/// Everything that a task gives.
#[derive(Debug, PartialEq, Eq)]
pub struct Answer {
    pub report: Report,
    pub plan: Vec<Shot>,
    pub moves: Vec<MoveValue>,
    pub scores: Vec<MoveScore>,
    pub levels: Vec<Level>,
    pub view: View,
    pub aims: Vec<Aim>,
}

/// A solver handle, with the options and the report that go with it. Only reading results allocates.
pub struct Host {
    pub solver: Solver,
    pub options: Options,
    pub report: Report,
}

impl Host {
    pub fn try_new() -> Result<Self, i32> {
        let (options, report) = (defaults(zuma_options_init), defaults(zuma_report_init));
        let mut solver = std::ptr::dangling_mut();
        let status = unsafe { zuma_solver_new(&mut solver) };
        assert_eq!(solver.is_null(), status != OK);
        if status == OK { Ok(Self { solver, options, report }) } else { Err(status) }
    }

    pub fn new() -> Self {
        Self::try_new().expect("there is memory")
    }

    pub fn message(&self) -> String {
        unsafe { CStr::from_ptr(zuma_message(self.solver)) }.to_str().unwrap().to_owned()
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Options)) {
        change(&mut self.options);
        assert_eq!(unsafe { zuma_set_options(self.solver, &self.options) }, OK);
    }

    /// Sets a position, and returns the first status that is not OK.
    pub fn set(&mut self, position: &Position) -> i32 {
        let Position { chain, hand, queue, window, discard, mask, room, odds, feed, field, .. } =
            position;
        let Position { match_length, cascade, radius, goal, effort, .. } = *position;
        self.configure(|options| {
            *options = Options { match_length, cascade, radius, goal, effort, ..*options }
        });
        let solver = self.solver;
        let calls: [&dyn Fn() -> i32; 6] = [
            &|| match field {
                Some(Field { points, .. }) => unsafe {
                    zuma_set_paths(solver, points.as_ptr(), points.len())
                },
                None => unsafe { zuma_set_chain(solver, chain.as_ptr(), chain.len()) },
            },
            &|| match field {
                Some(field) => set_field(solver, field),
                None => unsafe { zuma_set_mask(solver, mask.as_ptr(), mask.len()) },
            },
            &|| unsafe { zuma_set_feed(solver, feed.as_ptr(), feed.len()) },
            &|| unsafe { zuma_set_room(solver, room.as_ptr(), room.len()) },
            &|| unsafe { zuma_set_odds(solver, odds.as_ptr(), odds.len()) },
            &|| match window {
                0 => unsafe { zuma_set_hand(solver, hand.as_ptr(), hand.len()) },
                _ => unsafe {
                    zuma_set_queue(solver, queue.as_ptr(), queue.len(), *window, *discard)
                },
            },
        ];
        calls.iter().map(|call| call()).find(|&status| status != OK).unwrap_or(OK)
    }

    pub fn start(&mut self, job: &Job) -> i32 {
        match job {
            Job::Generate(recipe) => unsafe { zuma_start_generating(self.solver, recipe) },
            Job::Play { task, method, position } => {
                self.configure(|options| options.method = *method);
                match self.set(position) {
                    OK => unsafe { zuma_start(self.solver, *task) },
                    status => status,
                }
            }
        }
    }

    pub fn try_step(&mut self, work: u64) -> i32 {
        unsafe { zuma_step(self.solver, work, 0, &mut self.report) }
    }

    /// A step that must work. Returns why it stopped.
    pub fn step(&mut self, work: u64) -> u32 {
        assert_eq!(self.try_step(work), OK, "{}", self.message());
        self.report.stop
    }

    /// Starts a job and steps it with no allowance. Returns why it stopped.
    pub fn run(&mut self, job: &Job) -> u32 {
        assert_eq!(self.start(job), OK, "{}", self.message());
        self.step(0)
    }

    pub fn plan(&self) -> Result<Vec<Shot>, i32> {
        read(|items, room, length| unsafe { zuma_get_plan(self.solver, items, room, length) })
    }

    pub fn moves(&self) -> Result<Vec<MoveValue>, i32> {
        read(|items, room, length| unsafe { zuma_get_moves(self.solver, items, room, length) })
    }

    pub fn scores(&self) -> Result<Vec<MoveScore>, i32> {
        read(|items, room, length| unsafe { zuma_get_scores(self.solver, items, room, length) })
    }

    pub fn aims(&self) -> Result<Vec<Aim>, i32> {
        read(|items, room, length| unsafe { zuma_get_aims(self.solver, items, room, length) })
    }

    pub fn view(&self) -> Result<View, i32> {
        let (mut chain, mut mask, mut room) = (vec![0; 1024], vec![0; 1025], vec![0; 1024]);
        let (to_chain, to_mask, to_room) =
            (chain.as_mut_ptr(), mask.as_mut_ptr(), room.as_mut_ptr());
        let mut lengths = [0; 3];
        let [balls, slots, tracks] = &mut lengths;
        match unsafe {
            zuma_get_view(
                self.solver,
                to_chain,
                1024,
                balls,
                to_mask,
                1025,
                slots,
                to_room,
                1024,
                tracks,
            )
        } {
            OK => Ok(View {
                chain: chain[..*balls].into(),
                mask: mask[..*slots].into(),
                room: room[..*tracks].into(),
            }),
            status => Err(status),
        }
    }

    pub fn level(&self, index: usize) -> Result<Level, i32> {
        let (mut chain, mut hand, mut par) = ([0; 1024], [0; 12], 0);
        let queue = read(|items, room, length| unsafe {
            zuma_get_level_queue(self.solver, index, items, room, length)
        });
        let (mut balls, mut colors) = (0, 0);
        let (to_chain, to_hand) = (chain.as_mut_ptr(), hand.as_mut_ptr());
        match unsafe {
            zuma_get_level(
                self.solver,
                index,
                &mut par,
                to_chain,
                1024,
                &mut balls,
                to_hand,
                12,
                &mut colors,
            )
        } {
            OK => Ok(Level {
                chain: chain[..balls].into(),
                hand: hand[..colors].into(),
                queue: queue?,
                par,
            }),
            status => Err(status),
        }
    }

    pub fn answer(&self) -> Answer {
        Answer {
            report: self.report,
            plan: self.plan().unwrap_or_default(),
            moves: self.moves().unwrap_or_default(),
            scores: self.scores().unwrap_or_default(),
            levels: (0..self.report.levels as usize).map(|i| self.level(i).unwrap()).collect(),
            view: self.view().unwrap_or_default(),
            aims: self.aims().unwrap_or_default(),
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        unsafe { zuma_solver_free(self.solver) };
    }
}

impl Job {
    /// The answer of a fresh solver with the default limits, which must suffice.
    pub fn answer(&self) -> Answer {
        let mut host = Host::new();
        assert_eq!(host.run(self), DONE, "{self:?}");
        host.answer()
    }
}
