//! Balls in their colors: one, a row of them, a shot, and a hand or a queue.

use console::Style;
use zuma::{Color, Shot, Supply};

/// The terminal's nearest shade to each color, in order of number.
const SHADES: [u8; 8] = [203, 226, 75, 41, 255, 177, 214, 51];

/// Black on the ball's color, which can be read on a light or a dark screen.
pub fn ball(color: Color) -> String {
    if color == Color::BREAK {
        return color.to_string();
    }
    let style = Style::new().color256(16).on_color256(SHADES[usize::from(color.number())]);
    style.apply_to(color).to_string()
}

pub fn balls(colors: &[Color]) -> String {
    if colors.is_empty() { "-".into() } else { colors.iter().copied().map(ball).collect() }
}

/// Where a shot goes, and with a queue which of its balls it takes.
pub fn target(supply: &Supply, shot: Shot) -> String {
    let place = shot.slot.map_or("discarded".into(), |slot| format!("into slot {slot}"));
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
