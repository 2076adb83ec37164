//! The position to advise on, from the flags and a row's cells. Where both state a thing, they must
//! mean the same.

use std::fmt::Display;
use std::str::FromStr;

use zuma::{Color, Puzzle};

use crate::args::Advise;
use crate::input;
use crate::pack::{Problem, Row, Setting};
use crate::values::Room;
use crate::words::{count, list};

pub fn in_arguments(args: &Advise) -> Result<Puzzle, String> {
    let question = &args.question;
    let [chain, balls] = [&question.chain, &question.hand].map(|it| it.as_deref().unwrap_or(""));
    let mut puzzle = question.rules.puzzle(chain, balls).map_err(|refusal| refusal.cause)?;
    add_flags(args, &mut puzzle)?;
    Ok(puzzle)
}

pub fn in_row(args: &Advise, row: &Row) -> Result<Puzzle, Problem> {
    let (rules, line) = (&args.question.rules, row.line);
    let mut puzzle = rules.puzzle_in(row)?;
    let chain = &puzzle.chain;
    let room = stated("room", line, &row.room, &args.room, |rooms| room(rooms, chain))?;
    let mask = stated("mask", line, &row.mask, &rules.mask, |it| input::mask(it, chain.len()))?;
    add_flags(args, &mut puzzle)
        .map_err(|cause| Problem::in_cell(line, row.chain.column, cause))?;
    puzzle.room = room.unwrap_or(puzzle.room);
    puzzle.mask = mask.unwrap_or(puzzle.mask);
    Ok(puzzle)
}

/// Adds what `solve` has no flag for.
fn add_flags(args: &Advise, puzzle: &mut Puzzle) -> Result<(), String> {
    puzzle.room = room(&args.room, &puzzle.chain).map_err(|fault| format!("--room {fault}"))?;
    for (weight, color) in puzzle.odds.iter_mut().zip(Color::all()) {
        *weight = args.odds.map_or(0, |odds| odds.count(color));
    }
    Ok(())
}

/// The room of this chain. An error lacks its subject.
fn room(rooms: &[Room], chain: &[Color]) -> Result<Vec<u32>, String> {
    let tracks = chain.split(|&ball| ball == Color::BREAK).count();
    if rooms.is_empty() || rooms.len() == tracks {
        return Ok(rooms.iter().map(|room| room.0).collect());
    }
    let (numbers, tracks) = (count(rooms.len(), "number"), count(tracks, "track"));
    Err(format!("has {numbers}, but this chain has {tracks}; give one for each"))
}

/// What a cell states, if anything. It holds a list like the flag of the same `name`, and `meaning`
/// says what such a list is for this row's chain.
fn stated<Item: FromStr<Err: Display> + Display, Value: PartialEq>(
    name: &str,
    line: usize,
    setting: &Setting,
    flag: &[Item],
    meaning: impl Fn(&[Item]) -> Result<Value, String>,
) -> Result<Option<Value>, Problem> {
    let Some(cell) = setting.as_ref().map_err(Problem::clone)? else { return Ok(None) };
    let problem = |fault: String| {
        Problem::in_cell(line, cell.column, format!("the {name} '{}' {fault}", cell.excerpt()))
    };
    let items = cell.text.split(',').map(|item| item.trim().parse());
    let items: Result<Vec<Item>, _> = items.collect();
    let items = items.map_err(|error| problem(format!("cannot be read: {error}")))?;
    let value = meaning(&items).map_err(problem)?;
    if !flag.is_empty() && meaning(flag).as_ref() != Ok(&value) {
        return Err(problem(format!("disagrees with --{name} {}; drop one of them", list(flag))));
    }
    Ok(Some(value))
}
