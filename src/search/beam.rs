//! A beam search, for good plays where no parse gives the best. It proves nothing.

use super::finish::Finisher;
use super::memo::State;
use super::rough::rough_value;
use super::sorted::{ShotClass, Sorted};
use super::tree::Tree;
use crate::budget::{Buffer, cost};
use crate::loose::{Care, LooseQuery, Prices};
use crate::nesting::Fitter;
use crate::proof::{Job, Sequel};
use crate::rules::{Color, Goal, Shot, count_runs};

/// The care that a position gets once it is in the beam.
const CARE: Care = Care { rounds: 3, quota: 20_000 };
/// The rough guide looks at so many shots of a position, and as many again for each place in the beam.
const ROUGH_SHOTS: usize = 24;
/// A shortlist has so many positions for each place.
const SHORTLIST: usize = 6;
/// The shots at the end of a sketch that the beam makes anew.
const TAKEN_BACK: usize = 3;

/// What tells which positions to keep, and which of their shots to try.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Guide {
    /// One pass over the chain, and the first few shots.
    Rough,
    /// The same, and then the loose parse to choose among the best.
    Shortlist,
    /// The loose parse, and the shots that are beside their own color.
    Beside,
    /// The loose parse, and every shot.
    Thorough,
}

impl Guide {
    fn starts_rough(self) -> bool {
        matches!(self, Self::Rough | Self::Shortlist)
    }

    fn classes(self) -> &'static [ShotClass] {
        use ShotClass::*;
        match self {
            Self::Rough | Self::Shortlist => &[Popping, BesideOwnColor, Discard, Other],
            Self::Beside => &[BesideOwnColor, Discard],
            Self::Thorough => ShotClass::ALL,
        }
    }
}

#[derive(Clone, Copy)]
struct Entry {
    /// Less is better: the guide's value, and then the runs.
    rank: (i32, u32),
    state: State,
    prices: Prices,
}

#[derive(Default)]
pub(crate) struct Beam {
    /// Both are in order of rank.
    layer: Buffer<Entry>,
    next: Buffer<Entry>,
    /// The play to the position that is being looked at.
    path: Buffer<Shot>,
    child: Buffer<Color>,
}

pub(crate) struct BeamSearch<'a> {
    pub job: &'a Job<'a>,
    pub beam: &'a mut Beam,
    pub tree: &'a mut Tree,
    pub fitter: &'a mut Fitter,
    pub finisher: &'a mut Finisher,
    pub guide: Guide,
    pub width: usize,
}

