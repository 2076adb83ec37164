//! Plays moving levels for gain alone, and notes what the guesses should have been.

use oorandom::Rand32;
use zuma::training::{
    CHANGES, Features, GainModel, GainMove, GainRules, GainView, GainViewer, HORIZONS, dot,
};
use zuma::{Color, Hand};

use crate::arcade::{Level, Motion, Scene, Told};
use crate::fit::{level_seed, pick};

/// The best guesses of a turn are all explored, and one more from among the next few.
const BEST: usize = 3;
const NEXT: usize = 9;
const MOST_SHOTS: usize = 30;

/// A move, and the chain that it leaves.
pub struct Outcome {
    pub changes: [f32; CHANGES],
    /// The color and the pattern of each run.
    pub patterns: Vec<(usize, usize)>,
    /// Balls that might stay in the window, each with the gain that should then follow.
    pub targets: Vec<(Hand, f32)>,
}

/// One turn.
pub struct Sample {
    pub rules: GainRules,
    pub features: Features,
    pub outcomes: Vec<Outcome>,
    /// Of the shot that was made.
    pub gain: f32,
}

/// A level that does not run out of balls, with the rules of the arcade the most often.
fn scene(random: &mut Rand32) -> Scene {
    let (window, tracks) =
        (pick(random, &[2, 2, 2, 2, 2, 2, 2, 2, 1, 3]), pick(random, &[1, 1, 1, 2]));
    let recoil: f32 = pick(random, &[0.0, 0.0, 0.0, 2.0, 4.0, 6.0, 6.0, 10.0, 16.0, 30.0]);
    // Room is short where the feed is about what good play gains.
    let feed = ((3.3 + 0.5 * recoil) * (0.7 + 0.6 * random.rand_float())).min(16.0) / tracks as f32;
    let motion = Motion { feed, fed: 400, capacity: 200, tunnel: [0, 0], recoil, told: Told::Pace };
    Scene {
        colors: pick(random, &[3, 4, 4, 5, 5, 5, 6, 6, 6, 7]),
        length: pick(random, &[25, 40, 55, 70, 90, 130]),
        match_length: pick(random, &[3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 5]),
        repeats: pick(random, &[0.1, 0.2, 0.3, 0.3, 0.4]),
        known: window,
        motion: Some(motion),
        tracks,
        window,
        ..Scene::PLAIN
    }
}

/// Plays a random level with these weights, and returns its turns.
pub fn play_level(viewer: &mut GainViewer, model: &GainModel, random: &mut Rand32) -> Vec<Sample> {
    let scene = scene(random);
    let scene = Scene { length: scene.length / scene.tracks, ..scene };
    let (mut level, share) = (Level::new(scene, level_seed(random)), random.rand_float());
    let horizon = HORIZONS[0] + (HORIZONS[1] - HORIZONS[0]) * share * share.sqrt();
    let mut view = viewer.view(model, &level.puzzle(), horizon);
    let mut samples = Vec::new();
    while level.shots < MOST_SHOTS {
        let (puzzle, mut outcomes) = (level.puzzle(), Vec::new());
        let mut best: Option<(f32, GainMove, Level, GainView)> = None;
        for step in contenders(&view, random) {
            // Each move meets the same feed, so its luck cancels in their differences.
            let mut next = level.clone();
            next.play(step.shot);
            if !next.is_running() {
                return samples;
            }
            let next_view = viewer.view(model, &next.puzzle(), horizon);
            let stays = changed(view.ready, step.shot.color, -1);
            let value = step.now + view.rules.discount * following(&next_view, stays);
            let alone = view.features.colors().map(|color| changed(Hand::default(), color, 1));
            let hands = if scene.window == 2 { alone.collect() } else { vec![stays] };
            let targets = hands.into_iter().map(|it| (it, following(&next_view, it))).collect();
            let patterns = viewer.patterns_after(model, &view.rules, &puzzle, step.shot);
            outcomes.push(Outcome { changes: step.changes, patterns, targets });
            if best.as_ref().is_none_or(|best| value > best.0) {
                best = Some((value, step, next, next_view));
            }
        }
        let (_, step, next, next_view) = best.expect("a running level has a shot");
        let gain = step.now + view.rules.mean;
        samples.push(Sample { rules: view.rules, features: view.features, outcomes, gain });
        level = next;
        view = next_view;
    }
    samples
}

fn changed(mut hand: Hand, color: Color, balls: i32) -> Hand {
    hand.set_count(color, hand.count(color).saturating_add_signed(balls)).unwrap();
    hand
}

/// The moves from a window, with their values.
fn playable(view: &GainView, ready: Hand) -> impl Iterator<Item = (&GainMove, f32)> {
    let held = Color::all().filter(move |&color| ready.count(color) > 0);
    held.flat_map(move |color| {
        let shares = kept_shares(changed(ready, color, -1));
        let moves = view.moves[usize::from(color.number())].iter();
        moves.map(move |step| (step, step.value + dot(&shares, &step.kept)))
    })
}

/// Even shares for the colors of these balls.
pub fn kept_shares(stays: Hand) -> [f32; 8] {
    let mut shares = [0.0; 8];
    let colors = || Color::all().filter(|&color| stays.count(color) > 0);
    let share = 1.0 / colors().count().max(1) as f32;
    colors().for_each(|color| shares[usize::from(color.number())] = share);
    shares
}

fn contenders(view: &GainView, random: &mut Rand32) -> Vec<GainMove> {
    let mut moves: Vec<_> = playable(view, view.ready).collect();
    moves.sort_by(|left, right| right.1.total_cmp(&left.1));
    let other = BEST + random.rand_range(0..NEXT as u32) as usize;
    (0..BEST).chain([other]).filter_map(|rank| Some(*moves.get(rank)?.0)).collect()
}

/// The value of the best move, on average over the ball that joins those that stay in the window.
fn following(view: &GainView, stays: Hand) -> f32 {
    let odds = |color: Color| view.features.odds[usize::from(color.number())];
    let best =
        |color| playable(view, changed(stays, color, 1)).map(|it| it.1).fold(f32::MIN, f32::max);
    view.features
        .colors()
        .filter(|&color| odds(color) > 0.0)
        .map(|color| odds(color) * best(color))
        .sum()
}
