//! The calls that describe a field, and read its view.

use super::{AIMED, Session};
use crate::host::{Job, defaults};
use crate::model::{Field, Position};
use crate::sys::*;

const BALL: f32 = 20.0;
/// Numbers that no game would give as a speed or a time, and that are allowed.
const ODD: [f32; 5] = [1e9, -1e9, 1e-45, -0.0, 300.0];

impl Session<'_> {
    fn tracks_with_paths(&self) -> u32 {
        self.points.last().map_or(0, |last| last.track + 1)
    }

    fn speed(&mut self) -> f32 {
        if self.dice.rarely() {
            self.dice.pick(&ODD)
        } else {
            self.dice.pick(&[1.0, 1.0, 0.0, 4.0, -3.0])
        }
    }

    pub(super) fn set_paths(&mut self) {
        let mut points = Vec::new();
        for track in 0..self.dice.pick(&[1, 1, 2, 3, 1, 1, 2, 0]) {
            let (y, middle) =
                (self.dice.pick(&[80.0, 150.0, -90.0, 0.0]), self.dice.below(256) as f32);
            for x in [0.0, middle, middle + self.dice.below(100) as f32, 400.0] {
                let is_hidden = (self.dice.below(6) == 5).into();
                points.push(PathPoint { x, y, along: x, track, is_hidden, reserved: 0 });
            }
        }
        self.spoil_one(
            &mut points,
            &[
                (BAD_GEOMETRY, |it| it.y = f32::INFINITY),
                (BAD_GEOMETRY, |it| it.along = f32::NAN),
                (BAD_GEOMETRY, |it| it.track = u32::MAX),
                (BAD_OPTION, |it| it.is_hidden = 2),
                (BAD_STRUCT, |it| it.reserved = 1),
            ],
        );
        let solver = self.solver();
        let status = unsafe { zuma_set_paths(solver, self.input(&points), points.len()) };
        if self.judge("set_paths", Some(solver), status) {
            self.points = points;
            self.has_chain &= self.position.field.take().is_none();
        }
    }

    fn track_balls(&mut self) -> Vec<TrackBall> {
        let (mut along, tracks) =
            (self.dice.pick(&[100.0, 0.0, -50.0, 330.0]), self.tracks_with_paths());
        let count = self.dice.below(9);
        let ball = |_| {
            along += self.dice.pick(&[BALL, BALL, BALL, 3.0 * BALL]);
            let future_time = if self.dice.rarely() { self.dice.pick(&ODD).abs() } else { 0.0 };
            TrackBall {
                color: self.dice.pick(&[0, 1, 2, 0, 1, 2, BOMB, WILD]).into(),
                along,
                speed: self.speed(),
                track: self.dice.below(tracks.max(1) as usize) as u32,
                is_popping: self.dice.rarely().into(),
                is_joining: (self.dice.below(8) == 7).into(),
                future_time,
                ..TrackBall::default()
            }
        };
        let mut balls: Vec<_> = (0..count).map(ball).collect();
        self.spoil_one(
            &mut balls,
            &[
                (BAD_GEOMETRY, |it| it.speed = f32::NAN),
                (BAD_GEOMETRY, |it| it.track = 3),
                (BAD_COLOR, |it| it.color = 256),
                (BAD_COLOR, |it| it.color = BLAST.into()),
                (BAD_COLOR, |it| it.color = BREAK.into()),
                (BAD_OPTION, |it| it.is_joining = 2),
                (BAD_STRUCT, |it| it.reserved[1] = 1),
            ],
        );
        balls
    }

    fn flying_balls(&mut self) -> Vec<FlyingBall> {
        let count = if self.dice.rarely() {
            self.dice.pick(&[64, 65])
        } else {
            self.dice.pick(&[0, 0, 1, 2])
        };
        let (x, vx, vy) =
            (self.dice.below(256) as f32, self.speed(), (10.0 * self.speed()).clamp(-1e9, 1e9));
        let first = self.dice.pick(&[0, 0, 0, WILD, BLAST]);
        let ball = |index: u32| FlyingBall {
            color: u32::from(first) + index % 2,
            x,
            y: 0.0,
            vx,
            vy,
            reserved: 0,
        };
        let mut flying: Vec<_> = (0..count).map(ball).collect();
        self.fault(count > 64, TOO_LARGE);
        self.spoil_one(
            &mut flying,
            &[
                (BAD_GEOMETRY, |it| it.x = 2e9),
                (BAD_COLOR, |it| it.color = 8),
                (BAD_COLOR, |it| it.color = BOMB.into()),
                (BAD_STRUCT, |it| it.reserved = 1),
            ],
        );
        flying
    }

    pub(super) fn set_field(&mut self) {
        let (slide_x, dy) = self.dice.pick(&[(0.0, 0.0), (200.0, 1.0), (0.0, 0.0), (-1e-30, -1e9)]);
        let shooter = Shooter {
            x: self.dice.below(256) as f32,
            speed: self.dice.pick(&[10.0, 10.0, 10.0, 1e-9, 1e9]),
            ball_size: BALL,
            muzzle: self.dice.pick(&[0.0, 30.0, 80.0, 9000.0]),
            slide_x,
            dy,
            steadiness: self.dice.pick(&[0.0, 0.0, 10.0]),
            reserved: self.dice.rarely().into(),
            ..defaults(zuma_shooter_init)
        };
        let (mut held, shooter) = self.versioned_input(shooter, zuma_shooter_init);
        self.fault(shooter.ball_size != BALL, BAD_GEOMETRY);
        self.fault(shooter.reserved != 0, BAD_STRUCT);
        self.fault(self.points.is_empty(), OUT_OF_ORDER);
        let (balls, flying) = (self.track_balls(), self.flying_balls());
        let (solver, pointer) = (self.solver(), self.or_null(held.pointer(), true));
        let (to_balls, to_flying) = (self.input(&balls), self.input(&flying));
        let status = unsafe {
            zuma_set_field(solver, pointer, to_balls, balls.len(), to_flying, flying.len())
        };
        if self.judge("set_field", Some(solver), status) {
            let shooter = Shooter { size: size_of::<Shooter>() as u32, ..shooter };
            self.position = Position {
                chain: vec![BREAK; self.tracks_with_paths() as usize - 1],
                field: Some(Field { points: self.points.clone(), shooter, balls, flying }),
                mask: Vec::new(),
                room: Vec::new(),
                feed: Vec::new(),
                ..std::mem::take(&mut self.position)
            };
            self.has_chain = true;
        }
    }

    fn is_task_on_field(&self) -> bool {
        matches!(&self.job, Some(Job::Play { position, .. }) if position.field.is_some())
    }

    /// With the chain and the mask of the task's view, if it is on a field.
    pub(super) fn as_viewed(&self, position: &Position) -> Position {
        let Ok(view) = self.host.view() else { return position.clone() };
        Position { chain: view.chain, mask: view.mask, ..position.clone() }
    }

    /// Holds the view and the aims to each other. Returns the job that the rest of the report answers, if any.
    pub(super) fn check_view(&mut self, report: &Report) -> Option<Job> {
        let job = self.job.clone().expect("a step worked");
        let aims = self.host.aims().unwrap_or_default();
        assert_eq!(report.aims as usize, aims.len());
        let Job::Play {
            task,
            method,
            position: ref asked @ Position { field: Some(ref field), .. },
        } = job
        else {
            assert_eq!((report.has_aim, report.aim.ball, aims.len()), (0, -1, 0));
            return Some(job);
        };
        let view = self.host.view().unwrap();
        if view.mask.is_empty() {
            assert!(
                !self.is_done
                    && (report.outcome, report.has_hint, report.has_aim) == (UNKNOWN, 0, 0)
            );
            return None;
        }
        let fresh = Job::Play { task: VIEW, method, position: asked.clone() }.answer();
        assert_eq!((&view, &aims), (&fresh.view, &fresh.aims), "{job:?}");
        let can_leave = aims.last().is_some_and(|aim| aim.slot == -1);
        let reached = (0..).zip(&view.mask).filter(|(_, mask)| **mask == 1).map(|(slot, _)| slot);
        assert!(aims.iter().map(|aim| aim.slot).eq(reached.chain(can_leave.then_some(-1))));
        let is_finite =
            |aim: &Aim| aim.float_bits.iter().all(|&bits| f32::from_bits(bits).is_finite());
        let balls = -1..field.balls.len() as i32;
        assert!(
            aims.iter().chain([&report.aim]).all(|aim| is_finite(aim) && balls.contains(&aim.ball))
        );
        let has_aim = report.has_hint == 1 && (report.hint.slot >= 0 || can_leave);
        assert_eq!(report.has_aim, has_aim.into(), "{job:?}");
        self.seen.extend(has_aim.then_some(AIMED));
        let mut position = self.as_viewed(asked);
        assert_eq!([position.tracks(), view.room.len()], [asked.tracks(); 2]);
        position.discard &= u32::from(task != ADVISE || can_leave);
        (task != VIEW).then_some(Job::Play { task, method, position })
    }

    pub(super) fn get_aims(&mut self) {
        self.fault(!self.is_task_on_field(), OUT_OF_ORDER);
        let aims = self.host.aims().unwrap_or_default();
        self.output("get_aims", (&aims, 0), |solver, items, capacity, length| unsafe {
            zuma_get_aims(solver, items, capacity, length)
        });
    }

    pub(super) fn get_view(&mut self) {
        self.fault(!self.is_task_on_field(), OUT_OF_ORDER);
        let view = self.host.view().unwrap_or_default();
        let (mut mask, mut room) = (self.buffer(view.mask.len()), self.buffer(view.room.len()));
        let to_mask = self.or_null(mask.pointer(), mask.capacity > 0);
        let to_room = self.or_null(room.pointer(), room.capacity > 0);
        let (mut slots, mut tracks, mut status) = (usize::MAX, usize::MAX, OK);
        let (to_slots, to_tracks) =
            (self.or_null(&raw mut slots, true), self.or_null(&raw mut tracks, true));
        self.output("get_view", (&view.chain, 0), |solver, chain, capacity, length| {
            status = unsafe {
                zuma_get_view(
                    solver,
                    chain,
                    capacity,
                    length,
                    to_mask,
                    mask.capacity,
                    to_slots,
                    to_room,
                    room.capacity,
                    to_tracks,
                )
            };
            status
        });
        mask.assert_holds(if status == OK { &view.mask } else { &[] });
        room.assert_holds(if status == OK { &view.room } else { &[] });
        let is_stored = matches!(status, OK | SHORT_BUFFER);
        assert_eq!(
            [slots, tracks],
            if is_stored { [view.mask.len(), view.room.len()] } else { [usize::MAX; 2] }
        );
    }
}
