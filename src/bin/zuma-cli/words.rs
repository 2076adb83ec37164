//! The tool's word for each of the library's values. Scripts rely on these.

use zuma::{Color, Grade, Measures, Method, Outcome, Stop};

pub const METHODS: [(&str, Method); 3] =
    [("auto", Method::Auto), ("astar", Method::Astar), ("bfs", Method::Bfs)];
pub const GRADES: [(&str, Grade); 3] =
    [("pop", Grade::Pop), ("beside", Grade::Beside), ("any", Grade::Any)];
pub const SPECIALS: [(&str, Color); 3] =
    [("wild", Color::WILD), ("blast", Color::BLAST), ("sweep", Color::SWEEP)];

pub fn special(ball: Color) -> &'static str {
    SPECIALS.iter().find(|&&(_, value)| value == ball).map_or("unknown", |&(word, _)| word)
}

pub fn grade(grade: Grade) -> &'static str {
    GRADES.iter().find(|&&(_, value)| value == grade).map_or("unknown", |&(word, _)| word)
}

pub fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Optimal => "optimal",
        Outcome::Impossible => "impossible",
        Outcome::Solved => "solved",
        Outcome::Unknown => "unknown",
    }
}

/// A count of solutions, with a `+` where counting stopped.
pub fn solutions(count: usize) -> String {
    format!("{count}{}", if count == Measures::MAX_SOLUTIONS { "+" } else { "" })
}

pub fn is_settled(outcome: Outcome) -> bool {
    matches!(outcome, Outcome::Optimal | Outcome::Impossible)
}

/// What ended a task early.
#[derive(Clone, Copy)]
pub struct StopCause {
    /// The value of `stopped_by` in JSON.
    pub word: &'static str,
    /// The same for people, with the flag to raise.
    pub phrase: &'static str,
}

pub fn stop_cause(stop: Stop) -> Option<StopCause> {
    let (word, phrase) = match stop {
        Stop::Done => return None,
        Stop::WorkLimit => ("work_limit", "stopped by --work-limit"),
        Stop::TimeLimit => ("time_limit", "stopped by --time-limit"),
        Stop::MemoryLimit => ("memory_limit", "stopped by --memory-limit"),
        // The tool never pauses or cancels a step.
        _ => ("out_of_memory", "stopped because the system is out of memory"),
    };
    Some(StopCause { word, phrase })
}

/// An error in the text of a `part`. The library counts positions from 0. People count characters,
/// like lines, from 1.
pub fn fault(part: &str, error: zuma::Error) -> String {
    let text = error.to_string();
    match error.position() {
        Some(position) => {
            let text = text.trim_end_matches(&format!(" (at position {position})"));
            format!("the {part}, at character {}: {text}", position + 1)
        }
        None => format!("the {part}: {text}"),
    }
}

/// `1 shot`, `2 shots`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `3 4`, as a pack has it.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
