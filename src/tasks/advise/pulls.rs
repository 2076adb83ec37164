//! The tracks on which a shot is a pull that holds something back.

use super::room::Pull;
use super::setting::Setting;
use crate::budget::{Buffer, cost};
use crate::proof::play_charged;
use crate::rules::{Color, Position, Shot, Witness, count_breaks, play_in_place, recoils};

/// Notes each track once.
struct Listener<'a> {
    number: u32,
    pulls: &'a mut Buffer<Pull>,
    heard: usize,
}

impl Witness for Listener<'_> {
    fn pull(&mut self, front: &[Color]) {
        // Junctions are tested from the front, so those of one track come together.
        let pull = Pull { shot: self.number, track: count_breaks(front) };
        if self.pulls.last() != Some(&pull) {
            self.pulls.push(pull);
        }
        self.heard += 1;
    }
}

/// Plays shot number `number` into `storage`, and adds its pulls to those of the shots before it. Only a sweep
/// has more than one.
#[inline]
pub(super) async fn play_and_pull<'a>(
    setting: &Setting<'_>,
    parent: Position<'_>,
    (shot, number): (Shot, u32),
    storage: &'a mut Buffer<Color>,
    pulls: &mut Buffer<Pull>,
) -> Position<'a> {
    let (meter, game, room) = (setting.meter, &setting.shooter.game, &setting.danger.room);
    let (chain, holds_back) = (parent.chain, |pull: &Pull| room.has_recoil_on(pull.track));
    if room.has_recoil() && !game.is_plain {
        pulls.reserve(meter, pulls.len() + parent.breaks + 1).await;
        storage.reset(meter, chain.len() + 1).await;
        storage.extend(chain);
        storage.push(shot.color);
        let mut listener = Listener { number, pulls, heard: 0 };
        play_in_place(storage, chain.len(), shot, game.rules(), &mut listener);
        let work = cost::play::shot(chain.len()) * (1 + listener.heard);
        pulls.retain(holds_back);
        meter.spend(work + pulls.len()).await;
    }
    let child = play_charged(meter, game, parent, shot, storage).await;
    if room.has_recoil()
        && game.is_plain
        && let Some(slot) = shot.slot.filter(|_| child.chain.len() < chain.len())
        && recoils(chain, slot, shot.color)
        && let Some(pull) =
            Some(Pull { shot: number, track: count_breaks(&chain[..slot]) }).filter(holds_back)
    {
        pulls.reserve(meter, pulls.len() + 1).await;
        pulls.push(pull);
    }
    child
}
