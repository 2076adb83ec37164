//! A solver's pack: it sets whole levels, survives every refusal of memory, and keeps to the limit.

use std::ffi::{CStr, c_char};

use crate::heap::{refuse_from, watch};
use crate::host::{Host, read};
use crate::sys::*;

/// It has a title, comments, every rule, other columns, repeats and errors.
const PACK: &str = "My levels\n# a,RR,R\nname;chain;hand;par;match;window;discard;mask;room;feed;notes;\n\
    '=A;RRYYR;BY;2;;1;yes;;;;\"two\nlines\";x\n#boss;RR;R\nB;RRYYR/;Y;;;;;0..1;3 none;4.5\nB;RRR;R;;4\nC;YYY;Y;;4\n\
    D;RR;R;;;one\nchain,hand,windw\nRR,R,1\n";

fn read_pack(host: &Host, text: &str) -> i32 {
    unsafe { zuma_read_pack(host.solver, text.as_ptr().cast(), text.len()) }
}

fn levels(host: &Host) -> Vec<PackLevel> {
    read(|to, room, length| unsafe { zuma_get_pack_levels(host.solver, to, room, length) }).unwrap()
}

/// The text goes into the caller's buffer, so that a call needs no memory of the test's.
fn text_into(buffer: &mut [u8], call: impl Fn(*mut c_char, usize, *mut usize) -> i32) -> i32 {
    call(buffer.as_mut_ptr().cast(), buffer.len(), &mut 0)
}

fn text(call: impl Fn(*mut c_char, usize, *mut usize) -> i32) -> Result<String, i32> {
    let mut buffer = [0; 1024];
    match text_into(&mut buffer, call) {
        OK => Ok(CStr::from_bytes_until_nul(&buffer).unwrap().to_str().unwrap().into()),
        status => Err(status),
    }
}

fn written(host: &Host) -> Result<String, i32> {
    text(|to, room, length| unsafe { zuma_write_pack(host.solver, to, room, length) })
}

fn solve_level(host: &mut Host, index: usize) -> i32 {
    assert_eq!(unsafe { zuma_set_pack_level(host.solver, index) }, OK);
    assert_eq!(unsafe { zuma_solve(host.solver, &mut host.report) }, OK);
    host.report.shots
}

#[test]
fn level_brings_all_its_rules_and_leaves_none_of_the_last() {
    let mut host = Host::new();
    assert_eq!(read_pack(&host, PACK), OK);
    let numbers = levels(&host).into_iter().map(|it| (it.line, it.par, it.match_length, it.window));
    assert!(numbers.eq([(4, 2, 3, 1), (7, -1, 3, 0), (8, -1, 4, 0), (9, -1, 4, 0)]));
    assert_eq!([1, 0, 2, 0].map(|index| solve_level(&mut host, index)), [-1, 2, 1, 2]);
    host.configure(|options| options.goal = BEST_EFFORT);
    assert_eq!(solve_level(&mut host, 1), 1);
    let problems =
        read(|to, room, length| unsafe { zuma_get_pack_problems(host.solver, to, room, length) });
    let errors = problems.unwrap().into_iter().filter(|it| it.is_error == 1);
    assert!(errors.map(|it| (it.line, it.column)).eq([(6, -1), (10, 6), (11, 3), (12, 3)]));
}

#[test]
fn refused_call_names_its_cause_and_leaves_the_pack() {
    let host = Host::new();
    let solver = host.solver;
    let refuses = |status: i32, expected: i32, cause: &str| {
        assert!(
            status == expected && host.message().contains(cause),
            "{status}: {}",
            host.message()
        );
    };
    unsafe {
        refuses(zuma_add_pack_level(solver, c"a".as_ptr(), 1), OUT_OF_ORDER, "zuma_set_chain");
        refuses(zuma_add_pack_cell(solver, c"a".as_ptr(), c"b".as_ptr()), OUT_OF_ORDER, "no level");
        assert_eq!((read_pack(&host, PACK), zuma_set_pack_level(solver, 0)), (OK, OK));
        let before = written(&host);
        refuses(zuma_read_pack(solver, std::ptr::null(), 1), NULL, "text");
        refuses(zuma_read_pack(solver, c"".as_ptr(), usize::MAX), TOO_LARGE, "bytes in the pack");
        refuses(zuma_set_pack_level(solver, 4), OUT_OF_ORDER, "no such level (at position 4)");
        refuses(zuma_add_pack_level(solver, c"\xE9".as_ptr(), 1), BAD_TEXT, "not UTF-8");
        refuses(zuma_add_pack_level(solver, c"a".as_ptr(), -2), BAD_OPTION, "-1 for none");
        for title in [c"", c"Mask", c"notes"] {
            refuses(
                zuma_add_pack_cell(solver, title.as_ptr(), c"1".as_ptr()),
                BAD_TEXT,
                "the title",
            );
        }
        let short =
            text_into(&mut [0; 8], |to, room, length| zuma_write_pack(solver, to, room, length));
        refuses(short, SHORT_BUFFER, "needs room");
        assert_eq!((zuma_trim(solver), written(&host)), (OK, before));
        assert_eq!((zuma_read_pack(solver, std::ptr::null(), 0), levels(&host).len()), (OK, 0));
    }
}

