//! New winning plays, by random edits to the drawing of one.

use oorandom::Rand32;

use super::drawing::{Ball, draw};
use super::play::WinningPlay;
use crate::rules::{Aftermath, Color, Shot};

/// No mutant grows beyond this many balls in all.
const MOST_BALLS: usize = 60;

pub fn mutate(play: &WinningPlay, random: &mut Rand32) -> WinningPlay {
    let mut row = draw(play);
    // Even turns are left free for new shots.
    row.iter_mut().for_each(|ball| ball.turn = ball.turn.map(|turn| 2 * turn + 1));
    loop {
        let mut edited = row.clone();
        for _ in 0..random.rand_range(1..4) {
            edit(&mut edited, play, random);
        }
        if edited.len() <= MOST_BALLS.max(row.len())
            && let Some(mutant) = replay(&edited, play.match_length)
        {
            return mutant;
        }
    }
}

fn edit(row: &mut Vec<Ball>, play: &WinningPlay, random: &mut Rand32) {
    let mut below = |end: usize| random.rand_range(0..end as u32) as usize;
    if row.is_empty() {
        return;
    }
    let (at, turn) = (below(row.len()), Some(2 * below(play.shots.len() + 1)));
    let (ball, color) = (row[at], Color::from_index(below(4)));
    match below(9) {
        0 => row.insert(at, Ball { turn: None, ..ball }),
        1 => row.insert(below(row.len() + 1), Ball { turn, ..ball }),
        2 => drop(row.remove(at)),
        3 => row[at].turn = turn,
        4 => row[at].turn = None,
        5 => row[at..].iter_mut().take(2).for_each(|ball| ball.color = color),
        6 => row.retain(|other| other.group != ball.group),
        7 => row.iter_mut().filter(|other| other.group == ball.group).for_each(|b| b.color = color),
        _ => {
            let mut run = vec![Ball { color, turn: None, group: None }; play.match_length];
            run[0].turn = turn;
            row.splice(at..at, run);
        }
    }
}

/// The play that shoots a row's shots in their turns, if it wins.
fn replay(row: &[Ball], match_length: usize) -> Option<WinningPlay> {
    let (mut living, mut waiting): (Vec<_>, Vec<_>) =
        (0..row.len()).partition(|&place| row[place].turn.is_none());
    waiting.sort_by_key(|&place| row[place].turn);
    let colors =
        |places: &[usize]| places.iter().map(|&place| row[place].color).collect::<Vec<_>>();
    let mut play = WinningPlay { chain: colors(&living), match_length, shots: Vec::new() };
    for place in waiting {
        let shot = Shot::new(living.partition_point(|&other| other < place), row[place].color);
        let Aftermath { removed, added } = Aftermath::of(&colors(&living), shot, match_length);
        living.splice(removed, added.map(|_| place));
        play.shots.push(shot);
    }
    (living.is_empty() && !play.chain.is_empty()).then_some(play)
}
