//! The heap: a refusal is a status, the limit holds, and a warm solver asks for nothing.

use crate::case_files;
use crate::fields;
use crate::heap::{refuse_from, usage, watch};
use crate::host::{Host, Job};
use crate::jobs::{cases, endless, largest, largest_advice, play, position, variety};
use crate::model::Position;
use crate::size::size;
use crate::sys::*;

/// What the header allows a solver with no task.
const IDLE_BYTES: isize = 64 << 10;

/// Makes a call, and again with memory to be had if it ran out. Returns whether it did.
fn recover(mut call: impl FnMut() -> i32) -> bool {
    let status = call();
    if status != OK {
        refuse_from(None);
        assert_eq!((status, call()), (OUT_OF_MEMORY, OK));
    }
    status != OK
}

fn requests_of(job: &Job) -> usize {
    watch(|| assert_eq!(Host::new().run(job), DONE)).requests
}

#[test]
fn each_refused_allocation_is_a_status_and_the_task_goes_on_to_the_same_answer() {
    for job in variety() {
        let expected = job.answer();
        for request in (0..requests_of(&job)).step_by(size(5, 1)) {
            let used = watch(|| {
                refuse_from(Some(request));
                let mut made = None;
                let mut make = || Host::try_new().map(|host| made = Some(host));
                let mut failed = recover(|| make().err().unwrap_or(OK));
                let mut host = made.unwrap();
                failed |= recover(|| host.start(&job));
                failed |= recover(|| {
                    let status = host.try_step(0);
                    assert_eq!(host.report.stop, if status == OK { DONE } else { NO_MEMORY });
                    status
                });
                assert!(failed, "request {request} of {job:?}");
                assert_eq!(host.answer(), expected, "request {request} of {job:?}");
            });
            assert_eq!(used.held, 0, "a leak after request {request} of {job:?}");
        }
    }
}

#[test]
fn task_that_ran_out_of_memory_can_be_replaced_or_freed() {
    let jobs = variety();
    let expected = jobs[0].answer();
    for job in &jobs {
        for request in watch(|| drop(Host::new())).requests..requests_of(job) {
            let used = watch(|| {
                let mut host = Host::new();
                refuse_from(Some(request));
                assert!(host.start(job) == OUT_OF_MEMORY || host.try_step(0) == OUT_OF_MEMORY);
                refuse_from(None);
                assert_eq!(host.message(), "out of memory");
                if request % 2 == 0 {
                    host.run(&jobs[0]);
                    assert_eq!(host.answer(), expected);
                }
            });
            assert_eq!(used.held, 0, "a leak after request {request} of {job:?}");
        }
    }
}

#[test]
fn solve_leaves_no_stale_answer_in_the_report_when_memory_runs_out() {
    let mut host = Host::new();
    host.run(&variety()[0]);
    assert_eq!(host.set(&cases("long", 1)[200]), OK);
    watch(|| {
        refuse_from(Some(0));
        assert_eq!(unsafe { zuma_solve(host.solver, &mut host.report) }, OUT_OF_MEMORY);
    });
    assert_eq!((host.report.stop, host.report.outcome, host.report.shots), (NO_MEMORY, 0, -1));
}

/// docs/performance.md has 21 allocations.
#[test]
fn find_min_step_allocates_little_and_survives_each_refusal() {
    let find = || unsafe { zuma_find_min_step(c"RRWWRRBBRR".as_ptr(), c"WB".as_ptr()) };
    let used = watch(|| assert_eq!(find(), 2));
    println!("zuma_find_min_step: {} allocations, a peak of {} bytes", used.requests, used.peak);
    assert!(used.requests <= 21 && used.peak <= IDLE_BYTES && used.held == 0, "{used:?}");
    for request in 0..used.requests {
        let used = watch(|| {
            refuse_from(Some(request));
            assert_eq!(find(), OUT_OF_MEMORY);
        });
        assert_eq!(used.held, 0);
    }
}

#[test]
fn peak_heap_stays_under_the_limit_in_every_method() {
    let jobs = [largest(), variety(), vec![endless()]].concat();
    for limit in [1, 80_000, 300_000, 2_000_000] {
        let mut stopped = [false; 3];
        // One solver takes every job, so that what earlier ones left behind counts too.
        let used = watch(|| {
            let mut host = Host::new();
            host.configure(|set| (set.memory_limit, set.work_limit) = (limit, 20_000_000));
            for job in &jobs {
                let stop = host.run(job);
                stopped[host.options.method as usize] |= stop == MEMORY_LIMIT;
            }
        });
        assert!(used.peak <= IDLE_BYTES.max(limit as isize), "{used:?} with a limit of {limit}");
        assert_eq!(stopped, [true; 3], "each method reaches a limit of {limit}");
    }
}

#[test]
fn advice_stops_at_the_memory_limit_and_goes_on_when_it_is_raised() {
    for job in largest_advice() {
        let (expected, mut limit) = (job.answer(), 70_000);
        watch(|| {
            let mut host = Host::new();
            host.configure(|options| options.memory_limit = limit);
            assert_eq!(host.run(&job), MEMORY_LIMIT);
            while host.report.stop == MEMORY_LIMIT {
                assert!(usage().peak <= limit as isize, "{:?} with a limit of {limit}", usage());
                limit += limit / 4;
                host.configure(|options| options.memory_limit = limit);
                host.step(0);
            }
            assert!(usage().peak <= limit as isize, "{:?} with a limit of {limit}", usage());
            assert_eq!(host.answer(), expected);
        });
    }
}

