//! Each kind of bad input has its own status, and a message with the cause and the place.

use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};

use crate::heap::watch;
use crate::host::{Host, defaults};
use crate::jobs::variety;
use crate::sys::*;

/// Makes a bad call in the middle of a task. It must allocate nothing, and disturb neither the task
/// nor the position.
#[track_caller]
pub fn refuses(status: i32, words: &[&str], call: impl Fn(Solver) -> i32) {
    let (mut host, job) = (Host::new(), variety().swap_remove(0));
    assert_eq!((host.start(&job), host.step(1)), (OK, PAUSED));
    let used = watch(|| assert_eq!(call(host.solver), status, "{}", host.message()));
    let message = host.message();
    assert!(words.iter().all(|word| message.contains(word)), "{words:?} in: {message}");
    assert_eq!(used.requests, 0, "{message}");
    assert_eq!((host.step(0), host.message().as_str()), (DONE, ""));
    assert_eq!(host.answer(), job.answer());
    assert_eq!(unsafe { zuma_solve(host.solver, &mut host.report) }, OK);
    assert_eq!(host.answer(), job.answer());
}

fn parse_balls(text: &CStr) -> impl Fn(Solver) -> i32 {
    |solver| unsafe { zuma_parse_balls(solver, text.as_ptr(), [0; 4].as_mut_ptr(), 4, &mut 0) }
}

fn parse_queue(text: &CStr) -> impl Fn(Solver) -> i32 {
    |solver| unsafe { zuma_parse_queue(solver, text.as_ptr(), [0; 4].as_mut_ptr(), 4, &mut 0) }
}

fn parse_hand(text: &CStr) -> impl Fn(Solver) -> i32 {
    |solver| unsafe { zuma_parse_hand(solver, text.as_ptr(), [0; 8].as_mut_ptr(), 8, &mut 0) }
}

fn set_options(change: impl Fn(&mut Options)) -> impl Fn(Solver) -> i32 {
    let mut options = Options { method: BFS, work_limit: 1, ..defaults(zuma_options_init) };
    change(&mut options);
    move |solver| unsafe { zuma_set_options(solver, &options) }
}

fn generate(change: impl Fn(&mut Recipe)) -> impl Fn(Solver) -> i32 {
    let mut recipe = defaults(zuma_recipe_init);
    change(&mut recipe);
    move |solver| unsafe { zuma_start_generating(solver, &recipe) }
}

/// A shot at a chain that claims `length` balls and holds 3.
fn apply(shot: Shot, length: usize) -> impl Fn(Solver) -> i32 {
    move |solver| unsafe {
        let (chain, mut stored) = (&mut [0, 0, 1], length);
        let balls = chain.as_mut_ptr();
        zuma_apply_shot(solver, &shot, balls, length, &mut stored, null_mut(), 0, null_mut())
    }
}

#[test]
fn null_is_named() {
    refuses(NULL, &["chain", "NULL"], |s| unsafe { zuma_set_chain(s, null(), 3) });
    refuses(NULL, &["counts", "NULL"], |s| unsafe { zuma_set_hand(s, null(), 3) });
    refuses(NULL, &["room", "NULL"], |s| unsafe { zuma_set_room(s, null(), 1) });
    refuses(NULL, &["odds", "NULL"], |s| unsafe { zuma_set_odds(s, null(), 3) });
    refuses(NULL, &["ZumaReport", "NULL"], |s| unsafe { zuma_solve(s, null_mut()) });
    refuses(NULL, &["length", "NULL"], |s| unsafe { zuma_get_plan(s, null_mut(), 0, null_mut()) });
    unsafe {
        assert_eq!(zuma_solver_new(null_mut()), NULL);
        assert_eq!(CStr::from_ptr(zuma_message(null_mut())), c"solver is NULL");
        zuma_solver_free(null_mut());
    }
}

#[test]
fn bad_text_is_placed() {
    refuses(BAD_TEXT, &["'X'", "RYBGWPOC", "position 2"], parse_balls(c"RRXB"));
    refuses(BAD_TEXT, &["only a hand", "position 2"], parse_balls(c"BR*"));
    refuses(BAD_TEXT, &["must follow a color", "position 0"], parse_hand(c"3R"));
    refuses(BAD_TEXT, &["e9", "position 1"], parse_hand(c"Ré"));
    refuses(BAD_TEXT, &["ASCII", "position 1"], parse_hand(c"R\xFF"));
}

