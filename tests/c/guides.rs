//! The code in the guides compiles, and does what they say.

use std::fs;

use crate::program::{Program, Run, scratch_file};

/// The contents of a page's code blocks in one language.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

fn run(code: &str) -> Run {
    let source = scratch_file("c");
    fs::write(&source, code).unwrap();
    let run = Program::compile(&source).run(&[]);
    assert_eq!((run.status, run.errors.as_str()), (Some(0), ""));
    run
}

#[test]
fn programs_of_the_c_guide_print_what_it_shows() {
    let page = include_str!("../../docs/c-guide.md");
    let printed: Vec<String> = blocks(page, "c").into_iter().map(|code| run(code).output).collect();
    assert!(!printed.is_empty());
    assert_eq!(printed, blocks(page, "text"));
}

#[test]
fn code_of_the_game_loop_guide_passes_its_checks() {
    let page = include_str!("../../docs/game-loop.md");
    let (programs, parts): (Vec<_>, Vec<_>) =
        blocks(page, "c").into_iter().partition(|code| code.contains("int main("));
    let printed: Vec<String> = programs.into_iter().map(|code| run(code).output).collect();
    assert_eq!(printed, blocks(page, "text"));
    let guide = parts.concat();
    run(&format!("{guide}#line 1 \"tests/c/game_loop.c\"\n{}", include_str!("game_loop.c")));
}
