//! A Rust program written against release 1.2. It uses all that this release added, and must build and
//! pass unchanged against every later release. It relies only on what 1.2 promises, so never edit it.

use std::collections::HashSet;

use zuma::{
    Aim, Allowance, Cascade, Chain, Color, ErrorKind, EventKind, Feed, Field, FlyingBall, Grade, MatchLength,
    Outcome, Pack, PackColumn, PackEntry, PackLevel, PackProblem, PackProblemKind, PackReader, PackRepeats,
    PackRow, PathPoint, Puzzle, Queue, Radius, Recipe, Report, Rules, Shooter, Shot, Solver, Task, TrackBall, View,
};

const PACK: &str = "\
name,chain,hand,par,match,cascade,radius,window,discard,mask,room,feed,coming,recoil,our tune
'=Я,RRR!YB/?,R!~,3,4,either,1,2,yes,0..1 7,12 none,4.5 unknown,90 unknown,6 0,calm
Bad,RR,R,,,sideways,,,,,,,,,
";

fn chain(text: &str) -> Chain {
    text.parse().unwrap()
}

fn finish(solver: &mut Solver) -> Report {
    solver.step(Allowance::default()).unwrap()
}

fn step_briefly(solver: &mut Solver) -> Report {
    solver.step(Allowance::work(1)).unwrap()
}

fn shots(puzzle: &Puzzle) -> Option<usize> {
    Solver::new().unwrap().solve(puzzle).unwrap().shots
}

#[test]
fn cascades() {
    for (cascade, name, left) in [
        (Cascade::Joined, "joined", "RRRB/RBBB/"),
        (Cascade::Off, "off", "RRRB/RBBB/RRR"),
        (Cascade::Front, "front", "B/RBBB/"),
        (Cascade::Back, "back", "RRRB/R/"),
        (Cascade::Either, "either", "B/R/"),
    ] {
        assert_eq!((cascade.name(), &*cascade.to_string(), name.parse().unwrap()), (name, name, cascade));
        let (mut rules, mut balls, mut popped) = (Rules::default(), chain("RRRB/RBBB/RRR"), 0);
        rules.cascade = cascade;
        balls.close_gaps(&[11, 3, 6], rules, |event| popped += event.count).unwrap();
        assert!(balls == chain(left) && popped == 13 - balls.len() && Cascade::ALL.contains(&cascade));
    }
    let Rules { match_length, cascade, radius, .. } = MatchLength::new(4).unwrap().into();
    assert_eq!((match_length.get(), cascade, radius), (4, Cascade::default(), Radius::default()));
    assert_eq!((cascade, radius.get(), Radius::MAX), (Cascade::Joined, 3, 8));
    assert_eq!(Radius::new(9).unwrap_err().kind(), ErrorKind::BadOption);
}

#[test]
fn special_balls() {
    assert_eq!(Color::SPECIALS, [Color::WILD, Color::BLAST, Color::SWEEP]);
    assert_eq!(Queue::parse("?!~", 1, false).unwrap().balls(), Color::SPECIALS);
    let (red, bomb) = (chain("R")[0], chain("R!")[0]);
    assert!(red.with_bomb().unwrap() == bomb && bomb.without_bomb() == red && bomb.has_bomb() && !red.has_bomb());

    let mut blasts = Puzzle::parse("RYBGWPO", "!*").unwrap();
    (blasts.cascade, blasts.radius) = (Cascade::Joined, Radius::new(1).unwrap());
    assert_eq!(shots(&blasts), Some(3));
    let mut bombed = Puzzle::parse("GGRR!YG", "R").unwrap();
    bombed.set_rules(blasts.rules());
    let mut kinds = Vec::new();
    Solver::new().unwrap().play_shot(&mut bombed, Shot::new(2, red), |event| kinds.push(event.kind)).unwrap();
    assert!(bombed.chain.is_empty() && kinds[2] == EventKind::Blast);
    let (mut swept, sweep) = (chain("RRBRBRR"), Shot::new(2, Color::SWEEP));
    assert_eq!(swept.events(sweep, Rules::default()).unwrap().next().unwrap().kind, EventKind::Sweep);
    swept.shoot(sweep, Rules::default()).unwrap();
    assert!(swept.is_empty());
}