#[test]
fn bad_color_is_placed() {
    let balls = [0, 1, 8].as_ptr();
    refuses(BAD_COLOR, &["color 8", "position 2"], |s| unsafe { zuma_set_chain(s, balls, 3) });
    refuses(BAD_COLOR, &["position 2"], |s| unsafe { zuma_set_queue(s, balls, 3, 1, 0) });
    for color in [8, 12, WILD + BOMB, 255] {
        refuses(
            BAD_COLOR,
            &[&format!("color {color}")],
            apply(Shot { color, ..Shot::default() }, 3),
        );
    }
}

#[test]
fn special_ball_in_the_wrong_place_is_named_and_placed() {
    let balls = [WILD, SWEEP, BOMB].as_ptr();
    refuses(BAD_COLOR, &["chain", "sweep", "position 1"], |s| unsafe {
        zuma_set_chain(s, balls, 3)
    });
    refuses(BAD_COLOR, &["queue", "bomb", "position 2"], |s| unsafe {
        zuma_set_queue(s, balls, 3, 1, 0)
    });
    refuses(BAD_COLOR, &["shot", "bomb"], apply(Shot { color: BOMB, ..Shot::default() }, 3));
    refuses(BAD_TEXT, &["sweep", "position 2"], parse_balls(c"R!~"));
    refuses(BAD_TEXT, &["must follow the letter", "position 1"], parse_balls(c"?!"));
    refuses(BAD_COLOR, &["queue", "break", "position 2"], parse_queue(c"R!/Y"));
    refuses(BAD_TEXT, &["only a hand", "position 1"], parse_queue(c"?*"));
    refuses(TOO_LARGE, &["256", "position 1"], parse_queue(c"R!256"));
    let blast = Shot { slot: 3, color: BLAST, ..Shot::default() };
    refuses(BAD_SLOT, &["blast", "at 3", "end of the chain"], apply(blast, 3));
    let entries = [0, 0, 0, 0, 0, 0, 0, 0, 1].as_ptr();
    refuses(BAD_OPTION, &["must be 0", "position 8"], |s| unsafe { zuma_set_hand(s, entries, 9) });
    refuses(BAD_OPTION, &["must be 0", "position 8"], |s| unsafe { zuma_set_odds(s, entries, 9) });
    let odds = [0, 0, 0, 0, 0, 0, 0, 0, 0, 99, 0, 2].as_ptr();
    refuses(BAD_OPTION, &["per cent", "is 101"], |s| unsafe { zuma_set_odds(s, odds, 12) });
}

#[test]
fn break_is_refused_where_only_a_ball_will_do() {
    let balls = [0, BREAK, BREAK + 1].as_ptr();
    refuses(BAD_COLOR, &["queue", "break", "position 1"], |s| unsafe {
        zuma_set_queue(s, balls, 2, 1, 0)
    });
    refuses(BAD_COLOR, &["color 129", "position 2"], |s| unsafe { zuma_set_chain(s, balls, 3) });
    refuses(BAD_COLOR, &["shot", "break"], apply(Shot { color: BREAK, ..Shot::default() }, 3));
    refuses(
        BAD_COLOR,
        &["shot", "break"],
        apply(Shot { slot: -1, color: BREAK, ..Shot::default() }, 3),
    );
    refuses(BAD_TEXT, &["hand", "break", "position 2"], parse_hand(c"R2/Y"));
    refuses(BAD_TEXT, &["must follow a color", "position 2"], parse_balls(c"R/2"));
    assert_eq!(unsafe { zuma_find_min_step(c"RR/YY".as_ptr(), c"R/Y".as_ptr()) }, BAD_TEXT);
}

#[test]
fn breaks_count_toward_the_limits_on_length() {
    let breaks = [BREAK; 1025].as_ptr();
    refuses(TOO_LARGE, &["1024"], |s| unsafe { zuma_set_chain(s, breaks, 1025) });
    refuses(TOO_LARGE, &["8192", "position 5"], parse_balls(c"R8192/"));
}

