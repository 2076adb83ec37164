//! A play's own parse, drawn as `docs/proofs.md` does.

use super::play::WinningPlay;
use crate::rules::{Color, EventKind, Events, MatchLength};

#[derive(Clone, Copy)]
pub struct Ball {
    pub color: Color,
    /// When it is shot, unless it is a chain ball.
    pub turn: Option<usize>,
    /// The number of the pop that takes it.
    pub group: Option<usize>,
}

/// A block, with the shots that were taken out between it and the next.
pub struct Stroke {
    pub color: Color,
    pub group: usize,
    /// Its chain balls. With none, it is a separator.
    pub balls: usize,
    pub joint: Vec<Ball>,
}

/// Every ball of a play in one row. A shot stands just after its living left neighbor.
pub fn draw(play: &WinningPlay) -> Vec<Ball> {
    let unpopped = |color, turn| Ball { color, turn, group: None };
    let mut row: Vec<_> = play.chain.iter().map(|&color| unpopped(color, None)).collect();
    let living = |row: &[Ball]| -> Vec<usize> {
        (0..row.len()).filter(|&place| row[place].group.is_none()).collect()
    };
    let (match_length, mut pops) = (MatchLength::new(play.match_length).unwrap(), 0);
    for (turn, &shot) in play.shots.iter().enumerate() {
        let chain: Vec<_> = living(&row).into_iter().map(|place| row[place].color).collect();
        for event in Events::checked(&chain, shot, match_length.into()).unwrap() {
            let places = living(&row);
            if event.kind == EventKind::Insert {
                let place = event.start.checked_sub(1).map_or(0, |left| places[left] + 1);
                row.insert(place, unpopped(event.color, Some(turn)));
            } else {
                let popped = &places[event.start..][..event.count];
                popped.iter().for_each(|&place| row[place].group = Some(pops));
                pops += 1;
            }
        }
    }
    assert!(living(&row).is_empty(), "{play:?} wins");
    row
}

/// The blocks of a drawing. Of the shots that part two balls, the earliest is their separator.
pub fn simplify(row: &[Ball]) -> Vec<Stroke> {
    let group = |ball: &Ball| ball.group.unwrap();
    let stroke = |ball: &Ball| Stroke {
        color: ball.color,
        group: group(ball),
        balls: usize::from(ball.turn.is_none()),
        joint: Vec::new(),
    };
    let mut strokes: Vec<Stroke> = Vec::new();
    for stretch in row.split_inclusive(|ball| ball.turn.is_none()) {
        let Some((ball, shots)) = stretch.split_last().filter(|(ball, _)| ball.turn.is_none())
        else {
            break;
        };
        let parting = (0..shots.len()).filter(|&i| shots[i].color != ball.color);
        match (strokes.last_mut(), parting.min_by_key(|&i| shots[i].turn)) {
            (None, _) => {}
            (Some(last), _) if last.color != ball.color => last.joint = shots.into(),
            (Some(last), Some(kept)) => {
                last.joint = shots[..kept].into();
                strokes.push(Stroke { joint: shots[kept + 1..].into(), ..stroke(&shots[kept]) });
            }
            (Some(last), None) => {
                assert_eq!(last.group, group(ball), "a segment pops whole");
                last.balls += 1;
                continue;
            }
        }
        strokes.push(stroke(ball));
    }
    strokes
}
