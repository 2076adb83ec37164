//! The fast ways to fit a hand, held against the plain one.

use oorandom::Rand32;

use super::*;
use crate::nesting::samples::puzzle;

#[test]
fn prices_and_pareto_sets_equal_an_unlimited_descent() {
    let (mut random, meter) = (Rand32::new(3), Meter::default());
    let (mut table, mut tools, mut priced) = (Table::default(), Tools::default(), 0);
    for i in 0..600 {
        let (chain, hand) = puzzle(&mut random, 12 + i % 9, 3 + i % 4, 7 + i % 8);
        let query = Query {
            chain: &chain,
            breaks: crate::rules::count_breaks(&chain) as u16,
            hand,
            match_length: 3,
            ceiling: hand.total(),
        };
        let mut fit = Fit::new(&mut table, &mut tools, &meter, query, None);
        let fitted = meter.finish(fit.cheapest(Parses::All, Cuts::InsideRuns, 0)).unwrap();
        priced += usize::from(table.weights != Prices::unit(hand).weights);
        meter.finish(table.lay_out(&meter, query, Cuts::InsideRuns)).unwrap();
        let cheapest =
            meter.finish(table.fill(&meter, Prices::unit(hand).weights, query.ceiling)).unwrap();
        let fits = |&shots: &u32| {
            let (wanted, mut quota) = (
                Wanted { terms: Terms::clearing(hand, shots), slack: shots - cheapest },
                usize::MAX,
            );
            meter.finish(tools.descent.run(&meter, Grammar::new(&table, None), wanted, &mut quota))
                == Some(Walk::Found)
        };
        let plain = (cheapest..=query.ceiling).find(fits).unwrap_or(query.ceiling + 1);
        assert_eq!(fitted, plain, "{chain:?} {hand}");
    }
    assert!(priced > 5, "{priced}");
}
