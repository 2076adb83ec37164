//! The look ahead: a tree of shots and draws, grown one shot at a time where it matters most.
//!
//! A shot's value is the shots to come. Until the tree goes past it that is the model's guess. Then it is
//! one more than the mean, over the windows that may follow, of the best shot from each. The model is
//! fitted to make the two agree, so lines of different depths can be compared.

use std::ops::Range;

use super::appraisal::{Holding, Window};
use super::evaluation::Evaluator;
use super::pulls::play_and_pull;
use super::ranking::Contender;
use super::risks::Risks;
use super::room::{Moment, Pull};
use super::setting::Setting;
use super::summary::{BREADTH, SpecialSummary, Summary};
use crate::budget::{Buffer, Pile, cost};
use crate::rules::{Color, Hand, PackedShot, Position, Shot, Stock};
use crate::search::{Memo, State};

const ROOT: u32 = 0;
/// The share of its promise that a line keeps for each shot of depth.
const FADING: f32 = 0.7;
/// How quickly promise falls as a shot's value lags behind the best one's.
const SHARPNESS: f32 = 1.5;
/// Less promise than this is none. That limits the depth, and keeps clear of denormal numbers.
const LEAST_PROMISE: f32 = 1e-12;
/// The value of a turn with no shot: it has only sweeps, and the chain only wilds.
const STUCK: f32 = 20.0;

/// A shot from a turn.
#[derive(Clone, Copy, Default)]
struct TurnShot {
    shot: PackedShot,
    is_explored: bool,
    /// The track on which it holds back the feed, once it is explored. Of a sweep's, only the first counts.
    pull: Option<u16>,
    /// The turns that may follow, once it is explored, unless it clears the chain.
    turns: u8,
    first_turn: u32,
    /// A first shot's handicap, and once it is explored, the shot itself and the penalty after it, less its gain.
    cost: f32,
    value: f32,
    /// How much there is to gain from looking further along it: 1 at first, and 0 once nothing is.
    promise: f32,
}

impl TurnShot {
    fn new(shot: PackedShot, value: f32) -> Self {
        Self { shot, value, promise: 1.0, ..Self::default() }
    }

    fn turns(&self) -> Range<u32> {
        self.first_turn..self.first_turn + u32::from(self.turns)
    }
}

/// A chain and a window, with a shot to be chosen.
#[derive(Clone, Copy, Default)]
struct Turn {
    chain: State,
    stock: Stock,
    /// Of this window, after the branch that leads here.
    chance: f32,
    first_branch: u32,
    branch_end: u32,
    /// Of its best branch.
    value: f32,
    /// The branch with the most promise, and that promise.
    favorite: u32,
    promise: f32,
    /// The shots that clear the chain whatever is drawn, as [`LookAhead::prove_clears`] finds them.
    certain: Option<u8>,
}

impl Turn {
    fn branches(&self) -> Range<u32> {
        self.first_branch..self.branch_end
    }
}

#[derive(Default)]
pub(super) struct LookAhead {
    /// Many plays lead to one chain, so each is evaluated once. Its note is the number of its summary.
    chains: Memo<u32>,
    summaries: Pile<Summary, 32>,
    /// One for each of those, unless the game is plain.
    special_summaries: Pile<SpecialSummary, 32>,
    turns: Pile<Turn, 256>,
    branches: Pile<TurnShot>,
    /// The turns from the root to the one that is being extended.
    path: Buffer<u32>,
    /// The pulls along that path.
    pulls: Buffer<Pull>,
    child: Buffer<Color>,
}

crate::budget::sheds!(LookAhead: chains, summaries, special_summaries, turns, branches);

/// What a summary depends on: the chain, the special balls that may be shot, and with tracks that fill up, the
/// shots and the pulls that have led to it. The order of those makes too little difference to count.
fn key<'a>(setting: &Setting<'_>, position: Position<'a>, moment: Moment<'_>) -> Position<'a> {
    let counts = u16::from_le_bytes([moment.shots as u8, moment.pulls.len() as u8]);
    let drawn = if setting.danger.room.is_absent() { 0 } else { counts };
    let mut ready = Hand::default();
    setting.shooter.specials(position.stock).for_each(|ball| ready.add(ball));
    Position { stock: Stock { drawn, ready }, ..position }
}

