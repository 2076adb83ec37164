//! Advice in the grid, as a heat map. None of the words for a proof may appear here.

use console::Style;
use zuma::{Color, Hand, MoveScore, Puzzle, Shot};

use super::balls::{ball, balls, hits_a_ball, supply, target};
use super::grid::{GridCell, HIT_KEY, grid};
use crate::advice::Advice;
use crate::words::list;

/// The shade of the scores below each bound, from green to red. The scale is the same for every chain.
const SHADES: [(f32, u8); 5] = [(0.05, 77), (0.3, 150), (0.8, 229), (1.5, 222), (3.0, 216)];
const WORST_SHADE: u8 = 210;

pub fn heat(advice: &Advice) -> String {
    let puzzle = &advice.puzzle;
    let (mut lines, conclusion) = match advice.report.hint {
        Some(hint) => {
            let cells: Vec<GridCell> = advice.scores.iter().map(|it| cell(it, hint)).collect();
            let mut lines = grid(&puzzle.chain, &cells);
            lines.push(legend(advice));
            let shot = format!("{} {}", ball(hint.color), target(&puzzle.supply, hint));
            (lines, format!("hint: {shot}; this is advice, not a proof"))
        }
        None => (vec![format!("chain {}", balls(&puzzle.chain))], excuse(advice).into()),
    };
    lines.push(setting(puzzle));
    lines.push(match advice.stop_cause() {
        Some(stop_cause) => format!("{conclusion} ({})", stop_cause.phrase),
        None => conclusion,
    });
    lines.join("\n")
}

fn cell(&MoveScore { shot, score, .. }: &MoveScore, hint: Shot) -> GridCell {
    let text = if score < 9.95 { format!("{score:.1}") } else { format!("{score:.0}") };
    let shade = SHADES.iter().find(|&&(bound, _)| score < bound).map_or(WORST_SHADE, |it| it.1);
    let style = Style::new().color256(16).on_color256(shade);
    let (mark, style) = if shot == hint { ('*', style.bold()) } else { (' ', style) };
    GridCell { shot, text, mark, style }
}

fn legend(Advice { puzzle, scores, .. }: &Advice) -> String {
    let blank = if puzzle.mask.contains(&false) { ", blank: outside the mask" } else { "" };
    let hits = scores.iter().any(|scored| hits_a_ball(scored.shot.color));
    let hit = if hits { format!(", {HIT_KEY}") } else { String::new() };
    format!("estimated cost beyond the hint, in shots (* hint{blank}{hit})")
}

fn setting(puzzle: &Puzzle) -> String {
    let mut line = supply(&puzzle.supply);
    if !puzzle.room.is_empty() {
        line += &format!(
            ", room {}",
            list(
                puzzle
                    .room
                    .iter()
                    .map(|&balls| or("none", (balls < Hand::UNLIMITED).then_some(balls)))
            )
        );
    }
    let feeds = || puzzle.feed.iter();
    if feeds().any(|feed| feed.per_shot().is_some()) {
        line += &format!(", feed {}", list(feeds().map(|feed| or("unknown", feed.per_shot()))));
    }
    if feeds().any(|feed| feed.coming().is_some()) {
        line += &format!(", coming {}", list(feeds().map(|feed| or("unknown", feed.coming()))));
    }
    if feeds().any(|feed| feed.recoil() > 0.0) {
        line += &format!(", recoil {}", list(feeds().map(|feed| feed.recoil())));
    }
    line
}

fn or(word: &str, number: Option<impl ToString>) -> String {
    number.map_or(word.into(), |number| number.to_string())
}

/// Why there is no hint.
fn excuse(advice: &Advice) -> &'static str {
    if advice.stop_cause().is_some() {
        "no hint yet"
    } else if advice.puzzle.chain.iter().all(|&ball| ball == Color::BREAK) {
        "no hint: the chain is cleared"
    } else {
        "no hint: there is no ball to shoot"
    }
}
