//! How well advice plays: beside a greedy player, by effort, and against the best possible play.

use std::time::{Duration, Instant};

use zuma::{Allowance, Method, Puzzle, Shot, Task};

use crate::arcade::{Level, Scene, greedy, play};
use crate::expectation::{self, Optimum};
use crate::measure::{Time, quantile, solver};

const LEVELS: u64 = 200;
const STILL: Scene = Scene { colors: 5, length: 100, ..Scene::PLAIN };
const SCENES: [(&str, Scene); 14] = [
    ("60 balls, 4 colors", Scene::PLAIN),
    ("135 balls, 6 colors", Scene { colors: 6, length: 135, ..STILL }),
    ("100 balls, 5 colors, discards", Scene { discard: true, ..STILL }),
    ("100 balls, 5 colors, 6 known balls", Scene { known: 6, ..STILL }),
    ("80 balls, 4 colors, match length 4", Scene { length: 80, match_length: 4, ..Scene::PLAIN }),
    ("a moving track", Scene::MOVING),
    ("two moving tracks", Scene::TWO_TRACKS),
    ("a fast feed", Scene::FAST_FEED),
    ("a faster feed, with a recoil", Scene::RECOIL),
    ("no cascades", Scene::CASCADE_OFF),
    ("cascades on either side", Scene::CASCADE_EITHER),
    ("bombs", Scene::BOMBS),
    ("wilds", Scene::WILDS),
    ("blasts and sweeps", Scene::BLASTS),
];

/// A player that follows the hints, and notes how long each took.
fn adviser(effort: u64, times: &mut Vec<Duration>) -> impl FnMut(&Puzzle) -> Shot {
    let mut solver = solver(Method::Auto);
    solver.effort = effort;
    move |puzzle| {
        let clock = Instant::now();
        let report =
            solver.start(Task::Advise, puzzle).and_then(|()| solver.step(Allowance::default()));
        times.push(clock.elapsed());
        report.ok().and_then(|report| report.hint).expect("a running level has a shot")
    }
}

fn compare(name: &str, scene: Scene, levels: u64, effort: u64) {
    let mut times = Vec::new();
    let (won, shots) = play(scene, levels, adviser(effort, &mut times));
    let (greedy_won, greedy_shots) = play(scene, levels, greedy);
    let [wins, greedy_wins] = [won, greedy_won].map(|won| 100.0 * won as f64 / levels as f64);
    let [median, p99] = [0.5, 0.99].map(|share| Time(quantile(&times, share)));
    let share = shots / greedy_shots;
    println!(
        "| {name} | {wins:.1}% | {shots:.1} | {greedy_wins:.1}% | {greedy_shots:.1} | {share:.2} | {median} | {p99} |"
    );
}

fn header(title: &str, first: &str) {
    println!(
        "\n### {title}\n\n| {first} | wins | shots | greedy's wins | greedy's shots | share | median hint | p99 |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
}

pub fn arcade() {
    header(&format!("Advice beside a greedy player, on {LEVELS} levels each"), "level");
    SCENES.into_iter().for_each(|(name, scene)| compare(name, scene, LEVELS, 0));
}

pub fn ladder() {
    header("Advice by effort", "level and effort");
    for effort in [1, 100_000, 1_000_000, 10_000_000] {
        compare(&format!("100 balls, 5 colors, {effort}"), STILL, LEVELS, effort);
    }
    compare("1,024 balls, 5 colors, 1000000", Scene { length: 1024, ..STILL }, 10, 1_000_000);
}

pub fn optimum() {
    const CHAINS: u64 = 30;
    println!("\n### Exact expected shots, on {CHAINS} chains each\n");
    println!(
        "| chains | strays | best | advice | advice at effort 1 | greedy |\n|---|--:|--:|--:|--:|--:|"
    );
    for (length, colors, strays) in [(8, 3, 2), (12, 4, 1), (16, 4, 0)] {
        let mut sums = [0.0; 4];
        for seed in 0..CHAINS {
            let chain = Level::new(Scene { length, colors, ..Scene::PLAIN }, seed).puzzle().chain;
            let advised = |effort| expectation::of_player(&chain, adviser(effort, &mut Vec::new()));
            let best = Optimum::default().shots(&chain, strays);
            let own = [best, advised(0), advised(1), expectation::of_player(&chain, greedy)];
            sums = std::array::from_fn(|i| sums[i] + own[i] / CHAINS as f64);
        }
        let cell =
            |i: usize| format!("{:.3} ({:+.1}%)", sums[i], 100.0 * (sums[i] / sums[0] - 1.0));
        let (best, cells) = (sums[0], [1, 2, 3].map(cell).join(" | "));
        println!("| {length} balls, {colors} colors | {strays} | {best:.3} | {cells} |");
    }
}
