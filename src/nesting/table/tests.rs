//! The kernel and its shortcuts, held against plain versions of the same things.

use oorandom::Rand32;

use super::*;
use crate::nesting::grammar::NEVER;
use crate::nesting::tests::puzzle;

/// The table by its definition: every group at every split, one entry at a time.
fn plain_table(table: &Table) -> Vec<Vec<Vec<u32>>> {
    let (lattice, planes, never) =
        (&table.lattice, group::plane_count(table.match_length), NEVER as u32);
    let columns = lattice.last_column() + 1;
    let mut cost = vec![vec![vec![never; columns]; planes]; lattice.last_node() + 1];
    for (index, node) in lattice.nodes[..=lattice.last_node()].iter().enumerate().rev() {
        lattice.columns_of(index).for_each(|column| cost[index][ROW][column] = 0);
        let later = lattice.first_column(index + 1)..columns;
        for (column, end) in later.map(|column| (column, lattice.node_of(column))) {
            let color = lattice.color_of(column);
            let segments = (0..node.segments.into())
                .filter(|_| node.color == color)
                .map(|i| (node.segment(i), 0));
            let blocks =
                segments.chain(node.separators.contains(color).then_some(((1, index + 1), 1)));
            for (((balls, next), shots), plane) in
                blocks.flat_map(|block| (1..planes).map(move |plane| (block, plane)))
            {
                let Some(extended) = group::extend(table.match_length, plane, balls) else {
                    continue;
                };
                let price = |shots| table.price(color, shots).unwrap_or(never);
                let total = match extended.plane {
                    _ if next == end => price(shots + extended.missing),
                    Some(state) => price(shots) + cost[next][state][column],
                    None => never,
                };
                cost[index][plane][column] = cost[index][plane][column].min(total);
            }
        }
        for split in lattice.first_column(index + 1)..columns {
            for (plane, column) in
                (0..planes - 1).flat_map(|plane| (0..columns).map(move |column| (plane, column)))
            {
                let total =
                    cost[index][planes - 1][split] + cost[lattice.node_of(split)][plane][column];
                cost[index][plane][column] = cost[index][plane][column].min(total);
            }
        }
    }
    cost
}

/// Fills a table with one for each shot, and returns the cost of its cheapest parse.
fn unit_cost(table: &mut Table, meter: &Meter, query: Query<'_>, cuts: Cuts) -> u32 {
    meter.finish(table.lay_out(meter, query, cuts, &[])).unwrap();
    meter.finish(table.fill(meter, Weights::unit(query.hand), query.ceiling)).unwrap()
}

#[test]
fn both_kernels_equal_the_plain_table() {
    let (mut random, meter) = (Rand32::new(1), Meter::default());
    let mut tables = [Table::default(), Table { keeps_to_baseline: true, ..Table::default() }];
    for i in 0..270 {
        let (mut chain, hand) = puzzle(&mut random, 1 + i / 9, 2 + i % 7, i % 23);
        for _ in 0..(i % 5).saturating_sub(1) {
            chain.insert(random.rand_range(0..chain.len() as u32 + 1) as usize, Color::BREAK);
        }
        let (match_length, cuts) = (
            3 + i as usize % 3,
            [Cuts::OnlyPopping, Cuts::Nowhere, Cuts::InsideRuns, Cuts::Everywhere]
                [i as usize / 6 % 4],
        );
        let query = Query {
            chain: &chain,
            breaks: crate::rules::count_breaks(&chain),
            hand,
            match_length,
            ceiling: [4, MAX_CEILING][i as usize % 2],
        };
        let works = tables.each_mut().map(|table| {
            meter.restart();
            unit_cost(table, &meter, query, cuts);
            meter.work()
        });
        assert_eq!(works[0], works[1]);
        let [fast, narrow] = &tables;
        let lattice = &fast.lattice;
        for (node, row) in plain_table(fast).iter().enumerate() {
            for (plane, entries) in row.iter().enumerate() {
                let (own, beyond) = entries.split_at(lattice.column_end(node));
                assert!(
                    beyond.iter().all(|&plain| plain >= NEVER as u32),
                    "a span crosses a break"
                );
                for (column, &plain) in own.iter().enumerate().skip(lattice.first_column(node)) {
                    let cost = fast.cost(node, plane, column);
                    assert_eq!(cost, narrow.cost(node, plane, column));
                    let is_last = column + 1 == lattice.columns_of(lattice.node_of(column)).end;
                    let is_exact = plain <= query.ceiling && (plane != ROW || is_last);
                    assert!(cost == plain || (cost > plain && !is_exact), "{chain:?} {hand:?}");
                }
            }
        }
    }
}

#[test]
fn shortening_long_runs_keeps_the_bound() {
    let (mut random, meter, mut table) = (Rand32::new(5), Meter::default(), Table::default());
    for i in 0..600 {
        let (mut chain, hand) = puzzle(&mut random, 3 + i % 12, 2 + i % 2, 1 + i % 6);
        let at = random.rand_range(0..chain.len() as u32) as usize;
        chain.splice(at..at, vec![chain[at]; 4 + i as usize % 29]);
        let query = Query {
            chain: &chain,
            breaks: crate::rules::count_breaks(&chain),
            hand,
            match_length: 3 + i as usize % 5 / 3,
            ceiling: hand.total(),
        };
        let mut cheapest = |query| unit_cost(&mut table, &meter, query, Cuts::InsideRuns);
        let whole = cheapest(query.up_to(MAX_CEILING));
        assert_eq!(cheapest(query), whole.min(query.ceiling + 1));
    }
}
