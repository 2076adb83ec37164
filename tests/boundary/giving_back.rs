//! After a large task, memory goes back in the steps of the next, which cannot tell.

use crate::heap::{usage, watch};
use crate::host::{Host, Job};
use crate::jobs::{endless, play, position, variety};
use crate::model::Position;
use crate::sys::*;

const LIMIT: isize = 8 << 20;

/// A solver whose task has taken all the memory that it may.
fn full_host(job: &Job) -> Host {
    let mut host = Host::new();
    host.configure(|options| (options.memory_limit, options.work_limit) = (LIMIT as u64, 0));
    assert_eq!(host.run(job), MEMORY_LIMIT, "{job:?}");
    assert!(usage().held > LIMIT / 2, "{job:?}");
    host
}

/// The bytes by which a call lowers the heap.
fn freed_by(call: impl FnOnce()) -> isize {
    let before = usage().held;
    call();
    before - usage().held
}

#[test]
fn start_leaves_the_freeing_to_a_step_or_a_trim() {
    let (large, small) = (endless(), variety().swap_remove(0));
    let endings: [fn(&mut Host); 2] = [
        |host| assert_eq!(host.step(0), DONE),
        |host| assert_eq!(unsafe { zuma_trim(host.solver) }, OK),
    ];
    for end in endings {
        watch(|| {
            let mut host = full_host(&large);
            for _ in 0..2 {
                assert!(freed_by(|| assert_eq!(host.start(&small), OK)) < LIMIT / 100);
            }
            end(&mut host);
            assert!(usage().held < LIMIT / 16);
        });
    }
}

#[test]
fn task_after_a_large_one_gives_the_reports_of_a_fresh_solver() {
    let large = endless();
    for job in variety().iter().chain([&large]) {
        let (mut fresh, mut reports) = (Host::new(), Vec::new());
        fresh.configure(|options| options.memory_limit = LIMIT as u64);
        assert_eq!(fresh.start(job), OK);
        while fresh.step(5000) == PAUSED {
            reports.push(fresh.report);
        }
        let used = watch(|| {
            let mut host = full_host(&large);
            assert_eq!(host.start(job), OK);
            for report in reports.iter().chain([&fresh.report]) {
                host.step(5000);
                assert_eq!(&host.report, report, "{job:?}");
            }
        });
        assert!(used.peak <= LIMIT && used.held == 0, "{used:?} for {job:?}");
    }
}

/// This fails if a struct that holds much leaves a field out of its `sheds!`.
#[test]
fn short_steps_free_a_little_each_and_in_the_end_all() {
    let Job::Play { position: long, .. } = endless() else { unreachable!("it is a solve") };
    let queue = Position { queue: [0, 1, 2, 3].repeat(3), window: 2, ..long.clone() };
    let jobs = [
        endless(),
        play(SOLVE, ASTAR, long),
        play(SOLVE, AUTO, position(&"YRRGW".repeat(16), "R15Y21B11G19W14", 0)),
        play(ADVISE, AUTO, Position { effort: u64::MAX >> 8, ..queue }),
    ];
    let small = variety().swap_remove(0);
    for job in &jobs {
        watch(|| {
            let mut host = full_host(job);
            assert_eq!(host.start(&small), OK);
            let most = (0..1000).map(|_| freed_by(|| _ = host.step(1000))).max();
            assert!(most < Some(LIMIT / 8), "{most:?} bytes in one step after {job:?}");
            assert!(usage().held < LIMIT / 16, "{job:?}");
        });
    }
}