impl LookAhead {
    /// Begins with these first shots and their guesses.
    pub async fn restart(
        &mut self,
        setting: &Setting<'_>,
        start: Position<'_>,
        shots: impl Iterator<Item = Contender>,
    ) {
        let meter = setting.meter;
        self.chains.restart(meter, key(setting, start, Moment::default())).await;
        self.summaries.clear();
        self.special_summaries.clear();
        self.turns.clear();
        self.branches.clear();
        for Contender { shot, guess, handicap } in shots {
            let branch = TurnShot { cost: handicap, ..TurnShot::new(shot.into(), guess) };
            self.branches.push(meter, branch).await;
        }
        let (stock, branch_end) = (start.stock, self.branches.len());
        self.turns.push(meter, Turn { stock, branch_end, ..Turn::default() }).await;
        self.judge(ROOT);
        meter.spend(cost::advice::turns(1, branch_end as usize)).await;
    }

    /// Whether looking further could change any value.
    pub fn has_promise(&self) -> bool {
        self.turns[ROOT].promise > 0.0
    }

    /// For each first shot, its value if it has been explored.
    pub fn findings(&self) -> impl Iterator<Item = Option<f32>> {
        let branches = self.turns[ROOT].branches().map(|branch| &self.branches[branch]);
        branches.map(|branch| branch.is_explored.then_some(branch.value))
    }

    /// The first shots that the tree shows to clear the chain whatever is drawn, each with the most shots
    /// that this takes. Unlike the known balls alone, that covers a ball which is drawn again.
    pub async fn prove_clears(
        &mut self,
        setting: &Setting<'_>,
    ) -> impl Iterator<Item = (Shot, u32)> {
        // A turn comes after the one that leads to it.
        for index in (ROOT + 1..self.turns.len()).rev() {
            let turn = self.turns[index];
            let chain = self.chains.position(turn.chain).chain;
            let shots = turn.branches().filter_map(|branch| self.certain(branch)).min();
            let (room, moment) = (&setting.danger.room, Moment::default());
            let mut work = cost::advice::back_up(2 * turn.branches().len());
            work += shots.map_or(0, |_| room.work(chain, moment));
            self.turns[index].certain = shots.filter(|_| room.left(chain, moment).is_some());
            setting.meter.spend(work).await;
        }
        self.turns[ROOT].branches().filter_map(|branch| {
            Some((self.branches[branch].shot.unpack(), self.certain(branch)?.into()))
        })
    }

    fn certain(&self, index: u32) -> Option<u8> {
        let branch = &self.branches[index];
        if branch.turns == 0 {
            // Only a shot that clears the chain has so low a guess.
            return (branch.value - branch.cost < 1.5).then_some(1);
        }
        let worst = |most: u8, turn| Some(most.max(self.turns[turn].certain?));
        branch.turns().try_fold(0, worst)?.checked_add(1)
    }

    /// Makes one of the first shots, by its number, the next to be explored.
    #[cfg(feature = "training")]
    pub fn favor(&mut self, shot: usize) {
        self.turns[ROOT].favorite = shot as u32;
    }

    /// Looks past the most promising shot.
    pub async fn grow(&mut self, setting: &Setting<'_>, evaluator: &mut Evaluator) {
        self.path.clear();
        self.pulls.clear();
        let mut turn = ROOT;
        loop {
            self.path.reserve(setting.meter, self.path.len() + 1).await;
            self.pulls.reserve(setting.meter, self.path.len() + 1).await;
            self.path.push(turn);
            let branch = &self.branches[self.turns[turn].favorite];
            if let Some(track) = branch.pull {
                self.pulls.push(Pull { shot: self.path.len() as u32, track: track.into() });
            }
            let promise = |turn: u32| self.turns[turn].chance * self.turns[turn].promise;
            let next = branch
                .turns()
                .reduce(|best, it| if promise(it) > promise(best) { it } else { best });
            let Some(next) = next else { break };
            turn = next;
        }
        self.explore(setting, evaluator, self.turns[turn]).await;
        let mut visited = 0;
        while let Some(turn) = self.path.pop() {
            let favorite = self.turns[turn].favorite;
            self.gather(favorite);
            self.judge(turn);
            visited += self.turns[turn].branches().len() + self.branches[favorite].turns().len();
        }
        setting.meter.spend(cost::advice::back_up(visited)).await;
    }