/// Reads a pack, adds to it and writes it. Each call that runs out of memory is made again. Returns whether one did.
fn use_pack(host: &Host, canonical: &mut [u8], pack: &mut [u8]) -> bool {
    let solver = host.solver;
    let calls: [&mut dyn FnMut() -> i32; 6] = unsafe {
        [
            &mut || read_pack(host, PACK),
            &mut || zuma_set_pack_level(solver, 1),
            &mut || zuma_add_pack_level(solver, c"\xC3\xA9".as_ptr(), 3),
            &mut || zuma_add_pack_cell(solver, c"music".as_ptr(), c"a, b".as_ptr()),
            &mut || {
                text_into(canonical, |to, room, length| {
                    zuma_get_canonical(solver, to, room, length)
                })
            },
            &mut || text_into(pack, |to, room, length| zuma_write_pack(solver, to, room, length)),
        ]
    };
    let mut has_failed = false;
    for call in calls {
        let status = call();
        if status != OK {
            refuse_from(None);
            assert_eq!((status, call()), (OUT_OF_MEMORY, OK));
            has_failed = true;
        }
    }
    has_failed
}

#[test]
fn each_refused_allocation_is_a_status_and_the_call_can_be_made_again() {
    let run = |refused: Option<usize>| {
        let mut texts = [[0; 1024]; 2];
        let used = watch(|| {
            let host = Host::new();
            let [canonical, pack] = &mut texts;
            refuse_from(refused);
            assert_eq!(use_pack(&host, canonical, pack), refused.is_some(), "{refused:?}");
        });
        assert_eq!(used.held, 0, "a leak after request {refused:?}");
        (used.requests, texts)
    };
    let (requests, expected) = run(None);
    let pack = CStr::from_bytes_until_nul(&expected[1]).unwrap().to_str().unwrap();
    assert!(pack.ends_with("\né,RRYYR/,Y,3,,,,0..1,3 none,4.5 4.5,,,\"a, b\"\n"), "{pack}");
    for request in watch(|| drop(Host::new())).requests..requests {
        assert_eq!(run(Some(request)).1, expected, "request {request}");
    }
}

#[test]
fn pack_keeps_to_the_memory_limit_and_counts_toward_it() {
    const LIMIT: isize = 1 << 20;
    let rows = |count: usize, row: &str| format!("name,chain,hand,notes\n{}", row.repeat(count));
    for row in ["a,RR,R,b\n", "a,R1024,R,\n", "a,RX,R,\n", &format!("a,R,R,{}\n", "b".repeat(4000))]
    {
        let (small, large) = (rows(50, row), rows(20_000, row));
        let used = watch(|| {
            let mut host = Host::new();
            host.configure(|options| options.memory_limit = LIMIT as u64);
            assert_eq!((read_pack(&host, &small), read_pack(&host, &large)), (OK, TOO_LARGE));
            assert_eq!(host.message(), "the pack does not fit the memory limit");
        });
        assert!(used.peak <= LIMIT, "{used:?}");
    }
    let large = rows(300, &format!("a,RRWWRRBBRR,WB,{}\n", "b".repeat(4000)));
    let mut host = Host::new();
    assert_eq!(read_pack(&host, &large), OK);
    host.configure(|options| options.memory_limit = LIMIT as u64);
    assert_eq!((solve_level(&mut host, 0), host.report.stop), (-1, MEMORY_LIMIT));
    assert_eq!(unsafe { zuma_add_pack_level(host.solver, c"".as_ptr(), -1) }, TOO_LARGE);
    assert_eq!((read_pack(&host, ""), host.step(0), host.report.shots), (OK, DONE, 2));
}