#[test]
fn the_next_task_and_position() {
    let (mut solver, mut puzzle) = (Solver::new().unwrap(), Puzzle::parse("RRYYBB", "RYB").unwrap());
    solver.solve(&puzzle).unwrap();
    solver.start_next(Task::Grade, &puzzle).unwrap();
    assert_eq!(step_briefly(&mut solver).shots, Some(3));
    let report = finish(&mut solver);
    assert_eq!((report.grade, report.aim), (Some(Grade::Pop), None));
    solver.play_shot(&mut puzzle, report.hint.unwrap(), |_| ()).unwrap();
    solver.start(Task::Solve, &puzzle).unwrap();
    let report = step_briefly(&mut solver);
    assert_eq!((report.outcome, report.shots), (Outcome::Optimal, Some(2)));
}

#[test]
fn feed_and_odds() {
    let mut puzzle = Puzzle::new(chain("RRYYR"), Queue::parse("BY", 2, false).unwrap());
    (puzzle.feed, puzzle.special_odds) = (vec![Feed::new(Some(0.5), Some(0), 6.0).unwrap()], [5, 2, 1]);
    let mut solver = Solver::new().unwrap();
    solver.start(Task::Advise, &puzzle).unwrap();
    assert_eq!(finish(&mut solver).hint.unwrap().color, chain("Y")[0]);
    assert_eq!(Feed::new(None, None, Feed::MAX_BALLS + 1.0).unwrap_err().kind(), ErrorKind::BadOption);
    assert_eq!(HashSet::from([Feed::default(), Feed::new(None, None, 0.0).unwrap(), puzzle.feed[0]]).len(), 2);
}

#[test]
fn a_shooter_that_turns() {
    let mut points = [(0.0, 200.0), (600.0, 200.0), (0.0, -200.0), (600.0, -200.0)].map(|(x, y)| PathPoint::new(x, y, x));
    (points[2].track, points[3].track, points[2].is_hidden) = (1, 1, true);
    assert_eq!((points[3].x, points[3].y, points[3].along), (600.0, -200.0, 600.0));
    let places = [400.0, 240.0, 220.0, 200.0, 180.0, 160.0, 400.0, 300.0, 200.0, 180.0, 160.0];
    let mut balls: Vec<_> = chain("BRRYYRBGWWW").iter().zip(places).map(|(&it, at)| TrackBall::new(it, at, 0.0)).collect();
    balls[6..].iter_mut().for_each(|ball| ball.track = 1);
    (balls[6].is_popping, balls[10].is_joining) = (true, true);
    let mut flying = FlyingBall::default();
    (flying.color, flying.x, flying.y, flying.vx, flying.vy) = (balls[0].color, 300.0, 100.0, 900.0, 900.0);
    assert_eq!(flying, FlyingBall::new(balls[0].color, 300.0, 100.0, 900.0, 900.0));
    let mut shooter = Shooter::new(170.0, 10.0, 1000.0, 20.0);
    (shooter.shot_size, shooter.muzzle, shooter.delay) = (10.0, 30.0, 0.25);
    assert_eq!((shooter.x, shooter.y, shooter.steadiness), (170.0, 10.0, 0.25));
    assert_eq!((Field::MAX_PATH_POINTS, Field::MAX_FLYING_BALLS), (65536, 64));

    let (mut solver, mut field) = (Solver::new().unwrap(), Field::default());
    assert_eq!(field.set_paths(&[points[1], points[0]]).unwrap_err().kind(), ErrorKind::BadGeometry);
    field.set_paths(&points).unwrap();
    field.set_balls(&shooter, &balls, &[flying]).unwrap();
    let puzzle = Puzzle::new(chain("-"), Queue::parse("YBGG", 1, false).unwrap());
    solver.start_on(Task::View, &puzzle, &field.clone()).unwrap();
    assert!(solver.view().is_none());
    finish(&mut solver);
    let view: &View = solver.view().unwrap();
    assert!(view.chain() == &chain("BBRRYYR/G")[..] && !view.mask()[9] && view.room()[1] > 0);
    let open = view.mask().iter().filter(|&&open| open).count();
    assert!(matches!(view.aims()[open..], [Aim { slot: None, ball: None, .. }]));

    solver.start_on(Task::Solve, &puzzle, &field).unwrap();
    let report = finish(&mut solver);
    for aim in [report.aim, solver.view().unwrap().aim(report.hint.unwrap())].map(Option::unwrap) {
        let (slot, ball, way) = (aim.slot.unwrap(), aim.ball.unwrap(), 30.0 + 1000.0 * (aim.time - 0.25));
        assert!((4..=6).contains(&slot) && slot == ball + if aim.is_in_front { 1 } else { 2 });
        assert!((aim.x, aim.y) == (170.0, 10.0) && aim.tolerance > 0.0);
        assert!((170.0 + way * aim.dx - aim.hit_x).hypot(10.0 + way * aim.dy - aim.hit_y) < 2.0);
        assert!((13.0..17.0).contains(&(aim.hit_x - balls[ball].along).hypot(aim.hit_y - 200.0)));
    }
}

