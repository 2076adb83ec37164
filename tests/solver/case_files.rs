//! Reads the files in `tests/cases`.

use zuma::{MatchLength, Puzzle, Queue};

pub struct Case {
    pub puzzle: Puzzle,
    /// Par, or for a planted play an upper bound on it.
    pub shots: Option<usize>,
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
        Case { puzzle, shots: cells[6].trim_start_matches("<=").parse().ok() }
    };
    let cases: Vec<_> = std::fs::read_to_string(path).unwrap().lines().skip(1).map(case).collect();
    assert!(!cases.is_empty());
    cases
}
