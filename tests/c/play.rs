//! `examples-c/play.c`, played by script.

use std::sync::LazyLock;

use crate::program::{Program, project_file};

static PLAY: LazyLock<Program> =
    LazyLock::new(|| Program::compile(&project_file("examples-c/play.c")));

/// The screen at the start, and after each key.
fn screens(arguments: &[&str], keys: &str) -> Vec<String> {
    let run = PLAY.run_script(arguments, keys);
    assert_eq!((run.status, run.errors.as_str()), (Some(0), ""));
    assert!(!run.output.contains('\x1b'), "a script gets plain text");
    run.output.split("ZUMA").skip(1).map(str::to_owned).collect()
}

#[track_caller]
fn assert_shows(screen: &str, texts: &[&str]) {
    for text in texts {
        assert!(screen.contains(text), "{text:?} is not in:\n{screen}");
    }
}

/// Each hint must bring the win one shot nearer.
fn assert_hints_win(arguments: &[&str]) {
    let first = screens(arguments, "").remove(0);
    let promise = first.split_once("Winnable in ").and_then(|(_, rest)| rest.split_once('.'));
    let par: usize = promise.unwrap_or_else(|| panic!("{first}")).0.parse().unwrap();
    let screens = screens(arguments, &"h ".repeat(par));
    for shots in 0..par {
        let verdict = format!("Winnable in {}.", par - shots);
        assert_shows(&screens[2 * shots + 1], &[&verdict, "Hint: "]);
    }
    assert_shows(&screens[2 * par], &["balls: 0 ", &format!("You won in {par}!")]);
}

#[test]
fn hints_win_with_a_hand() {
    assert_hints_win(&[]);
    assert_hints_win(&["RRYGGYYRRYYGGYRR", "GGBBB"]);
    assert_hints_win(&["RYBGRYBG", "R*Y*B*G*"]);
}

#[test]
fn hints_win_with_a_queue() {
    assert_hints_win(&["--queue"]);
}

#[test]
fn hints_discard_and_swap() {
    let screens = screens(&["--queue", "RRYYR", "BBY"], "h h ");
    assert_shows(&screens[1], &["Winnable in 2.", "Hint: discard B."]);
    assert_shows(&screens[3], &["Queue  B [Y]"]);
    assert_shows(&screens[4], &["You won in 2!", "Popped 3 Y, then 3 R"]);
}

#[test]
fn player_wins_by_the_keys_alone() {
    assert_shows(screens(&["--queue", "RRYYR", "BBY"], "xsddda ").last().unwrap(), &["You won"]);
    assert_shows(screens(&["RRYYR", "RY"], "sdd ").last().unwrap(), &["You won in 1!"]);
}

#[test]
fn undo_takes_back_a_losing_shot() {
    for arguments in [&["RRYYR", "Y"][..], &["--queue", "RRYYR", "YB"]] {
        let screens = screens(arguments, " udu");
        assert_shows(&screens[1], &["Y R R Y Y R", "Cannot be won."]);
        assert_eq!(screens[2].replace("Undone.", ""), screens[0]);
        assert_shows(&screens[4], &["Nothing to undo."]);
    }
}

#[test]
fn lost_level_gets_a_best_effort_hint() {
    for arguments in [&["BRRYYR", "Y"][..], &["--queue", "BRRYYR", "GY"]] {
        let screens = screens(arguments, "h ");
        assert_shows(&screens[1], &["Cannot be won. Best effort leaves 1.", "Best effort: Y into"]);
        assert_shows(&screens[2], &["balls: 1 "]);
    }
}

#[test]
fn keys_are_harmless_with_nothing_to_shoot() {
    for arguments in [&["RY", "-"][..], &["--queue", "RY", "-"], &["-", "R"]] {
        let screens = screens(arguments, "aadddsshx? ");
        assert_shows(screens.last().unwrap(), &["shots: 0", "No more shots"]);
    }
}

#[test]
fn chain_may_outgrow_the_solver() {
    let screens = screens(&["R1024", "RY"], "s u");
    assert_shows(&screens[2], &["balls: 1025 ", "Not known to be winnable."]);
    assert_shows(&screens[3], &["Winnable in 1."]);
}

#[test]
fn bad_level_is_named() {
    for (arguments, cause) in [
        (&["RX", "R"][..], "'X'"),
        (&["R1025", "R"], "1024"),
        (&["--queue", "RR", "R257"], "256"),
        (&["--help"], "usage"),
    ] {
        PLAY.assert_refuses(arguments, cause);
    }
}
