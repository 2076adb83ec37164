//! Limits, allowances and cancelling only pause a task.

use crate::host::{Host, Job, defaults};
use crate::jobs::{cases, endless, play, variety};
use crate::model::Position;
use crate::sys::*;

/// Runs each job with `tighten` called before every step, and holds it to an unlimited run.
fn assert_only_pauses(stop: u32, allowance: u64, tighten: impl Fn(&mut Host, u64)) {
    let queues = cases("planted", 1).into_iter().filter(|case| case.chain.len() <= 28).take(4);
    let effort = |case| play(SOLVE, AUTO, Position { goal: BEST_EFFORT, ..case });
    let mut stops = 0;
    for job in variety().into_iter().chain(queues.map(effort)) {
        let (mut host, mut round) = (Host::new(), 1);
        assert_eq!(host.start(&job), OK);
        tighten(&mut host, round);
        while host.step(allowance) != DONE {
            assert_eq!(host.report.stop, stop);
            (round, stops) = (round + 1, stops + 1);
            tighten(&mut host, round);
        }
        assert_eq!(host.answer(), job.answer(), "{job:?}");
    }
    assert!(stops >= 10, "only {stops} stops");
}

#[test]
fn raising_the_work_limit_ends_as_an_unlimited_run() {
    assert_only_pauses(WORK_LIMIT, 0, |host, round| host.configure(|o| o.work_limit = round * 997));
}

#[test]
fn raising_the_time_limit_ends_as_an_unlimited_run() {
    assert_only_pauses(TIME_LIMIT, 0, |host, round| host.configure(|o| o.time_limit = round));
}

#[test]
fn raising_the_memory_limit_ends_as_an_unlimited_run() {
    assert_only_pauses(MEMORY_LIMIT, 0, |host, round| {
        host.configure(|options| options.memory_limit = round * 500);
    });
}

#[test]
fn smallest_steps_end_as_an_unlimited_run() {
    assert_only_pauses(PAUSED, 1, |_, _| ());
}

#[test]
fn time_allowance_pauses_after_some_progress() {
    let mut host = Host::new();
    assert_eq!(host.start(&endless()), OK);
    for _ in 0..20 {
        let before = host.report.work;
        assert_eq!(unsafe { zuma_step(host.solver, 0, 1, &mut host.report) }, OK);
        assert!(host.report.stop == PAUSED && host.report.work > before);
    }
}

#[test]
fn cancel_stops_the_next_call_and_is_then_cleared() {
    for job in variety() {
        let mut host = Host::new();
        let solver = host.solver;
        let cancel = || assert_eq!(unsafe { zuma_cancel(solver) }, OK);
        cancel();
        cancel();
        assert_eq!((host.run(&job), host.report.work), (CANCELLED, 0));
        assert_eq!(host.step(1), PAUSED);
        cancel();
        assert_eq!((host.step(0), host.step(0)), (CANCELLED, DONE));
        assert_eq!(host.answer(), job.answer());
        cancel();
        assert_eq!((host.step(0), host.run(&job)), (DONE, DONE));
    }
}

#[test]
fn recipe_that_runs_dry_reports_the_levels_that_it_made() {
    let recipe = Recipe { count: 50, length: 3, colors: 2, ..defaults(zuma_recipe_init) };
    let mut host = Host::new();
    assert_eq!((host.start(&Job::Generate(recipe)), host.try_step(0)), (OK, UNMET_RECIPE));
    let made = host.report.levels as usize;
    assert!(host.report.stop == DONE && (1..=6).contains(&made), "{:?}", host.report);
    assert!(host.level(made - 1).is_ok() && host.level(made) == Err(OUT_OF_ORDER));
}
