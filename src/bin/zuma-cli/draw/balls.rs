//! Balls in their colors: one, a row of them, a shot, and a hand or a queue.

use console::Style;
use zuma::{Color, Shot, Supply};

/// The terminal's nearest shade to each color, in order of number.
const SHADES: [u8; 8] = [203, 226, 75, 41, 255, 177, 214, 51];

/// For the balls that have no color.
const SPECIAL_SHADE: u8 = 248;

/// Black on the ball's color, which can be read on a light or a dark screen. With a bomb it is two
/// characters wide.
pub fn ball(color: Color) -> String {
    if color == Color::BREAK {
        return color.to_string();
    }
    let shade = SHADES.get(usize::from(color.without_bomb().number()));
    let style = Style::new().color256(16).on_color256(*shade.unwrap_or(&SPECIAL_SHADE));
    style.apply_to(color).to_string()
}

pub fn balls(colors: &[Color]) -> String {
    if colors.is_empty() { "-".into() } else { colors.iter().copied().map(ball).collect() }
}

/// Whether a shot of it is aimed at a ball, and not at a gap.
pub fn hits_a_ball(ball: Color) -> bool {
    matches!(ball, Color::BLAST | Color::SWEEP)
}

/// Where a shot goes, and with a queue which of its balls it takes.
pub fn target(supply: &Supply, shot: Shot) -> String {
    let place = match shot.slot {
        None => "discarded".into(),
        Some(index) if hits_a_ball(shot.color) => format!("at index {index}"),
        Some(slot) => format!("into slot {slot}"),
    };
    match supply {
        Supply::Queue(_) => format!("(ball {}) {place}", shot.window_index + 1),
        _ => place,
    }
}

pub fn supply(supply: &Supply) -> String {
    match supply {
        Supply::Hand(hand) => {
            let piece = |letter| Color::from_letter(letter).map_or_else(|_| letter.into(), ball);
            format!("hand {}", hand.to_string().chars().map(piece).collect::<String>())
        }
        Supply::Queue(queue) => {
            format!("queue {}, window {}", balls(queue.balls()), queue.window())
        }
        other => format!("{other:?}"),
    }
}
