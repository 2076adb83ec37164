//! Handles on many threads, cancelling from another, and small stacks.

use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering};
use std::thread;

use crate::fields;
use crate::host::{Answer, Host, Job};
use crate::jobs::{cases, endless, largest, largest_advice, play, position, variety};
use crate::model::Position;
use crate::sys::*;

#[test]
fn eight_threads_give_the_answers_of_one() {
    let cases =
        [cases("classic", 10), cases("knots", 4), cases("queue", 10), cases("tracks", 20)].concat();
    let jobs: Vec<Job> = cases.into_iter().map(|c| play(SOLVE, AUTO, c)).chain(variety()).collect();
    let expected: Vec<Answer> = jobs.iter().map(Job::answer).collect();
    let work = |first: usize| {
        let mut host = Host::new();
        for (job, expected) in jobs.iter().zip(&expected).cycle().skip(first).take(jobs.len()) {
            host.run(job);
            assert_eq!(&host.answer(), expected, "{job:?}");
        }
    };
    thread::scope(|scope| (0..8).for_each(|i| drop(scope.spawn(move || work(i * 25)))));
}

#[test]
fn paused_task_moves_between_threads() {
    for job in variety() {
        let mut host = Host::new();
        assert_eq!(host.start(&job), OK);
        let (solver, mut report) = (AtomicPtr::new(host.solver), host.report);
        let step = || unsafe { zuma_step(solver.into_inner(), 300, 0, &mut report) };
        assert_eq!(thread::scope(|scope| scope.spawn(step).join().unwrap()), OK);
        assert_eq!(host.step(0), DONE);
        assert_eq!(host.answer(), job.answer());
    }
}

#[test]
fn cancel_from_another_thread_stops_a_running_call_once() {
    let mut host = Host::new();
    assert_eq!(host.start(&endless()), OK);
    let solver = AtomicPtr::new(host.solver);
    // A cancel that comes before the step starts does not count, so try until one comes after.
    while host.report.work == 0 {
        thread::scope(|scope| {
            scope.spawn(|| {
                thread::sleep(std::time::Duration::from_millis(5));
                unsafe { zuma_cancel(solver.load(Ordering::Relaxed)) }
            });
            assert_eq!(host.step(0), CANCELLED);
        });
    }
    assert_eq!(host.step(1000), PAUSED);
}

#[test]
fn cancels_that_race_with_solving_change_no_answer() {
    let (mut host, is_over) = (Host::new(), AtomicBool::new(false));
    let solver = AtomicPtr::new(host.solver);
    let (jobs, mut answers, mut cancels) = (variety(), Vec::new(), 0);
    thread::scope(|scope| {
        scope.spawn(|| {
            while !is_over.load(Ordering::Relaxed) {
                unsafe { zuma_cancel(solver.load(Ordering::Relaxed)) };
                thread::sleep(std::time::Duration::from_micros(20));
            }
        });
        // Nothing here may panic, or the other thread would never end.
        while cancels < 200 && answers.len() < 1000 * jobs.len() {
            for job in &jobs {
                host.start(job);
                while host.try_step(0) == OK && host.report.stop == CANCELLED {
                    cancels += 1;
                }
                answers.push(host.answer());
            }
        }
        is_over.store(true, Ordering::Relaxed);
    });
    let expected: Vec<Answer> = jobs.iter().map(Job::answer).collect();
    assert!(cancels >= 200 && answers.chunks(jobs.len()).all(|round| round == expected));
}

#[test]
fn largest_inputs_fit_a_128_kib_stack() {
    // Pairs nested around one shot give the deepest parse, and single balls the longest plan.
    let half: Vec<u8> = (0..256).flat_map(|i| [i as u8 % 8; 2]).collect();
    let nested = half.iter().chain(half.iter().rev()).copied().collect();
    // The longest chain that is solved on the stack recurses once for each ball.
    let singles = |length: usize| (0..length).map(|i| (i % 8) as u8).collect();
    let deep = [nested, singles(1024), singles(48)];
    let work = move || {
        let mut host = Host::new();
        for chain in deep {
            let position = Position { chain, ..position("", "R*Y*B*G*W*P*O*C*", 0) };
            assert_eq!(host.run(&play(SOLVE, AUTO, position.clone())), DONE);
            assert_eq!(position.replay(&host.plan().unwrap()), 0);
        }
        for job in largest_advice() {
            assert_eq!((host.run(&job), host.report.has_hint), (DONE, 1));
        }
        for job in fields::largest() {
            assert_eq!(host.run(&job), DONE);
        }
        let (mut chain, mut length) = ([0, 0, 1, 1].repeat(2048), 8192);
        let (gaps, balls, none): (Vec<u32>, _, _) =
            ((0..8192).collect(), chain.as_mut_ptr(), null_mut());
        let status = unsafe {
            zuma_close_gaps(
                host.solver,
                gaps.as_ptr(),
                8192,
                balls,
                8192,
                &mut length,
                none,
                0,
                null_mut(),
            )
        };
        assert_eq!((status, length), (OK, 8192));
        // Each bomb sets off the next, and each ball is an event.
        let (mut chain, mut length) = ([BOMB, 1 + BOMB].repeat(4096), 8192);
        let (mut events, mut count) = (vec![Event::default(); 8193], 0);
        let (balls, to) = (chain.as_mut_ptr(), events.as_mut_ptr());
        let sweep = Shot { color: SWEEP, ..Shot::default() };
        let status = unsafe {
            zuma_apply_shot(host.solver, &sweep, balls, 8192, &mut length, to, 8193, &mut count)
        };
        assert_eq!((status, length, count), (OK, 0, 8192));
        host.configure(|options| options.work_limit = 30_000_000);
        for job in largest().iter().chain(&variety()) {
            assert!(matches!(host.run(job), DONE | WORK_LIMIT));
        }
        assert_eq!(unsafe { zuma_trim(host.solver) }, OK);
        assert_eq!(unsafe { zuma_find_min_step(c"R512Y512".as_ptr(), c"R*Y*".as_ptr()) }, 2);
    };
    thread::Builder::new().stack_size(128 << 10).spawn(work).unwrap().join().unwrap();
}