#[test]
fn bad_option_is_named_with_its_range() {
    refuses(BAD_OPTION, &["match length is 6", "3 to 5"], set_options(|o| o.match_length = 6));
    refuses(BAD_OPTION, &["method is 3", "0 to 2"], set_options(|o| o.method = 3));
    refuses(BAD_OPTION, &["goal is 2", "0 to 1"], set_options(|o| o.goal = 2));
    refuses(BAD_OPTION, &["task is 6", "0 to 5"], |s| unsafe { zuma_start(s, 6) });
    refuses(BAD_OPTION, &["window is 5"], |s| unsafe { zuma_set_queue(s, null(), 0, 5, 0) });
    refuses(BAD_OPTION, &["room", "each track, so 1", "has 2"], |s| unsafe {
        zuma_set_room(s, &1, 2)
    });
    refuses(BAD_OPTION, &["room is 4294967295", "position 0"], |s| unsafe {
        zuma_set_room(s, &u32::MAX, 1)
    });
    refuses(BAD_OPTION, &["odds is 13", "0 to 12"], |s| unsafe { zuma_set_odds(s, &1, 13) });
    refuses(BAD_OPTION, &["cascade is 5", "0 to 4"], set_options(|o| o.cascade = 5));
    refuses(BAD_OPTION, &["radius is 9", "0 to 8"], set_options(|o| o.radius = 9));
    refuses(BAD_OPTION, &["cascade is 5"], generate(|r| r.cascade = 5));
    refuses(BAD_OPTION, &["radius is 9"], generate(|r| r.radius = 9));
    refuses(BAD_OPTION, &["special is 9", "0 to 3"], generate(|r| r.special = WILD.into()));
    refuses(BAD_OPTION, &["count is 10001", "1 to 10000"], generate(|r| r.count = 10_001));
    refuses(BAD_OPTION, &["length is 1025"], generate(|r| r.length = 1025));
    refuses(BAD_OPTION, &["highest length is 23", "24 to"], generate(|r| r.max_length = 23));
    refuses(BAD_OPTION, &["window is 5"], generate(|r| r.window = 5));
    refuses(BAD_OPTION, &["discard", "window"], generate(|r| r.discard = 1));
    refuses(BAD_OPTION, &["unique is 2", "0 to 1"], generate(|r| r.unique = 2));
    for bad in [-1.0, f64::NAN, f64::INFINITY].map(f64::to_bits) {
        refuses(BAD_OPTION, &["difficulty"], generate(|r| r.min_difficulty_bits = bad));
        refuses(BAD_OPTION, &["difficulty"], generate(|r| r.max_difficulty_bits = bad));
    }
    refuses(UNMET_RECIPE, &["too short"], generate(|r| r.length = 3));
}

#[test]
fn recipe_is_refused_if_the_options_set_another_match_length() {
    let host = Host::new();
    let generate_under = |options, recipe| {
        assert_eq!(set_options(|o| o.match_length = options)(host.solver), OK);
        generate(|r| r.match_length = recipe)(host.solver)
    };
    for (options, recipe) in [(3, 3), (3, 4), (4, 4), (5, 5)] {
        assert_eq!(generate_under(options, recipe), OK);
    }
    for (options, recipe) in [(4, 3), (5, 3), (4, 5), (5, 4)] {
        assert_eq!(generate_under(options, recipe), BAD_OPTION);
        let words = format!("match length is {options} in the options, but {recipe} in the recipe");
        assert!(host.message().contains(&words), "{}", host.message());
    }
}

#[test]
fn recipe_is_refused_if_the_options_set_another_cascade_or_a_radius_that_its_blast_lacks() {
    let host = Host::new();
    assert_eq!(set_options(|o| (o.cascade, o.radius) = (OFF, 1))(host.solver), OK);
    let status = |rules| generate(|r| (r.cascade, r.radius, r.special) = rules)(host.solver);
    assert_eq!([(OFF, 1, 2), (OFF, 3, 0), (OFF, 3, 1)].map(status), [OK; 3]);
    for (rules, words) in [
        ((JOINED, 1, 0), "cascade is off in the options, but joined in the recipe"),
        ((OFF, 3, 2), "radius is 1 in the options, but 3 in the recipe"),
    ] {
        assert_eq!(status(rules), BAD_OPTION);
        assert!(host.message().contains(words), "{}", host.message());
    }
}

#[test]
fn bad_slot_is_named_with_its_range() {
    refuses(BAD_SLOT, &["slot 4", "0 to 3"], apply(Shot { slot: 4, ..Shot::default() }, 3));
    refuses(BAD_SLOT, &["slot -2"], apply(Shot { slot: -2, ..Shot::default() }, 3));
    refuses(BAD_SLOT, &["2 entries", "11 slots"], |s| unsafe { zuma_set_mask(s, &1, 2) });
}

