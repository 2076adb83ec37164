//! Plays levels, and notes what the guesses should have been.

use oorandom::Rand32;

use super::arcade::{Level, Scene};
use crate::budget::Meter;
use crate::rules::{Color, Hand, Mask, Position, Shot};
use crate::tasks::advise::model::{CHANGES, Features, Model};
use crate::tasks::advise::setting::Setting;
use crate::tasks::advise::shooter::Shooter;
use crate::tasks::advise::{Adviser, features};

/// The best guesses of a turn are all explored, and one more from among the next few.
const BEST: usize = 3;
const NEXT: usize = 7;
/// The share of a later turn's error that is passed back to the turn before it.
const TRACE: f32 = 0.8;

/// A move, and the value that it should have.
pub(super) struct Target {
    pub changes: [f32; CHANGES],
    pub color: Color,
    pub value: f32,
}

/// One turn.
pub(super) struct Sample {
    pub features: Features,
    pub ready: Hand,
    pub targets: Vec<Target>,
    /// How much it counts. Under harder rules values are less certain, and would drown out the others.
    pub weight: f32,
    /// By how much the turn's best value exceeded its best guess.
    surprise: f32,
}

/// A still chain under any rules, with those of the arcade the most often.
fn scene(random: &mut Rand32) -> Scene {
    let mut pick = |list: &[usize]| list[random.rand_range(0..list.len() as u32) as usize];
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

#[derive(Default)]
pub(super) struct Player {
    meter: Meter,
    adviser: Adviser,
}

impl Player {
    pub fn play_level(&mut self, model: &Model, random: &mut Rand32) -> Vec<Sample> {
        let scene = scene(random);
        // The tests and the benchmark use small seeds.
        let mut level = Level::new(scene, 1 << 32 | u64::from(random.rand_u32()));
        let mut samples = Vec::new();
        while level.is_running()
            && level.shots < 40 + scene.length * scene.tracks * scene.match_length / 3
        {
            let turn = play_turn(&self.meter, &mut self.adviser, model, &level, random);
            let (shot, sample) = self.meter.finish(turn).unwrap();
            level.play(shot);
            samples.push(sample);
        }
        let mut later = 0.0;
        for sample in samples.iter_mut().rev() {
            sample.targets.iter_mut().for_each(|target| target.value += later);
            later = TRACE * (sample.surprise + later);
        }
        samples.retain(|sample| !sample.targets.is_empty());
        samples
    }
}

async fn play_turn(
    meter: &Meter,
    adviser: &mut Adviser,
    model: &Model,
    level: &Level,
    random: &mut Rand32,
) -> (Shot, Sample) {
    let (Adviser { danger, lookout, sheet, tree, .. }, puzzle) = (adviser, level.puzzle());
    let (setting, start) = (&Setting::new(meter, &puzzle, danger, model), Position::of(&puzzle));
    sheet.list(setting, start, Mask::default()).await;
    let outlook = lookout.survey(setting, start, 0).await;
    sheet.guess(setting, start, &outlook).await;
    // Discards and shots that clear the chain are not the model's to guess.
    let changes = |shot: Shot| {
        let step = outlook.step(shot, &mut danger.of(start.chain, 1));
        let is_guessed = shot.slot.is_some() && !outlook.is_cleared_by(&step);
        is_guessed.then(|| features::of_move(step.effect, outlook.parses.soft_par))
    };
    let moves: Vec<_> =
        sheet.contenders().map(|(shot, guess)| (shot, guess, changes(shot))).collect();
    let (features, ready) = (outlook.features, start.stock.ready);

    tree.restart(setting, start, sheet.contenders()).await;
    let other = BEST + random.rand_range(0..NEXT as u32) as usize;
    for index in (0..BEST).chain([other]).filter(|&index| index < moves.len()) {
        tree.favor(index);
        tree.grow(setting, lookout).await;
    }
    let explored =
        || moves.iter().zip(tree.findings()).filter_map(|(step, value)| Some((step, value?)));
    let (&(shot, ..), best) = explored().min_by(|left, right| left.1.total_cmp(&right.1)).unwrap();
    let targets = explored()
        .filter_map(|(&(shot, _, changes), value)| {
            Some(Target { changes: changes?, color: shot.color, value })
        })
        .collect();
    let Shooter { game, width, .. } = setting.shooter;
    let hardness = game.match_length - 2
        + usize::from(width == 1)
        + usize::from(setting.shooter.has_fixed_odds());
    (
        shot,
        Sample {
            features,
            ready,
            targets,
            weight: 1.0 / hardness as f32,
            surprise: best - moves[0].1,
        },
    )
}