impl BeamSearch<'_> {
    /// Offers the best plays that it sees. It ends early if memory is short.
    pub async fn run(mut self) {
        let job = self.job;
        let searching = async || {
            self.tree.restart(job).await;
            self.search(State::ROOT).await;
        };
        job.meter.if_room(searching).await;
    }

    /// The same from where a sketch of the chain leads, if that does not clear it.
    pub async fn run_after_sketch(mut self) {
        let job = self.job;
        let searching = async || {
            let Self { tree, beam, finisher, .. } = &mut self;
            let sketch = finisher.follow_sketch(job).await;
            if sketch.opening.first().is_none_or(|&shot| !job.mask.allows(shot)) {
                return;
            } else if sketch.position.is_cleared() {
                return sketch.offer(&[]).await;
            }
            tree.restart(job).await;
            let mut state = State::ROOT;
            // The last shots had the fewest groups to choose from.
            for &shot in &sketch.opening[..sketch.opening.len().saturating_sub(TAKEN_BACK)] {
                let child = job.play(tree.position(state), shot, &mut beam.child).await;
                let Some(next) = tree.extend(job.meter, state, shot, child).await else { break };
                state = next;
            }
            self.search(state).await;
        };
        job.meter.if_room(searching).await;
    }

    async fn search(&mut self, state: State) {
        let job = self.job;
        self.beam.layer.reset(job.meter, self.width).await;
        self.beam.next.reset(job.meter, SHORTLIST * self.width + 1).await;
        self.beam.next.push(Entry { rank: (0, 0), state, prices: Prices::default() });
        // An unlimited hand never runs out, and no good play is as long as this.
        for _ in 0..job.game.match_length * job.start.chain.len() + job.game.refills.len() {
            if self.beam.next.is_empty() {
                return;
            }
            self.beam.layer.clear();
            self.beam.layer.extend(&self.beam.next);
            self.beam.next.clear();
            for index in 0..self.beam.layer.len() {
                if job.is_settled() {
                    return;
                }
                self.expand(self.beam.layer[index]).await;
            }
            if self.guide == Guide::Shortlist {
                self.choose_from_shortlist().await;
            }
        }
    }

    async fn choose_from_shortlist(&mut self) {
        let Self { job, beam: Beam { next, path, .. }, tree, finisher, width, .. } = self;
        for (place, entry) in next.iter_mut().enumerate() {
            tree.write_path(job.meter, entry.state, path).await;
            let sequel = Sequel { job, opening: path, position: tree.position(entry.state) };
            let spare = job.record.shots_to_spare(sequel.depth());
            let estimate = finisher
                .bounder
                .estimate(job.meter, LooseQuery::after(sequel, spare), entry.prices, Care::NONE)
                .await;
            entry.rank = (
                if estimate.bound.is_at_most(spare) { estimate.value } else { i32::MAX },
                place as u32,
            );
        }
        next.retain(|entry| entry.rank.0 < i32::MAX);
        next.sort_unstable_by_key(|entry| entry.rank);
        next.truncate(*width);
    }

    async fn expand(&mut self, Entry { state, mut prices, .. }: Entry) {
        let job = self.job;
        self.tree.write_path(job.meter, state, &mut self.beam.path).await;
        let sequel = Sequel { job, opening: &self.beam.path, position: self.tree.position(state) };
        let spare = job.record.shots_to_spare(sequel.depth());
        let is_plain = sequel.position.is_plain(&job.game);
        if spare == 0
            || (is_plain
                && self.guide != Guide::Rough
                && self.finisher.finish(self.fitter, sequel).await)
        {
            return;
        }
        if !self.guide.starts_rough() {
            let query = LooseQuery::after(sequel, spare);
            let estimate = self.finisher.estimate(self.fitter, sequel, query, prices, CARE).await;
            if !estimate.bound.is_at_most(job.record.shots_to_spare(sequel.depth())) {
                return;
            }
            prices = estimate.prices;
        }
        let mut shots =
            Sorted::new(sequel.position.distinct_shots(&job.game), self.guide.classes());
        let most =
            if self.guide.starts_rough() { ROUGH_SHOTS * (1 + self.width) } else { usize::MAX };
        for _ in 0..most {
            let (position, mut work) = (self.tree.position(state), 0);
            let shot = shots.next(Sequel { job, opening: &self.beam.path, position }, &mut work);
            job.meter.spend(work).await;
            let Some(shot) = shot else { return };
            self.beam.path.push(shot);
            self.try_last_shot(state, shot, prices).await;
            self.beam.path.pop();
        }
    }

    /// The path ends with the shot.
    async fn try_last_shot(&mut self, parent: State, shot: Shot, prices: Prices) {
        let Self {
            job,
            beam: Beam { next, path, child, .. },
            tree,
            fitter,
            finisher,
            guide,
            width,
        } = self;
        let position = job.play(tree.position(parent), shot, child).await;
        let sequel = Sequel { job, opening: path, position };
        if job.is_improved_by(position, sequel.depth()) {
            sequel.offer(&[]).await;
        }
        let spare = job.record.shots_to_spare(sequel.depth()).min(sequel.shots_left());
        if spare == 0 || position.is_cleared() {
            return;
        }
        let Some(state) = tree.extend(job.meter, parent, shot, position).await else { return };
        let value = if guide.starts_rough() {
            job.meter.spend(cost::loose::rough(position.chain.len())).await;
            rough_value(&job.game, position, job.goal == Goal::BestEffort)
        } else {
            let query = LooseQuery::after(sequel, spare);
            let estimate = finisher.bounder.estimate(job.meter, query, prices, Care::NONE).await;
            let is_free =
                job.game.waiting(position.stock).is_empty() && position.is_plain(&job.game);
            if !estimate.bound.is_at_most(spare)
                || (is_free && finisher.finish(fitter, sequel).await)
            {
                return;
            }
            estimate.value
        };
        let entry = Entry { rank: (value, count_runs(position.chain) as u32), state, prices };
        let place = next.partition_point(|other| other.rank <= entry.rank);
        next.push(entry);
        next[place..].rotate_right(1);
        next.truncate(if *guide == Guide::Shortlist { SHORTLIST * *width } else { *width });
        job.meter.spend(cost::loose::rank(next.len().saturating_sub(place))).await;
    }
}
