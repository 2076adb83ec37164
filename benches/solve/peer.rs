//! Times an outside solver beside ours.
//!
//! The command reads lines of `CHAIN HAND MATCH WINDOW DISCARD`, and answers each with
//! `SHOTS NANOSECONDS`, where -1 is impossible. Window 0 is a free hand.

use std::error::Error;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use zuma::{Color, Hand, Method, Puzzle, Supply, Task};

use crate::case_files;
use crate::measure::{Sample, header, solver, time_cells};

/// The cases are sent this many times and only the last pass counts, so that a JIT has warmed up.
const PASSES: usize = 10;

fn line(puzzle: &Puzzle) -> String {
    let (balls, window, discard) = match &puzzle.supply {
        Supply::Queue(queue) => (queue.to_string(), queue.window(), queue.allows_discard()),
        Supply::Hand(hand) => (spelled_out(hand), 0, false),
        _ => unreachable!("the case files hold hands and queues"),
    };
    format!(
        "{} {balls} {} {window} {}\n",
        puzzle.chain,
        puzzle.match_length.get(),
        u8::from(discard)
    )
}

/// One letter a ball where that is possible, as solvers of the classic puzzle expect.
fn spelled_out(hand: &Hand) -> String {
    if *hand == Hand::default() || Color::all().any(|color| hand.count(color) == Hand::UNLIMITED) {
        return hand.to_string();
    }
    Color::all().map(|color| color.to_string().repeat(hand.count(color) as usize)).collect()
}

fn ask(command: &str, input: String) -> Result<String, Box<dyn Error>> {
    let mut child = Command::new("sh")
        .args(["-c", command])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut stdin = child.stdin.take().ok_or("the peer has no input")?;
    // A peer that stops reading shows up as missing answers.
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    Ok(String::from_utf8(child.wait_with_output()?.stdout)?)
}

pub fn compare(command: &str, name: &str) -> Result<(), Box<dyn Error>> {
    let (puzzles, answers): (Vec<_>, Vec<_>) =
        case_files::load(name).into_iter().map(|case| (case.puzzle, case.shots)).unzip();
    let output = ask(command, puzzles.iter().map(line).collect::<String>().repeat(PASSES))?;
    let lines: Vec<_> = output.lines().collect();
    if lines.len() != PASSES * puzzles.len() {
        return Err(format!(
            "the peer gave {} answers to {} puzzles",
            lines.len(),
            PASSES * puzzles.len()
        )
        .into());
    }
    let (mut times, mut wrong) = (Vec::new(), 0);
    for (line, answer) in lines[lines.len() - puzzles.len()..].iter().zip(answers) {
        let mut words = line.split_whitespace();
        let (shots, nanos) =
            words.next().zip(words.next()).ok_or(format!("the peer answered {line:?}"))?;
        wrong += usize::from(shots.parse().ok() != answer);
        times.push(Duration::from_nanos(nanos.parse()?));
    }
    let ours = Sample::of(solver(Method::Auto), Task::Solve, &puzzles);
    header("Beside a peer");
    ours.print(&format!("{name}, by `auto`"));
    let (total, count) = (times.iter().sum::<Duration>(), times.len());
    println!("| {name}, by the peer | {count}/{count} | {} | | |", time_cells(&times));
    println!(
        "\n`auto` is {:.0} times as fast. The peer has {wrong} wrong answers.",
        total.div_duration_f64(ours.total())
    );
    Ok(())
}
