//! Checks that the parse of a route is a plan, without writing it out.
//!
//! Each entry stands for one cheapest parse of its part. All that the rest needs to know of that parse is
//! its *tally*, which is worked out once, when some route first needs it.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::route::{Middle, Route};
use super::tally::Tally;
use crate::budget::{Buffer, Index, Meter, Pile, cost, sheds};
use crate::nesting::grammar::group::{self, ROW};
use crate::nesting::table::{Cell, Grammar, Head, Outside, Table};
use crate::rules::Color;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Part {
    #[default]
    Nothing,
    Inside(Cell),
    /// All but the cell, with the gap that it starts in open.
    Outside(Cell),
    /// All but the span between two nodes, with the gap that holds it open.
    Around(u16, u16),
}

impl Part {
    /// A hash. Equal parts have equal keys.
    #[inline]
    fn key(self) -> u32 {
        let bits = |cell: Cell| (cell.column() << 16 | cell.node() << 4 | cell.plane()) as u32;
        FxBuildHasher.hash_one(match self {
            Self::Nothing => 0,
            Self::Inside(cell) => bits(cell),
            Self::Outside(cell) => !bits(cell),
            Self::Around(start, end) => u32::from(end) << 16 | u32::from(start) << 4 | 15,
        }) as u32
    }
}

/// How a part's tally follows from those of two others.
#[derive(Clone, Copy)]
enum Operation {
    Both,
    /// The first is a whole group, beside what the second has open.
    Sibling(Color),
    /// A splitter in a run, beside what the second has open.
    Splitter {
        color: Color,
        run: Color,
    },
    /// The first ends a gap of a group, which then has a block with so many shots.
    Block {
        color: Color,
        shots: u8,
    },
}

#[derive(Clone, Copy)]
struct Addition {
    part: Part,
    terms: [Part; 2],
    sum: Operation,
    /// The tally of the first term, once that is known.
    first: Option<Tally>,
}

#[derive(Default)]
pub(super) struct Tallies {
    known: Pile<(Part, Tally)>,
    index: Index,
    frames: Buffer<Addition>,
    /// That of the cheapest parse.
    pub whole: Tally,
}

sheds!(Tallies: known, index);

/// A table and its outside.
#[derive(Clone, Copy)]
pub(super) struct Tables<'a> {
    pub inside: &'a Table,
    pub outside: &'a Outside,
}

impl Tallies {
    pub async fn begin(&mut self, meter: &Meter, tables: Tables<'_>) {
        let lattice = &tables.inside.lattice;
        self.known.clear();
        self.index.clear();
        self.frames.reset(meter, 4 * lattice.last_node() + 4).await;
        self.whole = Tally::default();
        for front in lattice.fronts() {
            let track = Part::Inside(Cell::new(front, ROW, lattice.column_end(front) - 1));
            self.whole = self.of(meter, tables, track).await.plus(self.whole);
        }
    }

    /// The tally of a route, but for the first shot.
    pub async fn of_route(&mut self, meter: &Meter, tables: Tables<'_>, route: Route) -> Tally {
        let (table, lattice) = (tables.inside, &tables.inside.lattice);
        let (from, to) = (usize::from(route.from), usize::from(route.to));
        let mut after = Tally::default();
        if let Some(column) = route.inner.map(|column| column as usize) {
            let (color, rest) =
                (lattice.color_of(column), Part::Inside(Cell::new(from, 1, column)));
            after = self.of(meter, tables, rest).await.within(color).closed().beside(color);
        }
        let around = Part::Around(route.from, route.to);
        let tally = match route.middle {
            Middle::Nothing => self.of(meter, tables, around).await,
            Middle::Group(color) => {
                let group = Tally::of_shots(color, route.shots).beside(color);
                self.of(meter, tables, around).await.plus(group).plus(after)
            }
            Middle::Block { plane, column, balls } => {
                let (plane, column) = (usize::from(plane), column as usize);
                let color = lattice.color_of(column);
                let before =
                    self.of(meter, tables, tables.before(Cell::new(from, plane, column))).await;
                if let Some(next) =
                    table.next_plane(plane, balls.into()).filter(|_| lattice.node_of(column) > to)
                {
                    after = after.plus(
                        self.of(meter, tables, Part::Inside(Cell::new(to, next, column))).await,
                    );
                }
                let before = if plane == group::start(table.match_length) {
                    before.beside(color)
                } else {
                    before
                };
                before.closed().plus(Tally::of_shots(color, route.shots)).plus(after.within(color))
            }
        };
        tally.closed()
    }

    fn find(&self, part: Part) -> Option<Tally> {
        if part == Part::Nothing {
            return Some(Tally::default());
        }
        let is_equal = |item| self.known[item].0 == part;
        self.index.find(part.key(), is_equal).map(|item| self.known[item].1)
    }

    async fn of(&mut self, meter: &Meter, tables: Tables<'_>, part: Part) -> Tally {
        self.frames.clear();
        let mut wanted = part;
        loop {
            let mut work = cost::outside::LOOKUP;
            let Some(mut tally) = self.find(wanted) else {
                let (terms, sum) = tables.terms(wanted, &mut work);
                self.frames.push(Addition { part: wanted, terms, sum, first: None });
                wanted = terms[0];
                meter.spend(work).await;
                continue;
            };
            loop {
                let Some(frame) = self.frames.last_mut() else { return tally };
                let Some(first) = frame.first else {
                    frame.first = Some(tally);
                    wanted = frame.terms[1];
                    break;
                };
                let Addition { part, sum, terms, .. } = *frame;
                self.frames.pop();
                tally = self.add_up(tables, part, terms[0], sum, [first, tally]);
                self.index.push(meter, part.key()).await;
                self.known.push(meter, (part, tally)).await;
                meter.spend(cost::outside::TALLY).await;
            }
        }
    }

