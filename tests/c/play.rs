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
fn chain_of_tracks_is_won_when_only_breaks_are_left() {
    assert_hints_win(&["/RRY/YY/", "RYYY"]);
    assert_hints_win(&["--queue", "RR/YY", "BYR"]);
    let screens = screens(&["R/RR", "RRR"], "dd aa   ");
    assert_shows(&screens[0], &["balls: 3 ", "R / R R"]);
    assert_shows(&screens[3], &["balls: 1 ", "Popped 3 R"]);
    assert_shows(&screens[8], &["You won in 3!", "No more shots"]);
}

#[test]
fn hints_win_under_every_rule() {
    assert_hints_win(&["--cascade", "off", "RRYYR", "YR"]);
    assert_hints_win(&["--cascade", "either", "RRRYYBBB", "YB"]);
    assert_hints_win(&["--radius", "1", "RYBGG?Y/BR!R", "RY?!2"]);
    assert_hints_win(&["--radius", "0", "--queue", "RRBRBRRYYG", "Y!~"]);
}

#[test]
fn rules_decide_what_a_shot_leaves_and_the_notice_tells_each_kind_of_removal() {
    for (arguments, keys, texts) in [
        (&["--cascade", "off", "RRYYR", "Y"][..], "dd ", ["R R R\n", "Popped 3 Y\n"]),
        (&["--cascade", "front", "RRRYYBBB", "Y"], "ddd ", ["B B B\n", "Popped 3 Y, then 3 R\n"]),
        (&["--cascade", "back", "RRRYYBBB", "Y"], "ddd ", ["R R R\n", "Popped 3 Y, then 3 B\n"]),
        (&["GRRYYB", "?"], "ddd ", ["G B\n", "Popped 5 R\n"]),
        (&["RRBRBRR", "~"], "dd ", ["You won", "Swept 1 B, then 1 B, then popped 5 R\n"]),
        (&["--radius", "1", "RYBGW!P", "!"], "d ", ["G W!P\n", "Blasted 3\n"]),
        (
            &["--radius", "1", "GGRR!YG", "R"],
            "dd ",
            ["You won", "Popped 3 R, then blasted 1, then popped 3 G\n"],
        ),
    ] {
        assert_shows(screens(arguments, keys).last().unwrap(), &texts);
    }
}

#[test]
fn sweep_is_aimed_at_a_ball_and_kept_if_it_has_nothing_to_hit() {
    let screens = screens(&["R!?", "~"], "d d h");
    assert_shows(&screens[0], &["   R!?\n   ^\n   ~\n"]);
    for screen in [&screens[2], &screens[4]] {
        assert_shows(screen, &["shots: 0", "[~ 1]", "nothing for it to hit"]);
    }
    assert_shows(&screens[5], &["Hint: ~ at index 0."]);
}

#[test]
fn autoplay_clears_a_level_with_special_balls() {
    let game =
        |seed| screens(&["--radius", "2", "--endless", "--auto", "--specials", "--seed", seed], "");
    let games = ["1", "2", "3"].map(game);
    games.iter().for_each(|game| assert_shows(game.last().unwrap(), &["Level 1 cleared"]));
    assert_shows(
        &games.concat().concat(),
        &["Hint: ? into slot", "Hint: ! at index", ", then blasted"],
    );
}

#[test]
fn shooter_has_balls_for_a_chain_of_wilds_or_bombs_alone() {
    assert_eq!(chain_and_shooter(&screens(&["--endless", "??"], "")[0]).1.len(), 2);
    assert_eq!(chain_and_shooter(&screens(&["--endless", "C!"], "")[0]).1, "CC");
}

/// The letters of the chain and of the shooter, on a screen of the endless game.
fn chain_and_shooter(screen: &str) -> (String, String) {
    let letters = |text: &str| text.replace([' ', '[', ']'], "");
    let (above, below) = screen.split_once("Shooter").unwrap();
    // The two lines of the aim come under the row that holds it.
    let mut rows: Vec<&str> = above.lines().skip(1).collect();
    if let Some(caret) = rows.iter().position(|row| row.contains('^')) {
        rows.drain(caret..caret + 2);
    }
    (letters(&rows.concat()), letters(below.split_once("Room").unwrap().0))
}

