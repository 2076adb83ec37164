//! A guess at the shots that a position needs, from one pass over its chain.

use crate::loose::SHOT;
use crate::rules::{COLORS, Cascade, Color, Game, Position};

/// What it saves if a run has one of its own color as its next but one: with cascades, and without.
const MEETING: [i32; 2] = [3 * SHOT / 2, SHOT];
/// What a special ball is worth while it is held. At most two of a kind count.
const SPECIAL: i32 = SHOT;
/// What each ball costs that a color lacks for a run, on the chain and among the balls to come together.
const LACK: i32 = 4 * SHOT;

/// In the units of [`SHOT`]. With `counts_balls`, each ball that is left costs half a shot more.
pub(super) fn rough_value(game: &Game<'_>, position: Position<'_>, counts_balls: bool) -> i32 {
    let whole = game.match_length as i32;
    let (mut value, mut balls, mut earlier) = (0, [0; COLORS], [Color::BREAK; 2]);
    for run in position.chain.chunk_by(|&left, &right| left.goes_with(right)) {
        let color = run[0].without_bomb();
        if !color.is_break() {
            value += SHOT * (whole - run.len() as i32).max(1);
        }
        if color.is_color() {
            balls[color.index()] += run.len() as i32;
            let meets = earlier[0] == color && !earlier[1].is_break();
            value -= i32::from(meets) * MEETING[usize::from(game.cascade == Cascade::Off)];
        }
        earlier = [earlier[1], color];
    }
    let hand = game.reach_all(position.stock, u32::MAX);
    let held = |ball: Color, most: i32| hand.count(ball).min(most as u32) as i32;
    let lacks = Color::all()
        .zip(balls)
        .filter(|it| it.1 > 0)
        .map(|(color, balls)| (whole - balls).max(1) - held(color, whole));
    value += LACK * lacks.map(|lack| lack.max(0)).sum::<i32>();
    value -= SPECIAL * Color::SPECIALS.into_iter().map(|ball| held(ball, 2)).sum::<i32>();
    value + i32::from(counts_balls) * position.balls() as i32 * SHOT / 2
}
