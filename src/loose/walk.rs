//! A depth-first walk down the table, for one loose parse that is near the cheapest and that a hand can pay for.

use super::automaton::{Charge, Phase};
use super::prices::{Payment, Usage};
use super::table::{SIBLINGS, Table};
use crate::budget::{Buffer, Meter, NONE, cost};

/// How a ball of a parse is removed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Popped,
    Blasted,
    Swept,
    Bombed,
    /// Its run pops once a sibling has.
    Waiting,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Label {
    /// The first block of its group.
    pub group: u16,
    pub role: Role,
}

/// What a parse may take.
#[derive(Clone, Copy)]
pub(super) struct Allowed {
    pub balls: Usage,
    pub shots: u32,
    /// The cost above the cheapest parse's.
    pub slack: i32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Taken {
    pub balls: Usage,
    pub shots: u32,
    slack: i32,
}

impl Taken {
    fn and(mut self, choice: &Choice) -> Self {
        let Payment { ball, count, any } = choice.payment;
        self.balls[ball.kind()] += u16::from(count);
        Self {
            shots: self.shots + u32::from(count + any),
            slack: self.slack + choice.excess,
            ..self
        }
    }
}

pub(super) enum WalkEnd {
    Found(Taken),
    Exhausted,
    GaveUp,
}

/// An entry of the table that is still to be expanded.
#[derive(Clone, Copy, Default)]
struct Cell {
    row: u16,
    plane: u16,
    column: u16,
}

impl Cell {
    fn new(row: usize, plane: usize, column: usize) -> Self {
        Self { row: row as u16, plane: plane as u16, column: column as u16 }
    }

    fn cost(self, table: &Table) -> i32 {
        table.cost(self.row.into(), self.plane.into(), self.column.into()).into()
    }

    fn is_siblings(self, table: &Table) -> bool {
        [SIBLINGS, table.later_siblings()].contains(&self.plane.into())
    }
}

/// One way to expand a cell. A part whose row is its column is empty.
#[derive(Clone, Copy, Default)]
struct Choice {
    excess: i32,
    payment: Payment,
    parts: [Cell; 2],
}

#[derive(Clone, Copy)]
struct Frame {
    cell: Cell,
    /// The link to the cells that come after it, and how many links there were.
    then: u32,
    links: usize,
    /// Its untried choices are those from this index on, the best one last.
    first_choice: usize,
    choice: Choice,
    before: Taken,
}

#[derive(Default)]
pub(super) struct Walker {
    frames: Buffer<Frame>,
    choices: Buffer<Choice>,
    /// Lists of cells that share their tails.
    links: Buffer<(Cell, u32)>,
}

impl Walker {
    /// The table's cheapest parse is within its ceiling, by at least the slack.
    pub async fn find(
        &mut self,
        meter: &Meter,
        table: &Table,
        allowed: &Allowed,
        quota: usize,
    ) -> WalkEnd {
        let blocks = table.blocks.list.len();
        // Each block opens a group or goes on with one, after at most one row of siblings.
        self.frames.reset(meter, 2 * blocks).await;
        self.links.reset(meter, 5 * blocks).await;
        self.choices.clear();
        let mut next = NONE;
        for track in table.blocks.tracks() {
            next = self.link(Cell::new(track.start, SIBLINGS, track.end), next);
        }
        let (mut taken, mut work) = (Taken::default(), 0);
        while let Some(&(cell, then)) = self.links.get(next as usize) {
            if work >= quota {
                return WalkEnd::GaveUp;
            }
            let (span, first_choice) = (usize::from(cell.column - cell.row), self.choices.len());
            self.choices.reserve(meter, first_choice + 8 * span + 8).await;
            self.list_choices(table, cell, &taken, allowed);
            let (links, choice) = (self.links.len(), Choice::default());
            self.frames.push(Frame { cell, then, links, first_choice, choice, before: taken });
            let spent = cost::loose::expand(span, self.choices.len() - first_choice);
            meter.spend(spent).await;
            work += spent;
            let Some(chosen) = self.choose() else { return WalkEnd::Exhausted };
            (next, taken) = chosen;
        }
        WalkEnd::Found(taken)
    }

    fn link(&mut self, cell: Cell, then: u32) -> u32 {
        if cell.row == cell.column {
            return then;
        }
        self.links.push((cell, then));
        self.links.len() as u32 - 1
    }

    /// Takes the next choice of the deepest frame that has one. Returns the cells to expand then.
    fn choose(&mut self) -> Option<(u32, Taken)> {
        while self.frames.last()?.first_choice == self.choices.len() {
            self.frames.pop();
        }
        let (frame, choice) = (self.frames.last_mut()?, self.choices.pop()?);
        frame.choice = choice;
        let (then, taken) = (frame.then, frame.before.and(&choice));
        self.links.truncate(frame.links);
        let rest = self.link(choice.parts[1], then);
        Some((self.link(choice.parts[0], rest), taken))
    }