#[test]
fn autoplay_clears_a_level_and_ends_without_reading_keys() {
    for tracks in ["-", "//"] {
        let screens = screens(&["--endless", "--auto", tracks], "q");
        assert_shows(screens.last().unwrap(), &["balls: 0 ", "to come: 0 ", "Level 1 cleared"]);
        for screen in &screens[..screens.len() - 1] {
            let (chain, shooter) = chain_and_shooter(screen);
            assert_eq!(chain.matches('/').count(), tracks.matches('/').count());
            assert!(shooter.len() == 2 && shooter.chars().all(|it| chain.contains(it)), "{screen}");
        }
    }
}

#[test]
fn seed_decides_the_game() {
    let game = |seed| screens(&["--endless", "--auto", "--seed", seed], "");
    assert_eq!(game("5"), game("5"));
    assert_ne!(game("5")[0], game("6")[0]);
}

#[test]
fn hints_lead_to_the_next_level() {
    let autoplay = screens(&["--endless"], "p");
    let shots = autoplay.iter().filter(|screen| screen.contains("Hint: ")).count();
    let screens = screens(&["--endless"], &("h ".repeat(shots) + " "));
    assert_shows(&screens[1], &["Hint: ", "costs about 0.0 more"]);
    assert_shows(&screens[2 * shots], &[&format!("Level 1 cleared in {shots}!")]);
    assert_shows(&screens[2 * shots + 1], &["level: 2 ", "balls: 24 ", "shots: 0"]);
}

#[test]
fn shot_takes_the_held_ball_and_a_new_one_joins_the_back() {
    for (keys, held) in [(" ", 0), ("s ", 1)] {
        let screens = screens(&["--endless", "WPOC"], keys);
        let (_, before) = chain_and_shooter(&screens[0]);
        assert_ne!(before[..1], before[1..], "this seed must tell the two balls apart");
        let (chain, after) = chain_and_shooter(screens.last().unwrap());
        assert!(chain.len() == 6 && chain.starts_with(&format!("{}WPOC", &before[held..=held])));
        assert_eq!(after[..1], before[1 - held..=1 - held]);
        assert_shows(screens.last().unwrap(), &["to come: 39 ", "Room 54"]);
    }
}

#[test]
fn track_that_overflows_loses_the_level() {
    let screens = screens(&["--endless", &format!("{}/G", "WPOC".repeat(15))], " h ");
    assert_shows(&screens[0], &["Room 0 / 59"]);
    assert_shows(&screens[1], &["The track overflowed on level 1."]);
    assert_shows(&screens[2], &["No hint."]);
    assert_shows(&screens[3], &["level: 1 ", "Room 48 / 48"]);
}

#[test]
fn bad_level_is_named() {
    for (arguments, cause) in [
        (&["RX", "R"][..], "'X'"),
        (&["R1025", "R"], "1024"),
        (&["--queue", "RR", "R257"], "256"),
        (&["RR", "R/"], "break"),
        (&["--queue", "RR", "R/"], "break"),
        (&["--endless", "RX"], "'X'"),
        (&["--endless", "R/Y61"], "60 balls"),
        (&["--endless", "////////"], "8 tracks"),
        (&["--endless", "--seed"], "usage"),
        (&["--endless", "--seed", "-1"], "usage"),
        (&["--endless", "--seed", "99999999999999999999"], "usage"),
        (&["--endless", "RR", "R"], "usage"),
        (&["--auto", "--endless"], "usage"),
        (&["R~", "R"], "sweep"),
        (&["--cascade", "on"], "usage"),
        (&["--cascade"], "usage"),
        (&["--radius", "9"], "0 to 8"),
        (&["--radius", "4294967296"], "usage"),
        (&["--help"], "usage"),
    ] {
        PLAY.assert_refuses(arguments, cause);
    }
}
