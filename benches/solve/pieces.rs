//! The section on other cascades and special balls.

use zuma::{Cascade, Chain, Color, Goal, Method, Puzzle, Queue, Stop, Supply, Task};

use crate::measure::{Sample, header, solver, within};
use crate::puzzles::{Kind, case_file, hands, shooters};

/// The work that each puzzle of the second table gets.
const WORK: u64 = 12_000_000;
const COUNT: usize = 40;
/// One ball in so many is a wild or carries a bomb, where the rule has them.
const RARITY: usize = 16;

/// It turns a plain puzzle into one under another rule.
type Rule = fn(&mut Puzzle);

pub const RULES: [(&str, Rule); 8] = [
    ("cascade `off`", |puzzle| puzzle.cascade = Cascade::Off),
    ("cascade `front`", |puzzle| puzzle.cascade = Cascade::Front),
    ("cascade `either`", |puzzle| puzzle.cascade = Cascade::Either),
    ("wilds on the chain", |puzzle| change_some(puzzle, |_| Color::WILD)),
    ("bombs", |puzzle| change_some(puzzle, |ball| ball.with_bomb().unwrap_or(ball))),
    ("a wild to shoot", |puzzle| give(puzzle, Color::WILD)),
    ("a blast", |puzzle| give(puzzle, Color::BLAST)),
    ("a sweep", |puzzle| give(puzzle, Color::SWEEP)),
];

fn change_some(puzzle: &mut Puzzle, change: fn(Color) -> Color) {
    let mut balls = puzzle.chain.to_vec();
    balls.iter_mut().skip(RARITY / 2).step_by(RARITY).for_each(|ball| *ball = change(*ball));
    puzzle.chain = Chain::new(&balls).expect("the chain is valid");
}

/// In a queue it takes the place of the second ball.
fn give(puzzle: &mut Puzzle, special: Color) {
    match &mut puzzle.supply {
        Supply::Queue(queue) => {
            let mut balls = queue.balls().to_vec();
            balls[1] = special;
            *queue =
                Queue::new(&balls, queue.window(), queue.allows_discard()).expect("it is as long");
        }
        // A full hand stays as it is.
        Supply::Hand(hand) => _ = hand.set_count(special, 1),
        _ => {}
    }
}

/// How many are proven, how many of the others have no plan, and by how much the rest miss their bound on average.
fn cell(mut puzzles: Vec<Puzzle>, rule: Rule) -> String {
    let mut solver = solver(Method::Auto);
    solver.limits.work = Some(WORK);
    puzzles.iter_mut().for_each(rule);
    let reports = puzzles.iter().map(|puzzle| solver.solve(puzzle).expect("the puzzle is valid"));
    let open: Vec<_> = reports.filter(|report| report.stop != Stop::Done).collect();
    let gaps: Vec<_> = open.iter().filter_map(|it| Some(it.shots? - it.lower_bound)).collect();
    let mut cell = (puzzles.len() - open.len()).to_string();
    if !gaps.is_empty() && puzzles[0].goal == Goal::Clear {
        cell += &format!(", +{:.1}", gaps.iter().sum::<usize>() as f64 / gaps.len() as f64);
    }
    if gaps.len() < open.len() {
        cell += &format!(" ({})", open.len() - gaps.len());
    }
    cell
}

pub fn pieces() {
    header("Other rules, in at most 1 s each");
    for name in ["pieces", "powered"] {
        Sample::of(within(Method::Auto, 1.0), Task::Solve, &case_file(name))
            .print(&format!("the case file `{name}`"));
    }
    println!(
        "\n| rule | 24 balls | 48 balls | 128 balls | 48 balls, a queue | 48 balls, best effort |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    for (name, rule) in RULES {
        let with_hands = [24, 48, 128].map(|length| hands(length, Kind::Unlimited, COUNT));
        let queues = [
            shooters(48, None, Goal::Clear, COUNT),
            shooters(48, Some(3), Goal::BestEffort, COUNT),
        ];
        let cells: Vec<_> = with_hands.into_iter().chain(queues).map(|it| cell(it, rule)).collect();
        println!("| {name} | {} |", cells.join(" | "));
    }
}
