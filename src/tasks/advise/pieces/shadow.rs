//! The plain chain that the models read in place of one with wilds and bombs.

use crate::budget::Buffer;
use crate::rules::{Color, ColorSet};

/// Each ball keeps its index. A bomb is dropped, and a wild takes the color of the ball in front of it, or else
/// of the next on its track that has one: `??R!Y?/?` becomes `RRRYY/R`. The buffer is empty, and has room.
pub(super) fn cast(chain: &[Color], mut present: ColorSet, shadow: &mut Buffer<Color>) {
    let any = present.next().unwrap_or_default();
    for track in chain.split_inclusive(|ball| ball.is_break()) {
        let first = track.iter().map(|ball| ball.without_bomb()).find(|ball| ball.is_color());
        let mut last = first.unwrap_or(any);
        for &ball in track {
            if ball != Color::WILD {
                last = ball.without_bomb();
            }
            shadow.push(last);
        }
    }
}

#[test]
fn shadow_is_plain_and_keeps_each_index() {
    use crate::rules::Chain;
    let (meter, mut shadow) = (crate::budget::Meter::default(), Buffer::default());
    let chain: Chain = "??B!Y?/?//?G".parse().unwrap();
    meter.finish(shadow.reset(&meter, chain.len())).unwrap();
    cast(&chain, super::super::shooter::colors_on(&chain), &mut shadow);
    assert_eq!(Chain::new(&shadow).unwrap().to_string(), "BBBYY/Y//GG");
}
