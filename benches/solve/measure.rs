//! Timing tasks, and printing rows of Markdown tables.

use std::fmt;
use std::time::{Duration, Instant};

use peak_alloc::PeakAlloc;
use zuma::{Allowance, Method, Puzzle, Report, Solver, Stop, Task};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// A quick task is repeated for about this long, and its best time counts, to shut out other load.
const REPEAT_FOR: Duration = Duration::from_millis(20);
const MOST_REPEATS: usize = 5;
pub const FRAME: Duration = Duration::from_millis(16);

pub struct Time(pub Duration);

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.as_secs_f64() {
            seconds @ ..1e-5 => write!(f, "{:.1} µs", seconds * 1e6),
            seconds @ ..1e-3 => write!(f, "{:.0} µs", seconds * 1e6),
            seconds @ ..1e-2 => write!(f, "{:.1} ms", seconds * 1e3),
            seconds @ ..1.0 => write!(f, "{:.0} ms", seconds * 1e3),
            seconds => write!(f, "{seconds:.1} s"),
        }
    }
}

/// The times of a set of tasks on one solver.
#[derive(Default)]
pub struct Sample {
    pub times: Vec<Duration>,
    pub reports: Vec<Report>,
    peak_bytes: usize,
}

pub fn solver(method: Method) -> Solver {
    let mut solver = Solver::new().expect("there is memory");
    solver.method = method;
    solver
}

pub fn within(method: Method, seconds: f64) -> Solver {
    let mut solver = solver(method);
    (solver.limits.work, solver.limits.time) = (None, Some(Duration::from_secs_f64(seconds)));
    solver
}

pub fn header(title: &str) {
    println!(
        "\n### {title}\n\n| puzzles | finished | median | mean | p99 | max | peak heap | ns a work unit |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
}

impl Sample {
    /// Times `count` tasks.
    pub fn take(
        mut solver: Solver,
        count: usize,
        start: impl Fn(&mut Solver, usize) -> zuma::Result<()>,
    ) -> Self {
        let (times, reports) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let mut sample = Self { times, reports, peak_bytes: 0 };
        HEAP.reset_peak_usage();
        let before = HEAP.current_usage();
        for i in 0..count {
            let began = Instant::now();
            let mut run = || {
                let clock = Instant::now();
                let report = start(&mut solver, i).and_then(|()| solver.step(Allowance::default()));
                (clock.elapsed(), report.expect("the task is valid"))
            };
            let (first, report) = run();
            let repeats = (1..MOST_REPEATS).take_while(|_| began.elapsed() < REPEAT_FOR);
            sample.times.push(repeats.map(|_| run().0).fold(first, Duration::min));
            sample.reports.push(report);
        }
        sample.peak_bytes = HEAP.peak_usage() - before;
        sample
    }

    pub fn of(solver: Solver, task: Task, puzzles: &[Puzzle]) -> Self {
        Self::take(solver, puzzles.len(), |solver, i| solver.start(task, &puzzles[i]))
    }

    fn finished(&self) -> usize {
        self.reports.iter().filter(|report| report.stop == Stop::Done).count()
    }

    /// The median time to finish, if most tasks finished. The others count as the slowest.
    pub fn median(&self) -> Option<Duration> {
        let to_finish = |(&time, report): (&Duration, &Report)| match report.stop {
            Stop::Done => time,
            _ => Duration::MAX,
        };
        let times: Vec<_> = self.times.iter().zip(&self.reports).map(to_finish).collect();
        Some(quantile(&times, 0.5)).filter(|&median| median < Duration::MAX)
    }

    pub fn total(&self) -> Duration {
        self.times.iter().sum()
    }

    pub fn print_share_in_a_frame(&self, name: &str) {
        let is_quick =
            |&(&time, report): &(&Duration, &Report)| report.stop == Stop::Done && time <= FRAME;
        let quick = self.times.iter().zip(&self.reports).filter(is_quick).count();
        println!("- {name}: {quick} of {} within {}", self.times.len(), Time(FRAME));
    }

    pub fn print(&self, name: &str) {
        let (count, times) = (self.times.len(), time_cells(&self.times));
        let unit = self.total().as_nanos() as f64
            / self.reports.iter().map(|report| report.work as f64).sum::<f64>();
        let (finished, heap) = (self.finished(), self.peak_bytes as f64 / f64::from(1 << 20));
        println!("| {name} | {finished}/{count} | {times} | {heap:.2} MiB | {unit:.1} |");
    }
}

/// The median, mean, p99 and max columns of a row.
pub fn time_cells(times: &[Duration]) -> String {
    let [median, p99, max] = [0.5, 0.99, 1.0].map(|share| Time(quantile(times, share)));
    let mean = Time(times.iter().sum::<Duration>() / times.len() as u32);
    format!("{median} | {mean} | {p99} | {max}")
}

pub fn quantile(times: &[Duration], share: f64) -> Duration {
    let mut times = times.to_vec();
    times.sort();
    times[(share * times.len() as f64).ceil() as usize - 1]
}
