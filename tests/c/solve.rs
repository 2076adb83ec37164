//! `examples-c/solve.c`, linked to the cdylib.

use std::sync::LazyLock;

use zuma::{Color, Puzzle, Shot};

use crate::program::{Program, project_file};

static SOLVE: LazyLock<Program> =
    LazyLock::new(|| Program::compile(&project_file("examples-c/solve.c")));

/// Checks that the printed play is legal, shows the true chains, and clears in `par` shots.
fn assert_prints_a_shortest_play(chain: &str, hand: &str, par: usize) {
    let run = SOLVE.run(&[chain, hand]);
    assert_eq!((run.status, run.errors.as_str()), (Some(0), ""));
    let lines: Vec<&str> = run.output.lines().map(str::trim).collect();
    let [first, shots @ .., last] = &lines[..] else { panic!("{run:?}") };
    assert_eq!((*first, shots.len(), *last), (chain, par, format!("Par is {par}.").as_str()));

    let mut puzzle = Puzzle::parse(chain, hand).unwrap();
    for (i, line) in shots.iter().enumerate() {
        let words: Vec<&str> = line.split_whitespace().collect();
        let [number, letter, "at", "slot", slot, after] = words[..] else { panic!("{line}") };
        assert_eq!(number, format!("{}.", i + 1));
        let color: Color = Color::from_letter(letter.parse().unwrap()).unwrap();
        let shot = Shot::new(slot.parse().unwrap(), color);
        puzzle.chain.shoot(shot, puzzle.rules()).unwrap();
        assert_eq!(after, puzzle.chain.to_string());
    }
    assert!(puzzle.chain.is_empty());
}

#[test]
fn classic_puzzle_is_played_shot_by_shot() {
    assert_prints_a_shortest_play("RRWWRRBBRR", "WB", 2);
    assert_prints_a_shortest_play("-", "-", 0);
    assert_prints_a_shortest_play("R?BG!WPOCRYRYR", "!~?", 2);
}

#[test]
fn chain_of_128_balls_is_played_at_par() {
    let mut cases = include_str!("../cases/long.tsv").lines();
    let case = cases.find(|line| line.starts_with("128-loose")).unwrap();
    let fields: Vec<&str> = case.split('\t').collect();
    assert_prints_a_shortest_play(fields[1], fields[2], fields[6].parse().unwrap());
}

#[test]
fn impossible_is_an_answer() {
    let run = SOLVE.run(&["WRRBBW", "RB"]);
    assert_eq!((run.status, run.output.as_str()), (Some(0), "Impossible.\n"));
}

#[test]
fn bad_input_is_named() {
    for (arguments, cause) in
        [(&["RRXR", "R"][..], "'X'"), (&["R2000", "R"], "1024"), (&["RR"], "usage")]
    {
        SOLVE.assert_refuses(arguments, cause);
    }
}
