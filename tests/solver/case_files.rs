//! Reads the files in `tests/cases`.

use zuma::{Goal, MatchLength, Puzzle, Queue, Radius};

pub struct Case {
    pub puzzle: Puzzle,
    /// Par, or where a file gives only a play, an upper bound on it. For best effort, the balls left.
    pub shots: Option<usize>,
    /// The same as the line has it: a number, -1, `<=` and a number, or `?`.
    pub answer: String,
}

pub fn load(name: &str) -> Vec<Case> {
    let path = format!("{}/tests/cases/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    let case = |line: &str| {
        let cells: Vec<_> = line.split('\t').collect();
        let mut puzzle = Puzzle::parse(cells[1], cells[2]).unwrap();
        puzzle.match_length = MatchLength::new(cells[3].parse().unwrap()).unwrap();
        if let window @ 1.. = cells[4].parse().unwrap() {
            puzzle.supply = Queue::parse(cells[2], window, cells[5] == "1").unwrap().into();
        }
        if cells[0].ends_with("effort") {
            puzzle.goal = Goal::BestEffort;
        }
        let mut answer = cells[6];
        if let Ok(cascade) = cells[6].parse() {
            puzzle.cascade = cascade;
            puzzle.radius = Radius::new(cells[7].parse().unwrap()).unwrap();
            answer = cells[8];
        }
        Case { puzzle, answer: answer.into(), shots: answer.trim_start_matches("<=").parse().ok() }
    };
    let cases: Vec<_> = std::fs::read_to_string(path).unwrap().lines().skip(1).map(case).collect();
    assert!(!cases.is_empty());
    cases
}