    /// Plays a turn's favorite, and adds the turns that may follow.
    async fn explore(&mut self, setting: &Setting<'_>, evaluator: &mut Evaluator, turn: Turn) {
        let Setting { meter, danger, .. } = setting;
        let branch = &mut self.branches[turn.favorite];
        debug_assert!(!branch.is_explored, "a branch that clears the chain has no promise");
        branch.is_explored = true;
        branch.promise = 0.0;
        let parent = Position { stock: turn.stock, ..self.chains.position(turn.chain) };
        let shot = branch.shot.unpack();
        let (depth, earlier) = (self.path.len() as u32, self.pulls.len());
        let child =
            play_and_pull(setting, parent, (shot, depth), &mut self.child, &mut self.pulls).await;
        if child.is_cleared() {
            // The guess has seen that already.
            return;
        }
        let added = child.chain.len() as f32 - parent.chain.len() as f32;
        self.pulls.truncate(earlier + 1);
        let pull = self.pulls.get(earlier);
        branch.pull = pull.map(|pull| pull.track as u16);
        let moment = Moment { shots: depth, pulls: &self.pulls };
        let mut cost = 1.0 + Risks::new(danger, child.chain, moment).penalty();
        if let Some(urgency) = &danger.urgency {
            let target = Risks::new(danger, parent.chain, moment).target(shot);
            let gain = target.gain(&urgency.rules, added, pull.is_some());
            cost -= urgency.price_after(depth - 1) * gain;
        }
        branch.cost += cost / danger.stakes();
        meter.spend(danger.room.work(child.chain, moment)).await;
        let visit = self.chains.visit(meter, key(setting, child, moment)).await;
        if visit.is_new {
            let evaluation = evaluator.evaluate(setting, child, moment).await;
            let (summary, specials) =
                Summary::of(setting, &evaluation, Risks::new(danger, child.chain, moment.after(1)));
            meter.spend(evaluation.work()).await;
            self.chains[visit.state] = self.summaries.push(meter, summary).await;
            if let Some(specials) = specials {
                self.special_summaries.push(meter, specials).await;
            }
        }
        let stock = child.stock;
        self.add_turns(setting, turn.favorite, visit.state, stock).await;
    }

    async fn add_turns(&mut self, setting: &Setting<'_>, branch: u32, chain: State, stock: Stock) {
        let Self { turns, branches, .. } = self;
        let (shooter, kinds) = (&setting.shooter, setting.shooter.kind_count());
        let most_windows = kinds * (kinds + 1) / 2;
        turns.reserve(setting.meter, most_windows).await;
        branches.reserve(setting.meter, most_windows * kinds * BREADTH).await;
        let summary = &self.summaries[self.chains[chain]];
        let specials =
            (!shooter.game.is_plain).then(|| &self.special_summaries[self.chains[chain]]);
        let holding = specials.map_or(Holding::default(), |specials| specials.holding);
        let waiting = shooter.waiting_specials(stock);
        let stakes = setting.danger.stakes();
        let (first_turn, old_branches) = (turns.len(), branches.len());
        shooter.reload(stock, summary.present, |stock, chance| {
            let (first_branch, window) =
                (branches.len(), Window::new(stock.ready, waiting, holding));
            let mut add =
                |shot, value| _ = branches.push_reserved(TurnShot::new(shot, value / stakes));
            summary.for_each_move(&window, &mut add);
            if let Some(specials) = specials {
                specials.for_each_move(&window, add);
            }
            let branch_end = branches.len();
            debug_assert!(
                branch_end > first_branch || stock.ready.kinds().eq([Color::SWEEP]),
                "every other ball has a move"
            );
            turns.push_reserved(Turn {
                chain,
                stock,
                chance,
                first_branch,
                branch_end,
                ..Turn::default()
            });
        });
        let added = first_turn..turns.len();
        branches[branch].first_turn = first_turn;
        branches[branch].turns = added.len() as u8;
        let work = cost::advice::turns(added.len(), (branches.len() - old_branches) as usize);
        added.for_each(|turn| self.judge(turn));
        setting.meter.spend(work).await;
    }

    /// Works out a branch from its turns.
    fn gather(&mut self, index: u32) {
        let branch = &mut self.branches[index];
        if branch.turns > 0 {
            branch.value = branch.cost;
            branch.promise = 0.0;
            for turn in branch.turns().map(|turn| &self.turns[turn]) {
                branch.value += turn.chance * turn.value;
                branch.promise = branch.promise.max(FADING * turn.chance * turn.promise);
            }
        }
    }

    /// Works out a turn from its branches.
    fn judge(&mut self, index: u32) {
        let turn = &mut self.turns[index];
        let values = turn.branches().map(|branch| self.branches[branch].value);
        turn.value = values.reduce(f32::min).unwrap_or(STUCK);
        turn.promise = 0.0;
        for i in turn.branches() {
            let TurnShot { value, promise, .. } = self.branches[i];
            let lag = 1.0 + SHARPNESS * (value - turn.value);
            let discount = (lag * lag) * (lag * lag);
            if promise > discount * turn.promise.max(LEAST_PROMISE) {
                turn.favorite = i;
                turn.promise = promise / discount;
            }
        }
    }
}
