//! Plays levels, and notes what the guesses should have been.

use oorandom::Rand32;
use zuma::training::{CHANGES, ExploredShot, Features, Model, explore};
use zuma::{Color, Hand, Shot};

use crate::arcade::{Level, Scene};
use crate::fit::{level_seed, pick};

/// The best guesses of a turn are all explored, and one more from among the next few.
const BEST: usize = 3;
const NEXT: usize = 7;
/// The share of a later turn's error that is passed back to the turn before it.
const TRACE: f32 = 0.8;

/// A move, and the value that it should have.
pub struct Target {
    pub changes: [f32; CHANGES],
    pub color: Color,
    pub value: f32,
}

/// One turn.
pub struct Sample {
    pub features: Features,
    pub ready: Hand,
    pub targets: Vec<Target>,
    /// How much it counts. Under harder rules values are less certain, and would drown out the others.
    pub weight: f32,
    /// By how much the turn's best value exceeded its best guess.
    error: f32,
}

/// A still chain under any rules, with those of the arcade the most often.
fn scene(random: &mut Rand32) -> Scene {
    let mut pick = |list: &[usize]| pick(random, list);
    let (window, tracks) = (pick(&[2, 2, 2, 2, 2, 2, 2, 2, 1, 3]), pick(&[1, 1, 1, 1, 2]));
    let (colors, discard) = (pick(&[2, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8]), pick(&[0, 0, 0, 1]) == 1);
    // A game whose colors never stop coming can hardly be won without discards.
    let is_fixed = discard && pick(&[0, 0, 0, 1]) == 1;
    let mut odd = |color| if is_fixed && color < colors { pick(&[1, 2, 2, 3]) as u32 } else { 0 };
    Scene {
        odds: std::array::from_fn(&mut odd),
        length: pick(&[15, 30, 50, 70, 110, 150]) / tracks,
        match_length: pick(&[3, 3, 3, 3, 3, 3, 3, 4, 4, 5]),
        repeats: pick(&[1, 2, 3, 3, 4]) as f32 / 10.0,
        known: window,
        colors,
        tracks,
        window,
        discard,
        ..Scene::PLAIN
    }
}

/// Plays a random level with these weights, and returns its turns.
pub fn play_level(model: &Model, random: &mut Rand32) -> Vec<Sample> {
    let scene = scene(random);
    let mut level = Level::new(scene, level_seed(random));
    let most_shots = 40 + scene.length * scene.tracks * scene.match_length / 3;
    let mut samples = Vec::new();
    while level.is_running() && level.shots < most_shots {
        let (shot, sample) = play_turn(model, &scene, &level, random);
        level.play(shot);
        samples.push(sample);
    }
    let mut later = 0.0;
    for sample in samples.iter_mut().rev() {
        sample.targets.iter_mut().for_each(|target| target.value += later);
        later = TRACE * (sample.error + later);
    }
    samples.retain(|sample| !sample.targets.is_empty());
    samples
}

fn play_turn(model: &Model, scene: &Scene, level: &Level, random: &mut Rand32) -> (Shot, Sample) {
    let other = BEST + random.rand_range(0..NEXT as u32) as usize;
    let ranks: Vec<_> = (0..BEST).chain([other]).collect();
    let (features, ready, shots) = explore(model, &level.puzzle(), &ranks);
    let best = shots.iter().min_by(|left, right| left.value.total_cmp(&right.value));
    let best = best.expect("a running level has a shot");
    let target = |&ExploredShot { shot, value, changes, .. }| {
        Some(Target { changes: changes?, color: shot.color, value })
    };
    let targets = shots.iter().filter_map(target).collect();
    let hardness =
        scene.match_length - 2 + usize::from(scene.window == 1) + usize::from(scene.odds != [0; 8]);
    let weight = 1.0 / hardness as f32;
    (best.shot, Sample { features, ready, targets, weight, error: best.value - shots[0].guess })
}