#[test]
fn a_shooter_that_slides() {
    let mut shooter = Shooter::default();
    (shooter.speed, shooter.ball_size) = (200.0, 20.0);
    (shooter.slide_x, shooter.slide_y, shooter.dx, shooter.dy) = (600.0, 0.0, 0.0, 2.0);
    let [mut rolling, mut foreseen] = [TrackBall::new(chain("R")[0], 100.0, 0.0); 2];
    (rolling.speed, foreseen.future_time, foreseen.future_along) = (100.0, 1.0, 200.0);
    let (mut solver, mut field) = (Solver::new().unwrap(), Field::default());
    field.set_paths(&[0.0, 600.0].map(|x| PathPoint::new(x, 200.0, x))).unwrap();
    for ball in [rolling, foreseen] {
        field.set_balls(&shooter, &[ball], &[]).unwrap();
        solver.start_on(Task::Solve, &Puzzle::parse("-", "RR").unwrap(), &field).unwrap();
        let aim = finish(&mut solver).aim.unwrap();
        assert!((aim.x - 100.0 - 100.0 * aim.time).abs() < 22.0 && (0.85..1.05).contains(&aim.time));
    }
}

#[test]
fn packs() {
    let Pack { levels, problems, .. } = Pack::read(PACK).unwrap();
    let [PackLevel { line, name, par, puzzle, others, .. }] = &levels[..] else { panic!("{levels:?}") };
    assert_eq!((*line, &**name, *par), (2, "=Я", Some(3)));
    assert_eq!(*others, [("our tune".to_string(), "calm".to_string())]);
    assert!(puzzle.chain == chain("RRR!YB/?") && puzzle.supply == Queue::parse("R!~", 2, true).unwrap().into());
    assert_eq!((puzzle.match_length.get(), puzzle.cascade, puzzle.radius.get()), (4, Cascade::Either, 1));
    assert_eq!(puzzle.mask, [true, true, false, false, false, false, false, true]);
    let feed = puzzle.feed[0];
    assert_eq!((feed.per_shot(), feed.coming(), feed.recoil()), (Some(4.5), Some(90), 6.0));
    assert_eq!((puzzle.feed[1], puzzle.room[0], shots(puzzle)), (Feed::default(), 12, Some(3)));
    assert_eq!(Pack::read(Pack::write(&levels).unwrap().as_bytes()).unwrap().levels, levels);

    let error: &PackProblem = problems.iter().find(|problem| problem.is_error()).unwrap();
    assert_eq!((error.kind, error.line, error.column), (PackProblemKind::Bad, 3, Some(6)));
    assert_eq!(error.refused, Some(PackColumn::Cascade));
    assert!(!error.message().is_empty() && (error as &dyn std::error::Error).to_string().contains(error.message()));
    assert!(problems.iter().all(|problem| problem.kind != PackProblemKind::OutOfMemory));
    for (text, kind) in [
        (PACK.as_bytes(), PackProblemKind::Unread),
        (b"name,chain,hand\n\xFF,RR,R\n", PackProblemKind::NotText),
        (b"chain,hand\n# RRYY,RY\n", PackProblemKind::CommentedOut),
        (b"chain,hand\nRR,R\nYY,Y\n", PackProblemKind::Repeat),
    ] {
        assert!(Pack::read(text).unwrap().problems.iter().any(|problem| problem.kind == kind), "{kind:?}");
    }
}