#[test]
fn bad_struct_is_named() {
    refuses(BAD_STRUCT, &["0 is not a size of ZumaOptions"], set_options(|o| o.size = 0));
    refuses(BAD_STRUCT, &["ZumaRecipe", "byte 60"], generate(|r| r.reserved = 1));
    refuses(BAD_STRUCT, &["ZumaRecipe", "byte 116"], generate(|r| r.reserved_2 = 1));
    refuses(BAD_STRUCT, &["ZumaShot", "byte 6"], apply(Shot { reserved: 1, ..Shot::default() }, 3));
    let size_of_pointer = size_of::<*mut Options>();
    assert_eq!(unsafe { zuma_options_init(&mut Options::default(), size_of_pointer) }, BAD_STRUCT);
}

#[test]
fn short_buffer_is_named_with_the_room_needed() {
    refuses(SHORT_BUFFER, &["room for 9", "capacity is 4"], parse_balls(c"R9"));
    refuses(SHORT_BUFFER, &["chain", "room for 4"], apply(Shot { color: 2, ..Shot::default() }, 3));
}

#[test]
fn call_out_of_order_names_what_it_needs() {
    refuses(OUT_OF_ORDER, &["ZUMA_TASK_MOVES"], |s| unsafe {
        zuma_get_moves(s, null_mut(), 0, &mut 0)
    });
    refuses(OUT_OF_ORDER, &["ZUMA_TASK_ADVISE"], |s| unsafe {
        zuma_get_scores(s, null_mut(), 0, &mut 0)
    });
    let mut host = Host::new();
    let needs = |host: &Host, status, word| {
        assert!(status == OUT_OF_ORDER && host.message().contains(word), "{}", host.message());
    };
    let status = host.try_step(0);
    needs(&host, status, "no task");
    needs(&host, unsafe { zuma_start(host.solver, SOLVE) }, "zuma_set_chain");
    needs(&host, unsafe { zuma_set_room(host.solver, &1, 1) }, "zuma_set_chain");
    needs(&host, unsafe { zuma_get_scores(host.solver, null_mut(), 0, &mut 0) }, "no task");
    assert_eq!(unsafe { zuma_set_chain(host.solver, null(), 0) }, OK);
    needs(&host, unsafe { zuma_start(host.solver, SOLVE) }, "zuma_set_hand");
    needs(&host, unsafe { zuma_start(host.solver, ADVISE) }, "zuma_set_queue");
    assert_eq!(host.run(&variety()[0]), DONE);
}

/// The lengths are refused before any item is read, so one ball stands for them all.
#[test]
fn input_past_a_limit_is_refused_before_it_is_read_or_sized() {
    for past in [1, 1 << 30, usize::MAX - 8192] {
        refuses(TOO_LARGE, &["1024"], |s| unsafe { zuma_set_chain(s, &0, 1024 + past) });
        refuses(TOO_LARGE, &["256"], |s| unsafe { zuma_set_queue(s, &0, 256 + past, 1, 0) });
        refuses(TOO_LARGE, &["8192"], apply(Shot::default(), 8192 + past));
        refuses(TOO_LARGE, &["8192"], |s| unsafe {
            zuma_format_balls(s, &0, 8192 + past, null_mut(), 0, &mut 0)
        });
        refuses(BAD_OPTION, &["0 to 12"], |s| unsafe { zuma_set_hand(s, &0, 12 + past) });
        refuses(BAD_OPTION, &["0 to 12"], |s| unsafe { zuma_set_odds(s, &0, 12 + past) });
        refuses(BAD_OPTION, &["each track"], |s| unsafe { zuma_set_room(s, &0, 1 + past) });
    }
    let counts = [4096, UNLIMITED, 1].as_ptr();
    refuses(TOO_LARGE, &["4096", "position 2"], |s| unsafe { zuma_set_hand(s, counts, 3) });
    for count in ["8192", "99999999999", &"9".repeat(5000)] {
        let text = CString::new(format!("YR{count}")).unwrap();
        refuses(TOO_LARGE, &["8192", "position 1"], parse_balls(&text));
        refuses(TOO_LARGE, &["4096", "position 1"], parse_hand(&text));
        let find = || unsafe { zuma_find_min_step(text.as_ptr(), c"R".as_ptr()) };
        assert_eq!(watch(|| assert_eq!(find(), TOO_LARGE)).requests, 0);
    }
}

#[test]
fn each_status_has_its_own_text() {
    let text = |status| unsafe { CStr::from_ptr(zuma_status_text(status)) };
    let texts: std::collections::BTreeSet<_> = (-15..=0).map(text).collect();
    assert_eq!(texts.len(), 16);
    assert!([-1, -16, 1, i32::MIN].map(text) == [c"unknown status"; 4]);
}