    fn list_choices(&mut self, table: &Table, cell: Cell, taken: &Taken, allowed: &Allowed) {
        let (first, cheapest) = (self.choices.len(), cell.cost(table));
        let most = cheapest + allowed.slack - taken.slack;
        let add = |payment: Payment, parts: [Cell; 2], cost: i32| {
            let (kind, cost) = (payment.ball.kind(), cost + i32::from(table.tariff.of(payment)));
            let fits = taken.balls[kind] + u16::from(payment.count) <= allowed.balls[kind]
                && taken.shots + u32::from(payment.count + payment.any) <= allowed.shots;
            if cost <= most && fits {
                self.choices.push(Choice { excess: cost - cheapest, payment, parts });
            }
        };
        if cell.is_siblings(table) {
            first_siblings(table, cell, most, add);
        } else {
            next_blocks(table, cell, most, add);
        }
        // Larger groups come first. A parse that cuts fewer runs is likelier to be a play.
        self.choices[first..].sort_unstable_by_key(|choice| {
            let Choice { excess, payment, parts: [head, rest] } = *choice;
            let rank =
                if cell.is_siblings(table) { i32::from(rest.row) } else { -i32::from(rest.row) };
            (-excess, rank, head.plane, rest.plane, payment.count, payment.ball)
        });
    }

    /// Writes the label of each block, after a walk that found a parse.
    pub fn label(&self, table: &Table, labels: &mut [Label]) {
        for &Frame { cell, choice: Choice { parts: [head, rest], .. }, .. } in self.frames.iter() {
            let row = usize::from(cell.row);
            if cell.is_siblings(table) {
                let end = if head.row == head.column { rest.row.into() } else { row + 1 };
                labels[row..end].fill(Label { group: cell.row, role: Role::Waiting });
                continue;
            }
            labels[row].role = match table.automaton.states[usize::from(cell.plane)].phase {
                Phase::Pop { .. } => Role::Popped,
                Phase::Blast { .. } => Role::Blasted,
                Phase::Swept => Role::Swept,
                Phase::BeforeCore | Phase::AfterCore => Role::Bombed,
            };
            if rest.row < rest.column {
                labels[usize::from(rest.row)].group = labels[row].group;
            }
        }
    }
}

/// Gives `add` each way to begin a row of siblings, with the cost of its parts.
#[inline]
fn first_siblings(
    table: &Table,
    cell: Cell,
    most: i32,
    mut add: impl FnMut(Payment, [Cell; 2], i32),
) {
    let (row, column, later) =
        (usize::from(cell.row), usize::from(cell.column), table.later_siblings());
    let follows_one = later != SIBLINGS && usize::from(cell.plane) == later;
    for end in table.blocks.long_runs(row).take_while(|&end| end <= column) {
        if follows_one || (table.blocks.pops_in_front && end < column) {
            let rest = Cell::new(end, if follows_one { later } else { SIBLINGS }, column);
            add(Payment::default(), [Cell::default(), rest], rest.cost(table));
        }
    }
    for edge in table.automaton.edges(0, table.blocks.list[row].next) {
        for end in row + 1..=column {
            let parts = [Cell::new(row, edge.to.into(), end), Cell::new(end, later, column)];
            if parts[0].cost(table) <= most {
                add(Payment::default(), parts, parts[0].cost(table) + parts[1].cost(table));
            }
        }
    }
}

/// The same for each way to go on with a group, or to end it.
#[inline]
fn next_blocks(table: &Table, cell: Cell, most: i32, mut add: impl FnMut(Payment, [Cell; 2], i32)) {
    let Table { blocks, automaton, tariff, .. } = table;
    let (row, state, column) =
        (usize::from(cell.row), usize::from(cell.plane), usize::from(cell.column));
    let (ball, need) = (blocks.list[row].ball, automaton.states[state].need(&automaton.features));
    if let Some(need) = need.filter(|_| row + 1 == column) {
        tariff.payments(need, ball, |payment| add(payment, Default::default(), 0));
    }
    for index in row + 1..column {
        let other = blocks.list[index];
        for edge in
            automaton.edges(state, other.next.placed(ball.goes_with(other.ball), index > row + 1))
        {
            let parts =
                [Cell::new(row + 1, SIBLINGS, index), Cell::new(index, edge.to.into(), column)];
            let cost = parts[0].cost(table) + parts[1].cost(table);
            match (edge.charge, need) {
                _ if cost > most => {}
                (Charge::Nothing, _) => add(Payment::default(), parts, cost),
                (Charge::Wild, _) => add(Payment::WILD, parts, cost),
                (Charge::Core, need) => {
                    let need = need.expect("a bomb has reached every earlier ball");
                    tariff.payments(need, ball, |payment| add(payment, parts, cost));
                }
            }
        }
    }
}
