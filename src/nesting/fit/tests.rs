//! The fast ways to fit a hand, each held against a descent that has no quota.

use oorandom::Rand32;

use super::amounts::Prices;
use super::pareto::Sweep;
use super::walker::WalkEnd;
use super::*;
use crate::budget::Meter;
use crate::nesting::grammar::Cuts;
use crate::nesting::query::Query;
use crate::nesting::tests::puzzle;
use crate::proof::{Bound, Job, Record, Sequel};
use crate::rules::Puzzle;

/// Gives `check` some seeded problems, each with its answer and a fitter that holds its table.
fn for_each_problem(mut check: impl AsyncFnMut(&mut Fitter, Problem<'_>, u32)) {
    let (mut random, meter, mut fitter) = (Rand32::new(3), Meter::default(), Fitter::default());
    for i in 0..600 {
        let (chain, hand) = puzzle(&mut random, 12 + i % 9, 3 + i % 4, 7 + i % 8);
        let query =
            Query { chain: &chain, breaks: 0, hand, match_length: 3, ceiling: hand.total() };
        let checking = async {
            let Ok(problem) = fitter.pose(&meter, query, None).await else { return };
            let (mut fit, _) = fitter.fit(problem, 0);
            fit.build(Prices::unit(hand)).await;
            let mut plain = fit.bounds.lower();
            while plain <= problem.most()
                && fit.descend(ParseKind::All, plain, &mut { usize::MAX }).await != WalkEnd::Found
            {
                plain += 1;
            }
            check(&mut fitter, problem, plain).await;
        };
        meter.finish(checking).unwrap();
    }
}

#[test]
fn pareto_sweep_of_a_sieved_forest_equals_a_plain_descent() {
    let mut raised = 0;
    for_each_problem(async |Fitter { table, rounds, .. }, problem, plain| {
        let Problem { meter, limits, measure, kind: parses, .. } = problem;
        if table.cheapest <= problem.most() {
            rounds.sieve.grow(meter, table.grammar(), table.slack(limits).unwrap()).await;
            rounds.sieve.sift(meter, limits, limits.hand.colors(), table.prices).await;
            let kind = SweepKind { parses, measure, match_length: 3, width: None };
            assert!(rounds.pareto.sweep(meter, &rounds.sieve, kind).await == Sweep::Complete);
            let swept = rounds.pareto.best(0, measure).map(|(_, shots)| shots);
            assert_eq!(swept.unwrap_or(problem.most() + 1), plain, "{:?}", problem.query.chain);
            raised += usize::from(swept > Some(table.cheapest));
        }
    });
    assert!(raised > 5, "the hand's counts raised the answer only {raised} times");
}

#[test]
fn rounds_under_prices_equal_a_plain_descent() {
    let mut priced = 0;
    for_each_problem(async |fitter, problem, plain| {
        let ((mut fit, rounds), unit) = (fitter.fit(problem, 0), Prices::unit(problem.limits.hand));
        rounds.pricer.restart();
        rounds.pricer.begin(&mut fit, unit).await;
        rounds.close(&mut fit).await;
        assert_eq!(fit.bounds.upper(), plain, "{:?}", problem.query.chain);
        priced += usize::from(fit.table.prices != unit);
    });
    assert!(priced > 5, "{priced}");
}

#[test]
fn whole_fit_equals_a_plain_descent() {
    for_each_problem(async |fitter, problem, plain| {
        assert_eq!(fitter.fewest_shots(problem, 0).await, plain, "{:?}", problem.query.chain);
    });
}

/// Par is 2, by splitting a run, and no parse without a separator fits the hand.
#[test]
fn job_hears_only_the_bounds_of_a_problem_that_bounds_par() {
    let (meter, puzzle) = (Meter::default(), Puzzle::parse("RRWWRRBBRR", "WB").unwrap());
    let unsplit = ParseKind::Orderable(Cuts::Nowhere);
    for (kind, answer, heard) in [(unsplit, 3, 0), (ParseKind::All, 2, 2)] {
        let (record, mut fitter) = (Record::default(), Fitter::default());
        let job = Job::new(&meter, &record, &puzzle);
        let problem = Problem::clearing(&meter, Query::after(Sequel::of(&job), 2), Some(&job));
        let found = meter.finish(fitter.fewest_shots(problem.of_kind(kind), 0));
        assert_eq!((found, record.lower()), (Some(answer), Bound::of(heard)));
    }
}