    fn add_up(
        &self,
        tables: Tables<'_>,
        part: Part,
        term: Part,
        sum: Operation,
        [first, second]: [Tally; 2],
    ) -> Tally {
        match (part, sum) {
            (Part::Outside(_), Operation::Both) => Tally::around_track(
                self.whole,
                first,
                tables.inside.lattice.next_track(0).is_some(),
            ),
            (_, Operation::Splitter { color, run }) => {
                second.plus(Tally::of_splitter(color, run, tables.inside.match_length))
            }
            (_, Operation::Both) => first.plus(second),
            (_, Operation::Sibling(color)) => first.plus(second).beside(color),
            (Part::Inside(_), Operation::Block { color, shots }) => {
                first.within(color).closed().plus(Tally::of_shots(color, shots))
            }
            (_, Operation::Block { color, shots }) => {
                let first =
                    if matches!(term, Part::Around(..)) { first.beside(color) } else { first };
                first.closed().plus(Tally::of_shots(color, shots)).within(color)
            }
        }
    }
}

impl Tables<'_> {
    /// All but a cell whose group takes a block next.
    fn before(self, cell: Cell) -> Part {
        match cell.plane() == group::start(self.inside.match_length) {
            true => {
                Part::Around(cell.node() as u16, self.inside.lattice.node_of(cell.column()) as u16)
            }
            false => Part::Outside(cell),
        }
    }

    /// The parts that a cheapest parse of a part is made of. `work` grows by the work done.
    fn terms(self, part: Part, work: &mut usize) -> ([Part; 2], Operation) {
        match part {
            Part::Nothing => ([Part::Nothing; 2], Operation::Both),
            Part::Inside(cell) => self.terms_inside(cell, work),
            Part::Outside(cell) => self.terms_outside(cell, work),
            Part::Around(start, end) => {
                let (start, end) = (start.into(), end.into());
                let (plane, column) = self.outside.best_around(self.inside, start, end);
                *work += cost::outside::search(self.inside.chunks_of(end).len());
                let [outside, inside] = [start, end].map(|node| Cell::new(node, plane, column));
                ([Part::Outside(outside), Part::Inside(inside)], Operation::Both)
            }
        }
    }

    fn terms_inside(self, cell: Cell, work: &mut usize) -> ([Part; 2], Operation) {
        let lattice = &self.inside.lattice;
        if lattice.node_of(cell.column()) == cell.node() {
            return ([Part::Nothing; 2], Operation::Both);
        }
        let rule = Grammar::new(self.inside, None).expansion(cell, 0).next_rule(&mut 0, work);
        let rule = rule.expect("an entry within the ceiling has a cheapest parse");
        let rest = rule
            .rest
            .filter(|rest| rest.column() == cell.column())
            .map_or(Part::Nothing, Part::Inside);
        match rule.head {
            Head::Sibling(group) => self.sibling(group, rest),
            Head::Block(block) => {
                ([rest, Part::Nothing], Operation::Block { color: block.color, shots: block.shots })
            }
        }
    }

    fn terms_outside(self, cell: Cell, work: &mut usize) -> ([Part; 2], Operation) {
        let (table, lattice) = (self.inside, &self.inside.lattice);
        let (node, column, whole_group) =
            (cell.node(), cell.column(), group::start(table.match_length));
        if lattice.columns_of(node).is_empty() {
            return ([Part::Inside(cell), Part::Nothing], Operation::Both);
        }
        let (cost, color) =
            (self.outside.cost(table, node, cell.plane(), column), lattice.color_of(column));
        *work += cost::outside::TALLY;
        for (start, balls, shots) in lattice.edges_into(node, color) {
            let price = shots as u32 * table.weights.of(color) as u32;
            let mut planes = (1..=whole_group)
                .filter(|&plane| table.next_plane(plane, balls) == Some(cell.plane()));
            *work += cost::outside::LOOKUP;
            if let Some(plane) =
                planes.find(|&plane| self.outside.cost(table, start, plane, column) + price == cost)
            {
                return (
                    [self.before(Cell::new(start, plane, column)), Part::Nothing],
                    Operation::Block { color, shots },
                );
            }
        }
        let mut arrivals = self.outside.arrivals(node).inspect(|_| *work += cost::outside::ENTRY);
        let arrival = arrivals.find(|&(start, own)| {
            self.outside.cost(table, start, cell.plane(), column) + own == cost
        });
        let (start, own) = arrival.expect("an outside entry comes from an edge or a group");
        let mut columns = lattice
            .columns_of(node)
            .filter(|&column| table.cost(start, whole_group, column) == own);
        let last = columns.next().expect("the group is in the table");
        let before = Part::Outside(Cell::new(start, cell.plane(), column));
        self.sibling(Cell::new(start, whole_group, last), before)
    }

    /// The terms of a group beside another part.
    fn sibling(self, group: Cell, other: Part) -> ([Part; 2], Operation) {
        let (lattice, next) = (&self.inside.lattice, group.node() + 1);
        let color = lattice.color_of(group.column());
        if lattice.node_of(group.column()) == next && lattice.nodes[group.node()].segments == 0 {
            ([Part::Nothing, other], Operation::Splitter { color, run: lattice.nodes[next].color })
        } else {
            ([Part::Inside(group), other], Operation::Sibling(color))
        }
    }
}
