//! The structs of programs that were built against an earlier or a later release.

use std::mem::offset_of;
use std::ptr::null;

use crate::fields;
use crate::host::{Host, Job, defaults};
use crate::jobs::{advice, play, position, variety};
use crate::model::{Field, Position};
use crate::sys::*;

const OPTIONS_BYTES_IN_1_0: usize = 40;
const OPTIONS_BYTES_IN_1_1: usize = 48;
const RECIPE_BYTES_IN_1_1: usize = 104;
const RECIPE_BYTES_IN_1_0: usize = 64;
const REPORT_BYTES_IN_1_0: usize = 64;
const REPORT_BYTES_IN_1_1: usize = 88;

/// A struct of a later release, with a field that this one lacks.
#[repr(C)]
struct Later<T> {
    known: T,
    added: u64,
}

/// With a mark in each field that 1.1 lacks.
fn past_1_1(known: Report) -> Report {
    Report { has_aim: 77, aims: 77, aim: Aim { slot: 77, reserved: 77, ..Aim::default() }, ..known }
}

#[test]
fn options_of_1_0_stand_for_the_default_effort_whatever_lies_past_them() {
    let mut options = Options { effort: 1, radius: 3, ..Options::default() };
    assert_eq!(unsafe { zuma_options_init(&mut options, OPTIONS_BYTES_IN_1_0) }, OK);
    assert_eq!(options, Options { size: 40, effort: 1, ..defaults(zuma_options_init) });

    let (mut host, job) = (Host::new(), advice().swap_remove(0));
    assert_eq!(host.start(&job), OK);
    host.configure(|options| options.effort = 2);
    assert_eq!(unsafe { zuma_set_options(host.solver, &options) }, OK);
    assert_eq!((unsafe { zuma_start(host.solver, ADVISE) }, host.step(0)), (OK, DONE));
    assert_eq!(host.answer(), job.answer());
}

#[test]
fn options_of_1_1_stand_for_joined_and_a_radius_of_3_whatever_lies_past_them() {
    assert_eq!(offset_of!(Options, cascade), OPTIONS_BYTES_IN_1_1);
    let (mut host, job) = (Host::new(), play(SOLVE, AUTO, position("RRYBGWPOCR", "!", 0)));
    assert_eq!(host.start(&job), OK);
    host.configure(|options| (options.cascade, options.radius) = (OFF, 0));
    let options = Options { size: OPTIONS_BYTES_IN_1_1 as u32, ..host.options };
    assert_eq!(unsafe { zuma_set_options(host.solver, &options) }, OK);
    assert_eq!(unsafe { zuma_solve(host.solver, &mut host.report) }, OK);
    assert_eq!((host.report.shots, host.report.hint.slot), (1, 5));
}

#[test]
fn recipe_of_1_1_gets_plain_levels_whatever_lies_past_it() {
    assert_eq!(offset_of!(Recipe, cascade), RECIPE_BYTES_IN_1_1);
    let plain = Recipe { window: 2, length: 12, ..defaults(zuma_recipe_init) };
    let size = RECIPE_BYTES_IN_1_1 as u32;
    let short = Recipe { size, cascade: OFF, radius: 77, special: 1, reserved_2: 77, ..plain };
    assert_eq!(Job::Generate(short).answer(), Job::Generate(plain).answer());
}

#[test]
fn report_of_1_0_gets_its_own_fields_and_nothing_past_them() {
    assert_eq!(offset_of!(Report, has_hint), REPORT_BYTES_IN_1_0);
    for job in variety() {
        let mut host = Host::new();
        let past = |known| Report {
            has_hint: 77,
            scores: 77,
            solutions: 77,
            difficulty_bits: 77,
            ..past_1_1(known)
        };
        host.report = past(host.report);
        assert_eq!(unsafe { zuma_report_init(&mut host.report, REPORT_BYTES_IN_1_0) }, OK);
        assert_eq!(host.run(&job), DONE);
        assert_eq!(host.report, Report { size: 64, ..past(job.answer().report) });
    }
}

#[test]
fn report_of_1_1_gets_no_aim() {
    assert_eq!(offset_of!(Report, has_aim), REPORT_BYTES_IN_1_1);
    for job in fields::small() {
        let mut host = Host::new();
        host.report = past_1_1(host.report);
        assert_eq!(unsafe { zuma_report_init(&mut host.report, REPORT_BYTES_IN_1_1) }, OK);
        assert_eq!(host.run(&job), DONE);
        assert_eq!(host.report, Report { size: 88, ..past_1_1(job.answer().report) });
    }
}

#[test]
fn shooter_is_read_as_far_as_its_size_and_a_field_that_the_library_lacks_is_refused() {
    let field = fields::row("RRYB");
    let aims = |shooter| {
        let position =
            Position { field: Some(Field { shooter, ..field.clone() }), ..position("", "R", 1) };
        play(VIEW, AUTO, position).answer().aims
    };
    let turning = Shooter { slide_x: 0.0, dy: 0.0, ..field.shooter };
    let short =
        Shooter { size: offset_of!(Shooter, slide_x) as u32, dx: f32::NAN, ..field.shooter };
    assert!(aims(short) == aims(turning) && aims(short) != aims(field.shooter));

    let (host, size) = (Host::new(), size_of::<Later<Shooter>>() as u32);
    assert_eq!(
        unsafe { zuma_set_paths(host.solver, field.points.as_ptr(), field.points.len()) },
        OK
    );
    let set = |added| {
        let shooter = Later { known: Shooter { size, ..turning }, added };
        unsafe { zuma_set_field(host.solver, (&raw const shooter).cast(), null(), 0, null(), 0) }
    };
    assert_eq!((set(0), set(u64::MAX)), (OK, BAD_STRUCT));
    assert!(host.message().contains("byte 56"), "{}", host.message());
}

#[test]
fn recipe_of_1_0_gets_version_1_whatever_lies_past_it() {
    let mut recipe = Recipe { window: 2, unique: 77, ..Recipe::default() };
    assert_eq!(unsafe { zuma_recipe_init(&mut recipe, RECIPE_BYTES_IN_1_0) }, OK);
    assert_eq!((recipe.window, offset_of!(Recipe, max_length)), (2, RECIPE_BYTES_IN_1_0));
    assert_eq!(Job::Generate(recipe).answer(), Job::Generate(defaults(zuma_recipe_init)).answer());
}

#[test]
fn later_options_work_until_they_set_a_field_that_the_library_lacks() {
    let (host, size) = (Host::new(), size_of::<Later<Options>>() as u32);
    let set = |added| {
        let options = Later { known: Options { size, effort: 5, ..host.options }, added };
        unsafe { zuma_set_options(host.solver, (&raw const options).cast()) }
    };
    assert_eq!((set(0), set(u64::MAX)), (OK, BAD_STRUCT));
    assert!(host.message().contains("byte 56"), "{}", host.message());
}

#[test]
fn later_report_gets_zero_in_a_field_that_the_library_lacks() {
    let (mut host, job) = (Host::new(), advice().swap_remove(1));
    let size = size_of::<Later<Report>>() as u32;
    let mut report = Later { known: Report { size, ..host.report }, added: 77 };
    assert_eq!(host.start(&job), OK);
    assert_eq!(unsafe { zuma_step(host.solver, 0, 0, (&raw mut report).cast()) }, OK);
    assert_eq!((report.known, report.added), (Report { size, ..job.answer().report }, 0));
}
