//! Playing from position to position: a short buffer or a refused allocation loses nothing.

use std::ptr::null_mut;

use crate::heap::{refuse_from, watch};
use crate::host::Host;
use crate::jobs::{play, position};
use crate::sys::*;

fn solve(host: &mut Host) -> i32 {
    unsafe { zuma_solve(host.solver, &mut host.report) }
}

fn play_hint(host: &mut Host) -> i32 {
    unsafe { zuma_play_shot(host.solver, &host.report.hint, null_mut(), 0, null_mut()) }
}

fn solved() -> Host {
    let mut host = Host::new();
    assert_eq!(host.run(&play(SOLVE, AUTO, position("RR!YYBB/G?G/WW", "WRYBG", 2))), DONE);
    assert!(host.report.shots > 2);
    host
}

/// Follows the hints to the end, each of which must be proven with no work.
fn win(host: &mut Host, mut make: impl FnMut(&mut Host, fn(&mut Host) -> i32)) {
    for par in (0..host.report.shots).rev() {
        let hint = host.report.hint;
        make(host, play_hint);
        make(host, solve);
        let Report { outcome, shots, work, .. } = host.report;
        assert_eq!((outcome, shots, work), (OPTIMAL, par, 0), "after {hint:?}");
    }
}

#[test]
fn short_buffer_leaves_the_position_and_the_task() {
    let (mut host, mut length) = (solved(), 0);
    let (before, mut events) = (host.answer(), [Event::default()]);
    let status = unsafe {
        zuma_play_shot(host.solver, &host.report.hint, events.as_mut_ptr(), 0, &mut length)
    };
    assert!(status == SHORT_BUFFER && length > 0 && events == [Event::default()]);
    assert_eq!((host.step(0), host.answer()), (DONE, before));
    win(&mut host, |host, call| assert_eq!(call(host), OK));
}

#[test]
fn each_refused_allocation_is_a_status_and_the_answer_is_still_kept() {
    let mut host = solved();
    let requests = watch(|| win(&mut host, |host, call| assert_eq!(call(host), OK))).requests;
    assert!(requests > 0);
    for request in 0..requests {
        let (mut host, mut refusals) = (solved(), 0);
        watch(|| {
            refuse_from(Some(request));
            win(&mut host, |host, call| {
                let status = call(host);
                if status != OK {
                    refuse_from(None);
                    assert_eq!((status, call(host)), (OUT_OF_MEMORY, OK));
                    refusals += 1;
                }
            });
        });
        assert_eq!(refusals, 1, "request {request}");
    }
}

#[test]
fn reused_solver_plays_a_level_again_with_no_allocation() {
    let (mut host, job) = (Host::new(), play(SOLVE, AUTO, position("RRYYBB/GG", "RYBG", 0)));
    let mut pass = || {
        watch(|| {
            assert_eq!(host.run(&job), DONE);
            win(&mut host, |host, call| assert_eq!(call(host), OK));
        })
    };
    assert!(pass().requests > 0);
    assert_eq!(pass().requests, 0);
}