fn next_row(reader: &mut PackReader) -> Option<PackRow> {
    std::iter::from_fn(|| reader.next_entry()).find_map(|entry| match entry {
        PackEntry::Row(row) => Some(row),
        PackEntry::Problem(_) => None,
    })
}

#[test]
fn a_pack_by_rows() {
    use PackColumn as Column;
    let mut reader = PackReader::default();
    PACK.split_inclusive(',').for_each(|piece| reader.push(piece));
    reader.finish();
    let (first, mut second) = (next_row(&mut reader).unwrap(), next_row(&mut reader).unwrap());
    assert!(next_row(&mut reader).is_none() && reader.has_ended() && first.has_header && first.line == 2);
    let columns = [
        Column::Name, Column::Chain, Column::Hand, Column::Par, Column::Match, Column::Cascade, Column::Radius,
        Column::Window, Column::Discard, Column::Mask, Column::Room, Column::Feed, Column::Coming, Column::Recoil,
    ];
    for (index, (column, title)) in columns.into_iter().zip(PACK.split(',')).enumerate() {
        assert_eq!((column.title(), first.place(column)), (title, Some(index + 1)));
    }
    assert_eq!((first.cell(Column::Mask), second.cell(Column::Mask)), (Some("0..1 7"), None));
    assert!(second.level().unwrap_err().is_error());
    second.set(Column::Cascade, "off").unwrap();
    let (level, mut repeats) = (second.level().unwrap(), PackRepeats::default());
    assert_eq!(level.puzzle.cascade, Cascade::Off);
    assert!(repeats.of_name(&second).is_none() && repeats.of_name(&second).is_some());
    assert!(repeats.of_level(&level).is_none() && repeats.of_level(&level).is_some());

    let mut waiting = PackReader::default();
    waiting.push("RR R\n");
    let row = next_row(&mut waiting).or_else(|| {
        waiting.flush();
        next_row(&mut waiting)
    });
    assert!(!row.unwrap().has_header && !waiting.has_ended());
}

#[test]
fn likeness() {
    let puzzles = [("RRY", "R"), ("BGG", "G"), ("BGG", "B")].map(|(chain, hand)| Puzzle::parse(chain, hand).unwrap());
    let [first, mirrored, other] = puzzles.clone().map(|puzzle| puzzle.canonical().unwrap());
    assert!(first == mirrored && first != other);
    let [first, mirrored, other] = puzzles.map(|puzzle| PackLevel::new(puzzle).canonical().unwrap());
    assert!(first == mirrored && first != other);
}

#[test]
fn recipes() {
    let (mut solver, mut recipe) = (Solver::new().unwrap(), Recipe::default());
    (recipe.seed, recipe.length, recipe.colors, recipe.radius) = (7, 12, 3, Radius::new(1).unwrap());
    for (cascade, special, chain, hand, par) in [
        (Cascade::Off, Some(Color::BLAST), "RRBBYBRRYYBB", "RYB!", 4),
        (Cascade::Back, Some(Color::SWEEP), "YYYYBRRRRBRR", "Y~", 2),
        (Cascade::Front, None, "YYYYBRRRRBRR", "R2B", 3),
        (Cascade::Either, Some(Color::WILD), "YYYYBRRRRYRB", "YB?", 3),
    ] {
        (recipe.cascade, recipe.special) = (cascade, special);
        let mut wanted = Puzzle::parse(chain, hand).unwrap();
        wanted.set_rules(recipe.rules());
        solver.start_generating_at(&recipe, 0).unwrap();
        finish(&mut solver);
        let level = solver.levels().next().unwrap();
        assert_eq!((&level.puzzle().unwrap(), level.par, level.difficulty), (&wanted, par, None));
        assert_eq!((wanted.cascade, shots(&wanted)), (cascade, Some(par)));
    }

    let repeats = recipe.max_repeats();
    (recipe.ramp, recipe.count) = (true, 3);
    assert!(recipe.max_repeats() > repeats);
    solver.start_generating(&recipe).unwrap();
    assert_eq!(finish(&mut solver).stop, zuma::Stop::Done);
    assert!(solver.levels().count() == 3 && solver.levels().map(|level| level.difficulty.unwrap()).is_sorted());
}