/// A list that grows by one item doubles its storage, so these inputs leave the largest copies.
#[test]
fn copies_of_the_largest_input_count_toward_the_memory_limit() {
    let breaks = |count| {
        let (mask, room) = (vec![1; count + 1], vec![1; count + 1]);
        play(
            ADVISE,
            AUTO,
            Position { chain: vec![BREAK; count], mask, room, ..position("", "R256", 4) },
        )
    };
    let (inputs, filler) = ([breaks(1023), breaks(1024)], endless());
    for limit in (50_000..150_000).step_by(1000) {
        let used = watch(|| {
            let mut host = Host::new();
            host.configure(|options| options.memory_limit = limit);
            assert!(inputs.iter().all(|job| host.start(job) == OK));
            assert_eq!(host.run(&filler), MEMORY_LIMIT);
        });
        assert!(used.peak <= IDLE_BYTES.max(limit as isize), "{used:?} with a limit of {limit}");
    }
}

#[test]
fn copies_of_a_feed_count_toward_the_memory_limit() {
    let (mask, room) = (vec![1; 1025], vec![1; 1025]);
    let feed = vec![Feed { per_shot: 1.0, ..Feed::default() }; 1025];
    let fed = play(
        ADVISE,
        AUTO,
        Position { chain: vec![BREAK; 1024], mask, room, feed, ..position("", "R", 1) },
    );
    let filler = endless();
    for limit in (150_000..250_000).step_by(2000) {
        let used = watch(|| {
            let mut host = Host::new();
            host.configure(|options| options.memory_limit = limit);
            assert_eq!((host.start(&fed), host.run(&filler)), (OK, MEMORY_LIMIT));
        });
        assert!(used.peak <= limit as isize, "{used:?} with a limit of {limit}");
    }
}

#[test]
fn view_stops_at_the_memory_limit_with_its_field_counted_and_goes_on_when_it_is_raised() {
    for job in fields::largest() {
        let expected = job.answer();
        watch(|| {
            let mut host = Host::new();
            assert_eq!(host.start(&job), OK);
            let (mut limit, mut stops) = (usage().peak as u64, 0);
            loop {
                host.configure(|options| options.memory_limit = limit);
                let stop = host.step(0);
                assert!(usage().peak <= limit as isize, "{:?} with a limit of {limit}", usage());
                if stop != MEMORY_LIMIT {
                    break;
                }
                limit += 20_000;
                stops += 1;
            }
            assert!(stops > 0 && host.answer() == expected);
        });
    }
}

#[test]
fn trim_and_a_lowered_limit_give_memory_back() {
    let (large, small) = (endless(), variety().swap_remove(0));
    watch(|| {
        let mut host = Host::new();
        let grow = |host: &mut Host| {
            host.configure(|options| options.memory_limit = 1 << 21);
            assert_eq!(host.run(&large), MEMORY_LIMIT);
            assert!(usage().held > 1 << 20);
        };
        grow(&mut host);
        assert_eq!(unsafe { zuma_trim(host.solver) }, OK);
        assert!(usage().held <= IDLE_BYTES);
        grow(&mut host);
        host.configure(|options| options.memory_limit = 200_000);
        assert_eq!(host.run(&small), DONE);
        assert!(usage().held <= 200_000);
    });
}

const CASE_FILES: [(&str, usize); 7] = [
    ("traps", 1),
    ("classic", 1),
    ("rules", 1),
    ("knots", 1),
    ("queue", 1),
    ("long", 5),
    ("tracks", 1),
];

#[test]
fn reused_c_solver_allocates_nothing() {
    let positions = CASE_FILES.iter().flat_map(|&(name, stride)| cases(name, stride));
    let jobs: Vec<Job> = positions.map(|case| play(SOLVE, AUTO, case)).chain(variety()).collect();
    let mut host = Host::new();
    let mut pass = || watch(|| jobs.iter().for_each(|job| assert_eq!(host.run(job), DONE)));
    assert!(pass().requests > 0);
    assert_eq!(pass().requests, 0);
}

#[test]
fn reused_c_solver_allocates_nothing_for_advice() {
    let advise = |case: Position| {
        let room = vec![10; case.tracks()];
        play(ADVISE, AUTO, Position { queue: vec![0, 1], window: 2, room, ..case })
    };
    let positions = [cases("long", 9), cases("tracks", 9)].concat();
    let jobs: Vec<Job> = positions.into_iter().map(advise).chain(largest_advice()).collect();
    let mut host = Host::new();
    let mut pass = || watch(|| jobs.iter().for_each(|job| assert_eq!(host.run(job), DONE)));
    assert!(pass().requests > 0);
    assert_eq!(pass().requests, 0);
}

#[test]
fn reused_rust_solver_allocates_nothing() {
    let load = |(name, stride)| case_files::load(name).into_iter().step_by(stride);
    let puzzles: Vec<_> = CASE_FILES.into_iter().flat_map(load).map(|case| case.puzzle).collect();
    let mut solver = zuma::Solver::new().unwrap();
    let mut solve = |puzzle| assert_eq!(solver.solve(puzzle).unwrap().stop, zuma::Stop::Done);
    assert!(watch(|| puzzles.iter().for_each(&mut solve)).requests > 0);
    assert_eq!(watch(|| puzzles.iter().for_each(&mut solve)).requests, 0);
}
