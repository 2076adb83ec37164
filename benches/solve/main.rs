//! Times the solver.

fn main() -> zuma::Result<()> {
    let puzzle = zuma::Puzzle::parse("RRYGGYYRRYYGGYRR", "GGBBB")?;
    let start = std::time::Instant::now();
    let report = zuma::Solver::new()?.solve(&puzzle)?;
    println!("{:?} in {:?}", report.outcome, start.elapsed());
    Ok(())
}
