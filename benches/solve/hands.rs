//! The sections on free hands. Each prints one table.

use zuma::{Allowance, Chain, Color, Grade, Hand, Method, Puzzle, Recipe, Solver, Task};

use crate::measure::{Sample, header, solver, within};
use crate::plot::Curve;
use crate::puzzles::{Kind, Tracks, case_file, hands};

/// Returns the median times, for the plot.
pub fn lengths() -> Vec<Curve> {
    header("By chain length and kind of hand");
    let mut curves = ["astar, loose hand", "auto, tight hand", "auto, loose hand"].map(Curve::new);
    let mut astar_keeps_up = true;
    for length in [8, 12, 16, 24, 32, 64, 128, 256, 512, 1024] {
        let all = [Kind::Unlimited, Kind::Loose, Kind::Tight, Kind::Lacking, Kind::Scarce];
        let (kinds, count) = match length {
            // On so short a chain, counting balls shows most tight hands to be impossible.
            ..16 => (&all[1..2], 100),
            16..32 => (&all[1..3], 100),
            32..=256 => (&all[..], 100),
            _ => (&all[..3], 10),
        };
        for &kind in kinds {
            let puzzles = hands(length, kind, count);
            let name = format!("{length} balls, {kind:?}").to_lowercase();
            let sample = Sample::of(solver(Method::Auto), Task::Solve, &puzzles);
            sample.print(&name);
            let [astar, tight, loose] = &mut curves;
            match kind {
                Kind::Tight => tight.add(length, &sample),
                Kind::Loose => loose.add(length, &sample),
                _ => {}
            }
            if kind == Kind::Loose && astar_keeps_up {
                let sample = Sample::of(within(Method::Astar, 2.0), Task::Solve, &puzzles[..20]);
                sample.print(&format!("{name}, by `astar` in at most 2 s"));
                astar.add(length, &sample);
                astar_keeps_up = sample.median().is_some();
            }
        }
    }
    curves.into()
}

pub fn cases() {
    header("Case files");
    let mut totals = Vec::new();
    for (name, method) in [("classic", Method::Auto), ("classic", Method::Astar)] {
        let sample = Sample::of(solver(method), Task::Solve, &case_file(name));
        sample.print(&format!("{name}, by `{method:?}`").to_lowercase());
        totals.push(sample.total());
    }
    for name in ["long", "scarce", "knots", "hard-knots", "queue"] {
        Sample::of(solver(Method::Auto), Task::Solve, &case_file(name)).print(name);
    }
    let mut knots = case_file("knots");
    for (puzzle, track) in knots.iter_mut().zip(hands(100, Kind::Unlimited, 60)) {
        let balls = [&track.chain[..50], &puzzle.chain, &track.chain[50..]].concat();
        puzzle.chain = Chain::new(&balls).expect("the chain is short");
        puzzle.supply = "R*Y*B*G*W*P*".parse::<Hand>().expect("the hand is valid").into();
    }
    Sample::of(solver(Method::Auto), Task::Solve, &knots).print("knots, each inside 100 balls");
    println!(
        "\nOn classic, `auto` is {:.0} times as fast as `astar`.",
        totals[1].div_duration_f64(totals[0])
    );
}

pub fn tracks() {
    header("256 balls cut into tracks, with the hand of the whole chain");
    for count in [1, 2, 4, 8] {
        let mut puzzles = hands(256, Kind::Loose, 100);
        for puzzle in &mut puzzles {
            let tracks: Vec<_> = puzzle.chain.chunks(256 / count).collect();
            puzzle.chain = Chain::new(&tracks.join(&Color::BREAK)).expect("the chain is short");
        }
        Sample::of(solver(Method::Auto), Task::Solve, &puzzles)
            .print(&format!("{count} × {} balls, loose", 256 / count));
    }
}

pub fn cliffs() {
    header("Hands that nearly suffice, and best effort");
    let tight = case_file("tight");
    let periodic = [Puzzle::parse(&"YRRGW".repeat(16), "R15Y21B11G19W14").expect("it is valid")];
    let mut tracks = Tracks::new(128).with_colors(8);
    let colorful: Vec<_> = (0..100).map(|_| tracks.with_hand(128, Kind::Tight)).collect();
    let mut samples = Vec::new();
    for (name, puzzles) in [
        ("128 balls, 8 colors, tight", &colorful[..]),
        ("the case file `tight`", &tight[..]),
        ("`YRRGW` 16 times, with `R15Y21B11G19W14`", &periodic[..]),
        ("the case file `effort`", &case_file("effort")[..]),
    ] {
        let sample = Sample::of(solver(Method::Auto), Task::Solve, puzzles);
        sample.print(name);
        samples.push((name, sample));
    }
    println!();
    samples.iter().for_each(|(name, sample)| sample.print_share_in_a_frame(name));
}

pub fn moves() {
    header("All move values, and grading");
    for (task, length, kind, count) in [
        (Task::Moves, 64, Kind::Unlimited, 50),
        (Task::Moves, 128, Kind::Unlimited, 20),
        (Task::Moves, 32, Kind::Loose, 100),
        (Task::Moves, 64, Kind::Loose, 50),
        (Task::Moves, 128, Kind::Loose, 20),
        (Task::Moves, 128, Kind::Lacking, 20),
        (Task::Moves, 64, Kind::Tight, 20),
        (Task::Moves, 128, Kind::Tight, 10),
        (Task::Grade, 40, Kind::Loose, 50),
    ] {
        let name = format!("{task:?}, {length} balls, {kind:?}").to_lowercase();
        Sample::of(solver(Method::Auto), task, &hands(length, kind, count)).print(&name);
    }
    let periodic = Puzzle::parse(&"RYBG".repeat(32), "R*Y*B*G*").expect("it is valid");
    Sample::of(solver(Method::Auto), Task::Moves, &[periodic])
        .print("moves, `RYBG` 32 times, unlimited");
}

pub fn generate() {
    header("Generating one 40-ball level of 4 colors and par 6 to 9");
    let mut recipe = Recipe::default();
    (recipe.length, recipe.min_par, recipe.max_par, recipe.slack) = (40, 6, 9, 1);
    let mut totals = Vec::new();
    for grade in [None, Some(Grade::Pop), Some(Grade::Beside), Some(Grade::Any)] {
        let start = |solver: &mut Solver, i| {
            let mut recipe = recipe;
            (recipe.offset, recipe.grade) = (i as u64, grade);
            solver.start_generating(&recipe)
        };
        let sample = Sample::take(solver(Method::Auto), 100, start);
        sample.print(
            &grade.map_or("no grade".to_owned(), |grade| format!("grade {grade:?}").to_lowercase()),
        );
        totals.push(sample.total());
    }
    let mut maker = solver(Method::Auto);
    recipe.count = 100;
    maker
        .start_generating(&recipe)
        .and_then(|()| maker.step(Allowance::default()))
        .expect("the recipe is valid");
    let levels = maker
        .levels()
        .map(|level| Puzzle::new(Chain::new(level.chain).expect("the chain is short"), level.hand));
    let solves = Sample::of(solver(Method::Auto), Task::Solve, &levels.collect::<Vec<_>>());
    solves.print("solving those of no grade");
    println!(
        "\nWith no grade, a level takes the time of {:.0} solves.",
        totals[0].div_duration_f64(solves.total())
    );
}
