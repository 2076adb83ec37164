//! The exact expected shots on a short chain, for a shooter with two balls that swap and match length 3.
//! Each ball is drawn evenly from the colors on the chain, and again if its color leaves it.

use std::collections::HashMap;

use rustc_hash::FxBuildHasher;
use zuma::{Chain, Color, MatchLength, Puzzle, Queue, Shot};

type Map<K, V> = HashMap<K, V, FxBuildHasher>;

/// A play that is less likely than this is left out of a player's mean.
const RARE: f64 = 1e-6;

/// The windows that the shooter may hold with a ball from before, or none. All are equally likely.
fn windows(chain: &Chain, held: Option<Color>) -> Vec<[Color; 2]> {
    let present = || Color::all().filter(|color| chain.contains(color));
    let held = held.filter(|held| chain.contains(held));
    let firsts = present().filter(|&color| held.is_none_or(|held| held == color));
    firsts.flat_map(|first| present().map(move |second| [first, second])).collect()
}

fn after(chain: &Chain, shot: Shot) -> Chain {
    let mut chain = chain.clone();
    chain.shoot(shot, MatchLength::default()).unwrap();
    chain
}

/// The best play that makes at most so many stray shots: ones that touch no ball of their color. Any other
/// shot lengthens a run or removes one, so no position comes back.
#[derive(Default)]
pub struct Optimum(Map<(Chain, usize), ByHeld>);

/// The expected shots for each color that the shooter may hold from before, and last for none.
type ByHeld = [f64; 9];

impl Optimum {
    pub fn shots(&mut self, chain: &Chain, strays: usize) -> f64 {
        self.by_held(chain.clone(), strays)[8]
    }

    fn by_held(&mut self, chain: Chain, strays: usize) -> ByHeld {
        let key = (chain, strays);
        if key.0.is_empty() {
            return [0.0; 9];
        } else if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let (chain, number) = (&key.0, |color: Color| usize::from(color.number()));
        let mut shooting = [[f64::INFINITY; 9]; 8];
        for ball in Color::all().filter(|color| chain.contains(color)) {
            for slot in (0..=chain.len()).filter(|&slot| slot == 0 || chain[slot - 1] != ball) {
                if let Some(strays) =
                    strays.checked_sub(usize::from(chain.get(slot) != Some(&ball)))
                {
                    let (best, rest) = (
                        &mut shooting[number(ball)],
                        self.by_held(after(chain, Shot::new(slot, ball)), strays),
                    );
                    *best = std::array::from_fn(|held| best[held].min(1.0 + rest[held]));
                }
            }
        }
        let means = std::array::from_fn(|held| {
            let windows = windows(chain, Color::all().nth(held));
            let numbers = windows.iter().map(|window| window.map(number));
            let best =
                numbers.map(|[first, second]| shooting[first][second].min(shooting[second][first]));
            best.sum::<f64>() / windows.len() as f64
        });
        self.0.insert(key, means);
        means
    }
}

/// The mean shots of a player, over all draws.
pub fn of_player(chain: &Chain, mut player: impl FnMut(&Puzzle) -> Shot) -> f64 {
    let (mut choices, mut shots) = (Map::default(), 0.0);
    let mut chances = Map::from_iter([((chain.clone(), None), 1.0)]);
    while !chances.is_empty() {
        for ((chain, held), chance) in std::mem::take(&mut chances) {
            shots += chance;
            let windows = windows(&chain, held);
            for window in &windows {
                let choose =
                    || player(&Puzzle::new(chain.clone(), Queue::new(window, 2, false).unwrap()));
                let shot: Shot = *choices.entry((chain.clone(), *window)).or_insert_with(choose);
                let held = window[usize::from(window[0] == shot.color)];
                *chances.entry((after(&chain, shot), Some(held))).or_default() +=
                    chance / windows.len() as f64;
            }
        }
        chances.retain(|(chain, _), chance| !chain.is_empty() && *chance > RARE);
    }
    shots
}
